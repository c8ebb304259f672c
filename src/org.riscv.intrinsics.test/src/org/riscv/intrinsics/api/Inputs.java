package org.riscv.intrinsics.api;

import java.nio.charset.StandardCharsets;
import java.util.Random;

/** Seeded input, the same on every JVM. */
final class Inputs {
    private static final int[] STRIDES = {16, 64, 256, 512, 1024, 4096};

    private final Random random;

    Inputs(long seed) {
        random = new Random(seed);
    }

    static byte[] ascii(String text) {
        return text.getBytes(StandardCharsets.US_ASCII);
    }

    byte[] bytes(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    /** A length that is tiny, near a multiple of some kernel's stride, or anything up to 5000. */
    int length() {
        return switch (below(3)) {
            case 0 -> below(40);
            case 1 -> STRIDES[below(STRIDES.length)] * (1 + below(3)) + below(3) - 1;
            default -> below(5000);
        };
    }
}
