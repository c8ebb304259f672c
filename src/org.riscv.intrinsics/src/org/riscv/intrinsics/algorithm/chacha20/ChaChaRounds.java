package org.riscv.intrinsics.algorithm.chacha20;

import org.riscv.intrinsics.kernel.Region;

/**
 * The rounds of ChaCha20's block function, as RFC 8439 has them, in registers of either kind.
 *
 * <pre>
 * x = state
 * 10 times: a double round on x
 * block = x + state
 * </pre>
 */
abstract class ChaChaRounds {
    static final int SIDE = 4;
    static final int WORDS = SIDE * SIDE;
    static final int BLOCK_BYTES = WORDS * Integer.BYTES;
    static final int DOUBLE_ROUNDS = 10;

    /** The quarter rounds of a double round: the columns, and then the diagonals. */
    static final int[][] QUARTERS = {
        {0, 4, 8, 12}, {1, 5, 9, 13}, {2, 6, 10, 14}, {3, 7, 11, 15},
        {0, 5, 10, 15}, {1, 6, 11, 12}, {2, 7, 8, 13}, {3, 4, 9, 14}
    };

    /** Emits {@code x[a] += x[b]; x[d] = rotateLeft(x[d] ^ x[a], bits)}. */
    abstract void addXorRotate(Region code, int a, int b, int d, int bits);

    final void doubleRound(Region code) {
        quarterRounds(code, 0, QUARTERS.length);
    }

    /** Some of the quarter rounds of a double round. */
    final void quarterRounds(Region code, int from, int to) {
        for (int i = from; i < to; i++) {
            quarterRound(code, QUARTERS[i][0], QUARTERS[i][1], QUARTERS[i][2], QUARTERS[i][3]);
        }
    }

    private void quarterRound(Region code, int a, int b, int c, int d) {
        addXorRotate(code, a, b, d, 16);
        addXorRotate(code, c, d, b, 12);
        addXorRotate(code, a, b, d, 8);
        addXorRotate(code, c, d, b, 7);
    }
}
