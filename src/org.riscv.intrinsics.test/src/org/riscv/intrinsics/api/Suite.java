package org.riscv.intrinsics.api;

import java.security.GeneralSecurityException;
import java.security.spec.AlgorithmParameterSpec;

import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** A transformation with a key and a nonce, from which any number of fresh ciphers can be made. */
record Suite(String transformation, byte[] key, byte[] nonce) {
    static final String ECB = "AES/ECB/PKCS5Padding";
    static final String CBC = "AES/CBC/PKCS5Padding";
    static final String CTR = "AES/CTR/NoPadding";
    static final String GCM = "AES/GCM/NoPadding";
    static final String CHACHA20 = "ChaCha20";
    static final String CHACHA20_POLY1305 = "ChaCha20-Poly1305";

    static Suite random(String transformation, Inputs inputs) {
        boolean aes = transformation.startsWith("AES");
        boolean chacha = transformation.startsWith(CHACHA20);
        int keyBytes = aes ? 16 + 8 * inputs.below(3) : chacha ? 32 : 24;
        int nonceBytes = chacha || transformation.equals(GCM) ? 12 : aes ? 16 : 8;
        return new Suite(transformation, inputs.bytes(keyBytes), inputs.bytes(nonceBytes));
    }

    Cipher cipher(int direction) throws GeneralSecurityException {
        Cipher cipher = Cipher.getInstance(transformation);
        cipher.init(
                direction, new SecretKeySpec(key, transformation.split("[/-]")[0]), parameters());
        return cipher;
    }

    boolean authenticates() {
        return transformation.equals(GCM) || transformation.equals(CHACHA20_POLY1305);
    }

    private AlgorithmParameterSpec parameters() {
        return switch (transformation) {
            case GCM -> new GCMParameterSpec(128, nonce);
            case CHACHA20 -> new ChaCha20ParameterSpec(nonce, 1);
            default -> transformation.contains("/ECB/") ? null : new IvParameterSpec(nonce);
        };
    }
}
