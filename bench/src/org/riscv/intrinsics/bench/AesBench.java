package org.riscv.intrinsics.bench;

import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

import java.security.GeneralSecurityException;
import java.security.spec.AlgorithmParameterSpec;

import javax.crypto.SecretKey;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** AES in each mode that has an intrinsic. */
public class AesBench extends CipherBench {
    @Param({"ECB", "CBC", "CTR", "GCM"})
    String mode;

    @Param({"128", "256"})
    int keyLength;

    @Param({"1024", "16384"})
    int dataSize;

    @Setup
    public void setUp() throws GeneralSecurityException {
        SecretKey key = new SecretKeySpec(bytes(keyLength / Byte.SIZE), "AES");
        prepare("AES/" + mode + "/NoPadding", key, dataSize);
    }

    @Override
    @Nullable AlgorithmParameterSpec parameters(byte[] nonce) {
        return switch (mode) {
            case "ECB" -> null;
            case "GCM" -> new GCMParameterSpec(128, nonce, 0, 12);
            default -> new IvParameterSpec(nonce);
        };
    }
}
