package org.riscv.intrinsics.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;

import javax.crypto.KeyAgreement;

/** One side's shared secret, from keys that are there. */
public class AgreementBench extends Defaults {
    @Param({"X25519", "P-256"})
    String algorithm;

    private KeyAgreement agreement;
    private KeyPair keys;
    private byte[] cold;

    @Setup
    public void setUp() throws GeneralSecurityException {
        boolean isP256 = algorithm.equals("P-256");
        KeyPairGenerator generator = KeyPairGenerator.getInstance(isP256 ? "EC" : algorithm);
        if (isP256) {
            generator.initialize(256);
        }
        keys = generator.generateKeyPair();
        agreement = KeyAgreement.getInstance(isP256 ? "ECDH" : algorithm);
        cold = agree();
    }

    @Benchmark
    public byte[] agree() throws GeneralSecurityException {
        agreement.init(keys.getPrivate());
        agreement.doPhase(keys.getPublic(), true);
        return agreement.generateSecret();
    }

    @TearDown
    public void verify() throws GeneralSecurityException {
        requireSame(cold, agree());
    }
}
