package org.riscv.intrinsics.bench;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

import java.security.GeneralSecurityException;
import java.security.spec.AlgorithmParameterSpec;

import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The authenticated cipher of RFC 8439. */
public class ChaCha20Poly1305Bench extends CipherBench {
    @Param({"256", "1024", "4096", "16384"})
    int dataSize;

    @Setup
    public void setUp() throws GeneralSecurityException {
        prepare("ChaCha20-Poly1305", new SecretKeySpec(bytes(32), "ChaCha20"), dataSize);
    }

    @Override
    AlgorithmParameterSpec parameters(byte[] nonce) {
        return new IvParameterSpec(nonce, 0, 12);
    }
}
