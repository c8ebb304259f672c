package org.riscv.intrinsics.api;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.List;

import javax.crypto.Cipher;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** The ciphers through {@link Cipher}: split updates, buffers, overlap, counters and failures. */
final class CipherScenarios {
    private static final List<String> OURS =
            List.of(
                    Suite.ECB,
                    Suite.CBC,
                    Suite.CTR,
                    Suite.GCM,
                    Suite.CHACHA20,
                    Suite.CHACHA20_POLY1305);

    /** These reach the block kernels only, or share a mode's class with AES. */
    private static final List<String> OTHERS =
            List.of(
                    "AES/CFB/NoPadding",
                    "AES/PCBC/PKCS5Padding",
                    "DESede/CBC/PKCS5Padding",
                    "DESede/CTR/NoPadding",
                    "Blowfish/ECB/PKCS5Padding",
                    "Blowfish/CBC/PKCS5Padding");

    /** Room for padding or a tag, and for an offset. */
    private static final int SLACK = 48;

    private CipherScenarios() {}

    static void splitUpdates(Inputs inputs, Transcript seen) throws GeneralSecurityException {
        roundTrips(OURS, 12, inputs, seen);
    }

    static void otherCiphers(Inputs inputs, Transcript seen) throws GeneralSecurityException {
        roundTrips(OTHERS, 2, inputs, seen);
    }

    private static void roundTrips(
            List<String> transformations, int each, Inputs inputs, Transcript seen)
            throws GeneralSecurityException {
        for (String transformation : transformations) {
            for (int i = 0; i < each; i++) {
                Suite suite = Suite.random(transformation, inputs);
                byte[] plain = inputs.bytes(inputs.length() + inputs.length());
                byte[] header = inputs.bytes(inputs.length() % 600);
                byte[] sealed = inPieces(suite, Cipher.ENCRYPT_MODE, header, plain, inputs);
                seen.add(sealed);
                requireEqual(
                        plain,
                        inPieces(suite, Cipher.DECRYPT_MODE, header, sealed, inputs),
                        transformation);
            }
        }
    }

    private static byte[] inPieces(
            Suite suite, int direction, byte[] header, byte[] input, Inputs inputs)
            throws GeneralSecurityException {
        Cipher cipher = suite.cipher(direction);
        if (suite.authenticates()) {
            cipher.updateAAD(header);
        }
        byte[] output = new byte[input.length + SLACK];
        int start = inputs.below(16);
        int end = start;
        for (int at = 0; at < input.length; ) {
            int piece = Math.min(inputs.length(), input.length - at);
            end += cipher.update(input, at, piece, output, end);
            at += piece;
        }
        end += cipher.doFinal(output, end);
        return Arrays.copyOfRange(output, start, end);
    }

    static void buffers(Inputs inputs, Transcript seen) throws GeneralSecurityException {
        for (String transformation : OURS) {
            for (BufferKind kind : BufferKind.values()) {
                throughBuffers(
                        Suite.random(transformation, inputs), kind, inputs.length(), inputs, seen);
            }
        }
    }

    /** GCM cuts its input at 8 KiB and at 1 MiB, and CBC and CTR at 100 KiB. */
    static void chunking(Inputs inputs, Transcript seen) throws GeneralSecurityException {
        for (BufferKind kind : BufferKind.values()) {
            throughBuffers(
                    Suite.random(Suite.GCM, inputs),
                    kind,
                    8192 - 20 + inputs.below(40),
                    inputs,
                    seen);
        }
        throughBuffers(
                Suite.random(Suite.GCM, inputs), BufferKind.HEAP, (1 << 20) + 300, inputs, seen);
        throughBuffers(
                Suite.random(Suite.GCM, inputs), BufferKind.DIRECT, (1 << 20) - 300, inputs, seen);
        for (String transformation : List.of(Suite.CBC, Suite.CTR)) {
            throughBuffers(
                    Suite.random(transformation, inputs),
                    BufferKind.HEAP,
                    102_400 + 33,
                    inputs,
                    seen);
        }
        // Both modes cut the others at 128 KiB, here with key stream left over from a short update.
        for (String transformation : List.of(Suite.ECB, Suite.CHACHA20, Suite.CHACHA20_POLY1305)) {
            Cipher cipher = Suite.random(transformation, inputs).cipher(Cipher.ENCRYPT_MODE);
            for (int length :
                    new int[] {21, (128 << 10) + 2000, 4096, 4095, 5000, 4160, 64, 8192, 1}) {
                seen.add(cipher.update(inputs.bytes(length)));
            }
            seen.add(cipher.doFinal());
        }
    }

