package org.riscv.intrinsics.api;

import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** CRC32, CRC32C and Adler32 through their public methods. */
final class ChecksumScenarios {
    private ChecksumScenarios() {}

    static List<Checksum> fresh() {
        return List.of(new CRC32(), new CRC32C(), new Adler32());
    }

    static void arrays(Inputs inputs, Transcript seen) {
        byte[] data = inputs.bytes(13_000);
        for (Checksum sum : fresh()) {
            for (int i = 0; i < 300; i++) {
                sum.update(data, inputs.below(16), i < 150 ? i : inputs.length());
                seen.add(sum.getValue());
                sum.update(inputs.below(1 << 20) - (1 << 19));
                seen.add(sum.getValue());
            }
        }
    }

    static void buffers(Inputs inputs, Transcript seen) {
        for (Checksum sum : fresh()) {
            for (int i = 0; i < 60; i++) {
                ByteBuffer buffer =
                        BufferKind.values()[i % BufferKind.values().length].holding(
                                inputs.bytes(inputs.length()));
                sum.update(buffer);
                seen.add(sum.getValue());
                seen.add(buffer.position());
            }
        }
    }

    /** Sums that grow as fast as they can, from a start near Adler32's modulus. */
    static void saturated(Inputs inputs, Transcript seen) {
        byte[] ones = new byte[(3 << 20) + inputs.below(100)];
        Arrays.fill(ones, (byte) 0xff);
        for (Checksum sum : fresh()) {
            sum.update(ones, 0, 256);
            sum.update(239);
            sum.update(ones, 1, ones.length - 1);
            seen.add(sum.getValue());
        }
    }

    static void failures(Inputs inputs, Transcript seen) {
        byte[] data = inputs.bytes(100);
        ByteBuffer closed;
        try (Arena arena = Arena.ofConfined()) {
            closed = arena.allocate(100).asByteBuffer();
        }
        for (Checksum sum : fresh()) {
            seen.addFailure(() -> sum.update(data, -1, 10));
            seen.addFailure(() -> sum.update(data, 91, 10));
            seen.addFailure(() -> sum.update(data, 10, -1));
            seen.addFailure(() -> sum.update(data, Integer.MAX_VALUE, 2));
            seen.addFailure(() -> sum.update(null, 0, 0));
            seen.addFailure(() -> sum.update(closed));
            sum.update(data, 100, 0);
            seen.add(sum.getValue());
        }
    }
}
