package org.riscv.intrinsics.api;

import org.riscv.intrinsics.lab.Workloads;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.MessageDigest;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.interfaces.ECPublicKey;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.EdECPrivateKeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.XECPrivateKeySpec;
import java.security.spec.XECPublicKeySpec;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;

import javax.crypto.KEM;
import javax.crypto.KeyAgreement;

/** The curves and the lattices. */
final class PublicKeyScenarios {
    private PublicKeyScenarios() {}

    static void curves(Inputs inputs, Transcript seen) throws GeneralSecurityException {
        KeyPair keys = Workloads.keys("EC", new ECGenParameterSpec("secp256r1"));
        ECParameterSpec curve = ((ECPublicKey) keys.getPublic()).getParams();
        KeyFactory factory = KeyFactory.getInstance("EC");
        PublicKey generator =
                factory.generatePublic(new ECPublicKeySpec(curve.getGenerator(), curve));
        // Twice the generator, and its negative, by a scalar just under the order.
        for (BigInteger scalar :
                List.of(BigInteger.TWO, curve.getOrder().subtract(BigInteger.TWO))) {
            require(
                    "7cf27b188d034f7e8a52380304b51ac3c08969e277f21b35a60b48fc47669978",
                    agree(
                            "ECDH",
                            factory.generatePrivate(new ECPrivateKeySpec(scalar, curve)),
                            generator));
        }
        seen.add(signAndVerify("SHA256withECDSA", keys, inputs.bytes(50)));

        // RFC 7748, 5.2.
        byte[] nine = new byte[32];
        nine[0] = 9;
        require(
                "422c8e7a6227d7bca1350b3e2bb7279f7897b87bb6854b783c60e80311ae3079",
                x25519(nine, BigInteger.valueOf(9)));
        seen.add(
                x25519(inputs.bytes(32), BigInteger.TWO.pow(255).subtract(BigInteger.valueOf(21))));

        // RFC 8032, 7.1.
        byte[] seed =
                HexFormat.of()
                        .parseHex(
                                "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60");
        Signature signer = Signature.getInstance("Ed25519");
        signer.initSign(
                KeyFactory.getInstance("Ed25519")
                        .generatePrivate(new EdECPrivateKeySpec(NamedParameterSpec.ED25519, seed)));
        require("e5564300c360ac729086e2cc806e828a84877f1eb8e5d974d873e06522490155", signer.sign());
    }

    /** The answers are hashes of the example keys in the IETF's profiles for X.509. */
    static void lattices(Inputs inputs, Transcript seen) throws GeneralSecurityException {
        require(
                "82f101ff648063b376e2bb6c5b7455f655a50c2feadade150efa0e0e6f365aea",
                hashOfKey(new NamedParameterSpec("ML-KEM-512"), 800));
        require(
                "373c7bf2cac5bd2a6c35933bab0fa1c951f22247e1333383fcb618822080373f",
                hashOfKey(new NamedParameterSpec("ML-DSA-44"), 1312));
        KEM kem = KEM.getInstance("ML-KEM");
        for (NamedParameterSpec size :
                List.of(
                        new NamedParameterSpec("ML-KEM-512"),
                        new NamedParameterSpec("ML-KEM-768"),
                        new NamedParameterSpec("ML-KEM-1024"))) {
            KeyPair keys = Workloads.keys("ML-KEM", size);
            KEM.Encapsulator sender = kem.newEncapsulator(keys.getPublic(), Workloads.repeatable());
            KEM.Decapsulator receiver = kem.newDecapsulator(keys.getPrivate());
            for (int i = 0; i < 8; i++) {
                KEM.Encapsulated sent = sender.encapsulate();
                byte[] text = sent.encapsulation();
                CipherScenarios.requireEqual(
                        sent.key().getEncoded(),
                        receiver.decapsulate(text).getEncoded(),
                        "a secret");
                seen.add(text);
            }
            byte[] ones = new byte[sender.encapsulationSize()];
            Arrays.fill(ones, (byte) -1);
            seen.add(receiver.decapsulate(ones).getEncoded());
        }
        for (NamedParameterSpec size :
                List.of(
                        new NamedParameterSpec("ML-DSA-44"),
                        new NamedParameterSpec("ML-DSA-65"),
                        new NamedParameterSpec("ML-DSA-87"))) {
            seen.add(signAndVerify("ML-DSA", Workloads.keys("ML-DSA", size), inputs.bytes(50)));
        }
    }

    /** The seed's bytes count up from 0. */
    private static byte[] hashOfKey(NamedParameterSpec size, int bytes)
            throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(size.getName());
        generator.initialize(
                size,
                new SecureRandom() {
                    private static final long serialVersionUID = 1;
                    private byte next;

                    @Override
                    public void nextBytes(byte[] filled) {
                        for (int i = 0; i < filled.length; i++) {
                            filled[i] = next++;
                        }
                    }
                });
        byte[] encoded = generator.generateKeyPair().getPublic().getEncoded();
        return MessageDigest.getInstance("SHA3-256")
                .digest(Arrays.copyOfRange(encoded, encoded.length - bytes, encoded.length));
    }

    private static byte[] signAndVerify(String algorithm, KeyPair keys, byte[] message)
            throws GeneralSecurityException {
        Signature signature = Signature.getInstance(algorithm);
        signature.initSign(keys.getPrivate(), Workloads.repeatable());
        signature.update(message);
        byte[] signed = signature.sign();
        signature.initVerify(keys.getPublic());
        for (int length : List.of(message.length, message.length - 1)) {
            signature.update(message, 0, length);
            if (signature.verify(signed) != (length == message.length)) {
                throw new AssertionError(
                        algorithm + " misjudged a signature of " + length + " bytes");
            }
        }
        return signed;
    }

    private static byte[] x25519(byte[] scalar, BigInteger u) throws GeneralSecurityException {
        KeyFactory factory = KeyFactory.getInstance("X25519");
        return agree(
                "X25519",
                factory.generatePrivate(new XECPrivateKeySpec(NamedParameterSpec.X25519, scalar)),
                factory.generatePublic(new XECPublicKeySpec(NamedParameterSpec.X25519, u)));
    }

    private static byte[] agree(String algorithm, PrivateKey ours, PublicKey theirs)
            throws GeneralSecurityException {
        KeyAgreement agreement = KeyAgreement.getInstance(algorithm);
        agreement.init(ours);
        agreement.doPhase(theirs, true);
        return agreement.generateSecret();
    }

    private static void require(String start, byte[] actual) {
        CipherScenarios.requireEqual(
                HexFormat.of().parseHex(start), Arrays.copyOf(actual, start.length() / 2), start);
    }
}