    private static void throughBuffers(
            Suite suite, BufferKind kind, int length, Inputs inputs, Transcript seen)
            throws GeneralSecurityException {
        byte[] plain = inputs.bytes(length);
        byte[] sealed = throughBuffers(suite.cipher(Cipher.ENCRYPT_MODE), kind, plain);
        seen.add(sealed);
        requireEqual(
                plain,
                throughBuffers(suite.cipher(Cipher.DECRYPT_MODE), kind, sealed),
                suite.transformation() + " " + kind);
    }

    private static byte[] throughBuffers(Cipher cipher, BufferKind kind, byte[] input)
            throws GeneralSecurityException {
        ByteBuffer output = kind.writable(input.length + SLACK);
        int start = output.position();
        byte[] result = new byte[cipher.doFinal(kind.holding(input), output)];
        output.get(start, result);
        return result;
    }

    /** In one array, with the output on the input, before it, and after it. */
    static void overlap(Inputs inputs, Transcript seen) throws GeneralSecurityException {
        int start = 600;
        for (String transformation : OURS) {
            for (int shift : new int[] {0, -1, -15, -64, -513, 8, 200}) {
                Suite suite = Suite.random(transformation, inputs);
                byte[] plain = inputs.bytes(transformation.startsWith("AES") ? 2048 : 5120);
                byte[] sealed = suite.cipher(Cipher.ENCRYPT_MODE).doFinal(plain);
                for (int direction : new int[] {Cipher.ENCRYPT_MODE, Cipher.DECRYPT_MODE}) {
                    byte[] input = direction == Cipher.ENCRYPT_MODE ? plain : sealed;
                    byte[] shared = new byte[2 * start + input.length];
                    System.arraycopy(input, 0, shared, start, input.length);
                    seen.add(
                            suite.cipher(direction)
                                    .doFinal(shared, start, input.length, shared, start + shift));
                    seen.add(shared);
                }
            }
        }
    }

    /** CTR's counter crosses 2^32, 2^64 and 2^128, and ChaCha20's crosses 2^32, inside one call. */
    static void counters(Inputs inputs, Transcript seen) throws GeneralSecurityException {
        for (int ones : new int[] {4, 8, 16}) {
            Suite suite = Suite.random(Suite.CTR, inputs);
            Arrays.fill(suite.nonce(), 16 - ones, 16, (byte) 0xff);
            suite.nonce()[15] = (byte) (0xff - inputs.below(40));
            seen.add(suite.cipher(Cipher.ENCRYPT_MODE).doFinal(inputs.bytes(2001)));
        }
        Cipher chacha = Cipher.getInstance(Suite.CHACHA20);
        chacha.init(
                Cipher.ENCRYPT_MODE,
                new SecretKeySpec(inputs.bytes(32), Suite.CHACHA20),
                new ChaCha20ParameterSpec(inputs.bytes(12), -37));
        seen.add(chacha.doFinal(inputs.bytes(5000)));
    }

    /** A nonce of 16 bytes is hashed, so one can be found that makes GCM's 32-bit counter wrap. */
    static void gcmCounterWrap(Inputs inputs, Transcript seen) throws GeneralSecurityException {
        byte[] key = inputs.bytes(16);
        byte[] firstCounter = inputs.bytes(16);
        ByteBuffer.wrap(firstCounter).putInt(12, -40);
        Cipher block = new Suite("AES/ECB/NoPadding", key, null).cipher(Cipher.ENCRYPT_MODE);
        Suite suite =
                new Suite(
                        Suite.GCM,
                        key,
                        GcmNonces.giving(firstCounter, block.doFinal(new byte[16])));
        byte[] sealed = suite.cipher(Cipher.ENCRYPT_MODE).doFinal(new byte[2048]);
        ByteBuffer.wrap(firstCounter).putInt(12, 0);
        requireEqual(
                block.doFinal(firstCounter),
                Arrays.copyOfRange(sealed, 39 * 16, 40 * 16),
                "the block at the wrap");
        seen.add(sealed);
    }

    static void failures(Inputs inputs, Transcript seen) throws GeneralSecurityException {
        byte[] data = inputs.bytes(1024);
        for (String transformation : OURS) {
            Suite suite = Suite.random(transformation, inputs);
            Cipher cipher = suite.cipher(Cipher.ENCRYPT_MODE);
            seen.addFailure(() -> cipher.update(data, 0, 1024, new byte[500], 0));
            seen.addFailure(() -> cipher.update(data, 1000, 100, new byte[500], 0));
            byte[] sealed = cipher.doFinal(data);
            seen.add(sealed);
            if (suite.authenticates()) {
                sealed[700] ^= 1;
                seen.addFailure(() -> suite.cipher(Cipher.DECRYPT_MODE).doFinal(sealed));
            }
        }
    }

    static void requireEqual(byte[] expected, byte[] actual, String what) {
        if (!Arrays.equals(expected, actual)) {
            throw new AssertionError(
                    what + " differs at byte " + Arrays.mismatch(expected, actual));
        }
    }
}
