package org.riscv.intrinsics.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;

/** Whole messages through {@code MessageDigest}. */
public class DigestBench extends Defaults {
    @Param({"MD5", "SHA-1", "SHA-256", "SHA-512", "SHA3-256"})
    String algorithm;

    @Param({"64", "1024", "16384"})
    int dataSize;

    private MessageDigest digest;
    private byte[] data;
    private byte[] cold;

    @Setup
    public void setUp() throws GeneralSecurityException {
        digest = MessageDigest.getInstance(algorithm);
        data = bytes(dataSize);
        cold = digest();
    }

    @Benchmark
    public byte[] digest() {
        return digest.digest(data);
    }

    @TearDown
    public void verify() {
        requireSame(cold, digest());
    }
}
