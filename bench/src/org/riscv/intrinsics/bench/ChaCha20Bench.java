package org.riscv.intrinsics.bench;

import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

import java.security.GeneralSecurityException;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;

import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** ChaCha20 with no authentication. */
public class ChaCha20Bench extends CipherBench {
    @Param({"256", "1024", "4096", "16384"})
    int dataSize;

    @Setup
    public void setUp() throws GeneralSecurityException {
        prepare("ChaCha20", new SecretKeySpec(bytes(32), "ChaCha20"), dataSize);
    }

    @Override
    AlgorithmParameterSpec parameters(byte[] nonce) {
        return new ChaCha20ParameterSpec(Arrays.copyOf(nonce, 12), 1);
    }
}
