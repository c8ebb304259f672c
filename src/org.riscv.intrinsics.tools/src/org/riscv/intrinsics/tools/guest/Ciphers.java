package org.riscv.intrinsics.tools.guest;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.guest.Operation.Algorithm;

import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;

import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** How the JDK's API names each cipher and its parameters. */
final class Ciphers {
    static final int BLOCK_BYTES = 16;
    static final int TAG_BYTES = 16;

    private Ciphers() {}

    /**
     * Without a provider's name, the search for GCM compares strings at odd offsets. On a CPU with
     * slow misaligned access, that profile then makes C2's ChaCha20 and Poly1305 a fifth slower.
     */
    static Cipher of(Algorithm algorithm) throws GeneralSecurityException {
        return Cipher.getInstance(
                switch (algorithm) {
                    case CHACHA20 -> "ChaCha20";
                    case CHACHA20_POLY1305 -> "ChaCha20-Poly1305";
                    default -> "AES/" + algorithm + "/NoPadding";
                },
                "SunJCE");
    }

    static Key key(Operation operation) {
        return operation.keyBits() == 0
                ? new SecretKeySpec(Workloads.random(32), "ChaCha20")
                : new SecretKeySpec(Workloads.random(operation.keyBits() / Byte.SIZE), "AES");
    }

    static byte[] nonce(Algorithm algorithm) {
        return Workloads.random(algorithm == Algorithm.CBC || algorithm == Algorithm.CTR ? 16 : 12);
    }

    static @Nullable AlgorithmParameterSpec parameters(Algorithm algorithm, byte[] nonce) {
        return switch (algorithm) {
            case ECB -> null;
            case GCM -> new GCMParameterSpec(TAG_BYTES * Byte.SIZE, nonce);
            case CHACHA20 -> new ChaCha20ParameterSpec(nonce, 0);
            default -> new IvParameterSpec(nonce);
        };
    }
}
