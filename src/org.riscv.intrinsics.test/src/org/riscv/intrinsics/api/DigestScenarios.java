package org.riscv.intrinsics.api;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;

/**
 * The digests, and MD2, which shares the JDK's loop with them and must stay out of their kernels.
 */
final class DigestScenarios {
    /**
     * The first 16 bytes of the digest of "abc", from RFC 1321 and NIST's examples for FIPS 180 and
     * 202.
     */
    private static final String ANSWERS =
            """
            MD5 900150983cd24fb0d6963f7d28e17f72
            SHA-1 a9993e364706816aba3e25717850c26c
            SHA-224 23097d223405d8228642a477bda255b3
            SHA-256 ba7816bf8f01cfea414140de5dae2223
            SHA-384 cb00753f45a35e8bb5a03d699ac65007
            SHA-512 ddaf35a193617abacc417349ae204131
            SHA-512/256 53048e2681941ef99b2e29b76b4c7dab
            SHA3-224 e642824c3f8cf24ad09234ee7d3c766f
            SHA3-256 3a985da74fe225b2045c172d6bd390bd
            SHA3-384 ec01498288516fc926459f58e2c6ad8d
            SHA3-512 b751850b1a57168a5693cd924b6b096e
            SHAKE128-256 5881092dd818bf5cf8a3ddb793fbcba7
            SHAKE256-512 483366601360a8771c6863080cc4114d
            """;

    private DigestScenarios() {}

    static void splitUpdates(Inputs inputs, Transcript seen) throws GeneralSecurityException {
        byte[] data = inputs.bytes(270_000);
        for (String line : ANSWERS.lines().toList()) {
            String[] words = line.split(" ", -1);
            MessageDigest digest = MessageDigest.getInstance(words[0]);
            byte[] abc = digest.digest("abc".getBytes(StandardCharsets.US_ASCII));
            CipherScenarios.requireEqual(
                    HexFormat.of().parseHex(words[1]), Arrays.copyOf(abc, 16), words[0]);
            for (int i = 0; i < 100; i++) {
                digest.update(data, inputs.below(16), i < 70 ? inputs.below(400) : inputs.length());
                if (i % 7 == 0) {
                    seen.add(digest.digest());
                }
            }
            digest.update(data, 5, data.length - 5);
            seen.add(digest.digest());
        }
        seen.add(MessageDigest.getInstance("MD2").digest(inputs.bytes(100)));
    }
}
