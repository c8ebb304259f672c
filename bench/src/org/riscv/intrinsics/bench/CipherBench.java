package org.riscv.intrinsics.bench;

import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.TearDown;

import java.security.GeneralSecurityException;
import java.security.spec.AlgorithmParameterSpec;

import javax.crypto.Cipher;
import javax.crypto.SecretKey;

/**
 * Encrypts or decrypts one whole message an operation, with its initialisation. Two nonces take
 * turns, because the JDK refuses the same one twice running.
 */
public abstract class CipherBench extends Defaults {
    private final AlgorithmParameterSpec[] nonces = new AlgorithmParameterSpec[2];
    private final byte[][] sealed = new byte[2][];
    private Cipher cipher;
    private SecretKey key;
    private byte[] plain;
    private byte[] encrypted;
    private byte[] decrypted;
    private int turn;

    /** The cipher's parameters for a nonce, which has 16 bytes to take from. */
    abstract @Nullable AlgorithmParameterSpec parameters(byte[] nonce);

    final void prepare(String transformation, SecretKey secret, int size)
            throws GeneralSecurityException {
        cipher = Cipher.getInstance(transformation);
        key = secret;
        plain = bytes(size);
        for (int i = 0; i < nonces.length; i++) {
            byte[] nonce = bytes(16);
            nonce[0] = (byte) i;
            nonces[i] = parameters(nonce);
            cipher.init(Cipher.ENCRYPT_MODE, key, nonces[i]);
            sealed[i] = cipher.doFinal(plain);
        }
        turn = nonces.length - 1;
        encrypted = new byte[sealed[0].length];
        decrypted = new byte[size];
    }

    @Benchmark
    public byte[] encrypt() throws GeneralSecurityException {
        turn ^= 1;
        cipher.init(Cipher.ENCRYPT_MODE, key, nonces[turn]);
        cipher.doFinal(plain, 0, plain.length, encrypted);
        return encrypted;
    }

    @Benchmark
    public byte[] decrypt() throws GeneralSecurityException {
        turn ^= 1;
        cipher.init(Cipher.DECRYPT_MODE, key, nonces[turn]);
        cipher.doFinal(sealed[turn], 0, sealed[turn].length, decrypted);
        return decrypted;
    }

    @TearDown
    public void verify() throws GeneralSecurityException {
        // A new cipher has no memory of the nonce that was last used.
        cipher = Cipher.getInstance(cipher.getAlgorithm());
        byte[] again = encrypt();
        requireSame(sealed[turn], again);
        requireSame(plain, decrypt());
    }
}
