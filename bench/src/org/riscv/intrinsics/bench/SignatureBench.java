package org.riscv.intrinsics.bench;

import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Signature;

/** Signatures of 128 bytes. */
public class SignatureBench extends Defaults {
    @Param({"RSA-2048", "P-256", "Ed25519"})
    String algorithm;

    private final byte[] message = bytes(128);
    private Signature signer;
    private Signature verifier;
    private byte[] signed;

    @Setup
    public void setUp() throws GeneralSecurityException {
        String[] names =
                switch (algorithm) {
                    case "RSA-2048" -> new String[] {"RSA", "SHA256withRSA"};
                    case "P-256" -> new String[] {"EC", "SHA256withECDSA"};
                    default -> new String[] {algorithm, algorithm};
                };
        KeyPairGenerator generator = KeyPairGenerator.getInstance(names[0]);
        if (!names[0].equals(algorithm)) {
            generator.initialize(Integer.parseInt(algorithm.replaceAll("\\D", "")));
        }
        KeyPair keys = generator.generateKeyPair();
        signer = Signature.getInstance(names[1]);
        signer.initSign(keys.getPrivate());
        verifier = Signature.getInstance(names[1]);
        verifier.initVerify(keys.getPublic());
        signed = sign();
    }

    @Benchmark
    public byte[] sign() throws GeneralSecurityException {
        signer.update(message);
        return signer.sign();
    }

    @Benchmark
    public void verify() throws GeneralSecurityException {
        verifier.update(message);
        if (!verifier.verify(signed)) {
            throw new IllegalStateException("a good signature was refused");
        }
    }

    @TearDown
    public void verifyColdAndWarm() throws GeneralSecurityException {
        verify();
        signed = sign();
        verify();
    }
}
