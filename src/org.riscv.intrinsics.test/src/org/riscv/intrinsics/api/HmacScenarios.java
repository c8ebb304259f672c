package org.riscv.intrinsics.api;

import static org.riscv.intrinsics.api.Inputs.ascii;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HexFormat;

import javax.crypto.Mac;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import javax.crypto.spec.SecretKeySpec;

/** HMACs that are used again and again, as the agent keeps states from one message to the next. */
final class HmacScenarios {
    /** The first 16 bytes of test case 2 in RFC 2202 and RFC 4231. */
    private static final String ANSWERS =
            """
            MD5 750c783e6ab0b503eaa86e310a5db738
            SHA1 effcdf6ae5eb2fa2d27416d5f184df9c
            SHA224 a30e01098bc6dbbf45690f3a7e9e6d0f
            SHA256 5bdcc146bf60754e6a042426089575c7
            SHA384 af45d2e376484031617f78d2b58a6b1b
            SHA512 164b7a7bfcf819e2e395fbe73b56e0a3
            """;

    private static final String NAMES =
            "MD5 SHA1 SHA224 SHA256 SHA384 SHA512 SHA512/224 SHA512/256 SHA3-224 SHA3-512";

    private HmacScenarios() {}

    static void reuse(Inputs inputs, Transcript seen) throws Exception {
        for (String line : ANSWERS.lines().toList()) {
            String[] words = line.split(" ", -1);
            Mac mac = Mac.getInstance("Hmac" + words[0]);
            mac.init(new SecretKeySpec(ascii("Jefe"), "Hmac"));
            for (int i = 0; i < 3; i++) {
                byte[] tag = mac.doFinal(ascii("what do ya want for nothing?"));
                CipherScenarios.requireEqual(
                        HexFormat.of().parseHex(words[1]), Arrays.copyOf(tag, 16), line);
            }
        }
        for (String name : NAMES.split(" ", -1)) {
            Mac mac = Mac.getInstance("Hmac" + name);
            mac.init(key(inputs));
            byte[] data = inputs.bytes(300);
            for (int length = 0; length <= 129; length++) {
                mac.update(data, 0, length);
                seen.add(mac.doFinal());
            }
            for (int i = 0; i < 150; i++) {
                mac = step(mac, data, inputs, seen);
            }
        }
        seen.add(derived("PBKDF2WithHmacSHA256"));
        seen.add(derived("PBKDF2WithHmacSHA512"));
    }

    /** Does anything at all, also in mid-message, and gives the object to go on with. */
    private static Mac step(Mac mac, byte[] data, Inputs inputs, Transcript seen) throws Exception {
        switch (inputs.below(12)) {
            case 0 -> mac.init(key(inputs));
            case 1 -> mac.reset();
            case 2 -> mac.update(data[inputs.below(data.length)]);
            case 3 -> mac.update(ByteBuffer.wrap(data, 3, inputs.below(200)));
            case 4 -> mac.update(ByteBuffer.allocateDirect(70).put(data, 0, 70).flip());
            case 5, 6 -> mac.update(data, inputs.below(8), inputs.below(290));
            case 7 -> {
                Mac copy = (Mac) mac.clone();
                seen.add(mac.doFinal(data));
                mac.init(key(inputs));
                return copy;
            }
            default -> seen.add(mac.doFinal());
        }
        return mac;
    }

    /** Some are longer than a block. */
    private static SecretKeySpec key(Inputs inputs) {
        return new SecretKeySpec(inputs.bytes(1 + inputs.below(180)), "Hmac");
    }

    private static byte[] derived(String name) throws GeneralSecurityException {
        PBEKeySpec password = new PBEKeySpec("password".toCharArray(), ascii("salt"), 50, 800);
        return SecretKeyFactory.getInstance(name).generateSecret(password).getEncoded();
    }
}
