package org.riscv.intrinsics.api;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;

/** MD5, and a digest that shares the JDK's loop with it and must stay out of its kernel. */
final class DigestScenarios {
    /** Of RFC 1321's test suite. */
    private static final String EIGHTY_DIGITS = "57edf4a22be3c955ac49da2e2107b67a";

    private DigestScenarios() {}

    static void splitUpdates(Inputs inputs, Transcript seen) throws GeneralSecurityException {
        byte[] digits = "1234567890".repeat(8).getBytes(StandardCharsets.US_ASCII);
        CipherScenarios.requireEqual(
                HexFormat.of().parseHex(EIGHTY_DIGITS),
                MessageDigest.getInstance("MD5").digest(digits),
                "MD5");
        byte[] data = inputs.bytes(300_000);
        for (String name : List.of("MD5", "SHA3-256")) {
            MessageDigest digest = MessageDigest.getInstance(name);
            for (int i = 0; i < 200; i++) {
                digest.update(data, inputs.below(16), i < 140 ? i : inputs.length());
                if (i % 7 == 0) {
                    seen.add(digest.digest());
                }
            }
            digest.update(data, 5, data.length - 5);
            seen.add(digest.digest());
        }
    }
}
