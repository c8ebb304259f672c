package org.riscv.intrinsics.algorithm.sha3;

/** The constants of Keccak-f[1600], by their definitions in FIPS 202. */
public final class Keccak {
    public static final int SIDE = 5;
    public static final int LANES = SIDE * SIDE;
    public static final int ROUNDS = 24;

    private Keccak() {}

    /** How far ρ rotates lane (x, y) to the left, at x + 5 y. */
    public static int[] rotations() {
        int[] amounts = new int[LANES];
        int x = 1;
        int y = 0;
        for (int t = 0; t < LANES - 1; t++) {
            amounts[x + SIDE * y] = (t + 1) * (t + 2) / 2 % Long.SIZE;
            int next = (2 * x + 3 * y) % SIDE;
            x = y;
            y = next;
        }
        return amounts;
    }

    /** What ι adds in each round, from the shift register of x^8 + x^6 + x^5 + x^4 + 1. */
    public static long[] roundConstants() {
        long[] constants = new long[ROUNDS];
        int register = 1;
        for (int round = 0; round < ROUNDS; round++) {
            for (int j = 0; j <= 6; j++) {
                constants[round] |= (long) (register & 1) << ((1 << j) - 1);
                register = (register << 1) ^ (register >> 7) * 0x171;
            }
        }
        return constants;
    }
}
