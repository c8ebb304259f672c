package org.riscv.intrinsics.algorithm.md5;

/** The constants of MD5's 64 steps, which come in four rounds of 16. */
public final class Steps {
    public static final int COUNT = 64;

    private static final int[][] ROTATIONS = {
        {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}
    };
    private static final int[] FIRST_WORDS = {0, 1, 5, 0};
    private static final int[] WORD_STRIDES = {1, 5, 3, 7};

    private Steps() {}

    public static int round(int step) {
        return step / 16;
    }

    /** Which word of the block a step adds. */
    public static int word(int step) {
        return (FIRST_WORDS[round(step)] + WORD_STRIDES[round(step)] * step) % 16;
    }

    public static int addend(int step) {
        return (int) (long) (Math.abs(StrictMath.sin(step + 1)) * 0x1p32);
    }

    public static int rotation(int step) {
        return ROTATIONS[round(step)][step % 4];
    }
}
