package org.riscv.intrinsics.api;

import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

import javax.crypto.Cipher;

/** The published examples of each standard. */
final class KnownAnswers {
    private static final String NIST_KEY = "2b7e151628aed2a6abf7158809cf4f3c";
    private static final String NIST_PLAIN =
            "6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e51"
                    + "30c81c46a35ce411e5fbc1191a0a52eff69f2445df4f9b17ad2b417be66c3710";
    private static final String SUNSCREEN =
            "Ladies and Gentlemen of the class of '99: If I could offer you only one tip for the"
                    + " future, sunscreen would be it.";

    private KnownAnswers() {}

    static void check(Inputs unused, Transcript seen) throws GeneralSecurityException {
        fips197(seen);
        sp80038a(seen);
        gcmSpecification(seen);
        rfc8439(seen);
        checksums(seen);
    }

    /** Appendix C. One block of OFB, whose IV is the plaintext, reaches the block kernel too. */
    private static void fips197(Transcript seen) throws GeneralSecurityException {
        byte[] plain = hex("00112233445566778899aabbccddeeff");
        Map<Integer, String> answers =
                new TreeMap<>(
                        Map.of(
                                16,
                                "69c4e0d86a7b0430d8cdb78070b4c55a",
                                24,
                                "dda97ca4864cdfe06eaf70a0ec0d7191",
                                32,
                                "8ea2b7ca516745bfeafc49904b496089"));
        for (Map.Entry<Integer, String> answer : answers.entrySet()) {
            byte[] key = counting(0, answer.getKey());
            bothWays(new Suite("AES/ECB/NoPadding", key, null), "", plain, answer.getValue(), seen);
            bothWays(
                    new Suite("AES/OFB/NoPadding", key, plain),
                    "",
                    new byte[16],
                    answer.getValue(),
                    seen);
            bothWays(
                    new Suite("AES/PCBC/NoPadding", key, new byte[16]),
                    "",
                    plain,
                    answer.getValue(),
                    seen);
        }
    }

    /** F.1.1, F.2.1 and F.5.1. */
    private static void sp80038a(Transcript seen) throws GeneralSecurityException {
        bothWays(
                new Suite("AES/ECB/NoPadding", hex(NIST_KEY), null),
                "",
                hex(NIST_PLAIN),
                "3ad77bb40d7a3660a89ecaf32466ef97f5d3d58503b9699de785895a96fdbaaf"
                        + "43b1cd7f598ece23881b00e3ed0306887b0c785e27e8ad3f8223207104725dd4",
                seen);
        bothWays(
                new Suite("AES/CBC/NoPadding", hex(NIST_KEY), counting(0, 16)),
                "",
                hex(NIST_PLAIN),
                "7649abac8119b246cee98e9b12e9197d5086cb9b507219ee95db113a917678b2"
                        + "73bed6b8e3c1743b7116e69e222295163ff1caa1681fac09120eca307586e1a7",
                seen);
        bothWays(
                new Suite(Suite.CTR, hex(NIST_KEY), counting(0xf0, 16)),
                "",
                hex(NIST_PLAIN),
                "874d6191b620e3261bef6864990db6ce9806f66b7970fdff8617187bb9fffdff"
                        + "5ae4df3edbd5d35e5b4f09020db03eab1e031dda2fbe03d1792170a0f3009cee",
                seen);
    }

    /** Test case 4 of McGrew and Viega's specification. */
    private static void gcmSpecification(Transcript seen) throws GeneralSecurityException {
        Suite suite =
                new Suite(
                        Suite.GCM,
                        hex("feffe9928665731c6d6a8f9467308308"),
                        hex("cafebabefacedbaddecaf888"));
        byte[] plain =
                hex(
                        "d9313225f88406e5a55909c5aff5269a86a7a9531534f7da2e4c303d8a318a72"
                                + "1c3c0c95956809532fcf0e2449a6b525b16aedf5aa0de657ba637b39");
        bothWays(
                suite,
                "feedfacedeadbeeffeedfacedeadbeefabaddad2",
                plain,
                "42831ec2217774244b7221b784d0d49ce3aa212f2c02a4e035c17e2329aca12e"
                        + "21d514b25466931c7d8f6a5aac84aa051ba30b396a0aac973d58e091"
                        + "5bc94fbc3221a5db94fae95ae7121a47",
                seen);
    }

    /** Sections 2.4.2 and 2.8.2. */
    private static void rfc8439(Transcript seen) throws GeneralSecurityException {
        byte[] plain = SUNSCREEN.getBytes(StandardCharsets.US_ASCII);
        bothWays(
                new Suite(Suite.CHACHA20, counting(0, 32), hex("000000000000004a00000000")),
                "",
                plain,
                "6e2e359a2568f98041ba0728dd0d6981e97e7aec1d4360c20a27afccfd9fae0b"
                        + "f91b65c5524733ab8f593dabcd62b3571639d624e65152ab8f530c359f0861d8"
                        + "07ca0dbf500d6a6156a38e088a22b65e52bc514d16ccf806818ce91ab7793736"
                        + "5af90bbf74a35be6b40b8eedf2785e42874d",
                seen);
        bothWays(
                new Suite(
                        Suite.CHACHA20_POLY1305,
                        counting(0x80, 32),
                        hex("070000004041424344454647")),
                "50515253c0c1c2c3c4c5c6c7",
                plain,
                "d31a8d34648e60db7b86afbc53ef7ec2a4aded51296e08fea9e2b5a736ee62d6"
                        + "3dbea45e8ca9671282fafb69da92728b1a71de0a9e060b2905d6a5b67ecd3b36"
                        + "92ddbd7f2d778b8c9803aee328091b58fab324e4fad675945585808b4831d7bc"
                        + "3ff4def08e4b7a9de576d26586cec64b6116"
                        + "1ae10b594f09e26a7e902ecbd0600691",
                seen);
    }

    /** The usual check values, and RFC 3720 B.4. */
    private static void checksums(Transcript seen) {
        byte[] digits = counting('1', 9);
        sum(new CRC32(), digits, 0xcbf43926L, seen);
        sum(new Adler32(), digits, 0x091e01deL, seen);
        sum(new CRC32C(), new byte[32], 0x8a9136aaL, seen);
        sum(new CRC32C(), hex("ff".repeat(32)), 0x62a8ab43L, seen);
        sum(new CRC32C(), counting(0, 32), 0x46dd794eL, seen);
    }

    private static void sum(Checksum sum, byte[] data, long expected, Transcript seen) {
        sum.update(data);
        if (sum.getValue() != expected) {
            throw new AssertionError(sum.getClass() + " gave " + Long.toHexString(sum.getValue()));
        }
        seen.add(expected);
    }

    private static void bothWays(
            Suite suite, String header, byte[] plain, String sealed, Transcript seen)
            throws GeneralSecurityException {
        for (boolean encrypts : new boolean[] {true, false}) {
            Cipher cipher = suite.cipher(encrypts ? Cipher.ENCRYPT_MODE : Cipher.DECRYPT_MODE);
            if (suite.authenticates()) {
                cipher.updateAAD(hex(header));
            }
            byte[] output = cipher.doFinal(encrypts ? plain : hex(sealed));
            CipherScenarios.requireEqual(
                    encrypts ? hex(sealed) : plain, output, suite.transformation());
            seen.add(output);
        }
    }

    private static byte[] counting(int from, int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (from + i);
        }
        return bytes;
    }

    private static byte[] hex(String text) {
        return HexFormat.of().parseHex(text);
    }
}
