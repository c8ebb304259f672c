package org.riscv.intrinsics.tools.lab.reference;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The ChaCha20 key stream of RFC 8439. */
public final class ChaCha20 {
    public static final int BLOCK = 64;

    /** The word of the state that counts blocks. */
    public static final int COUNTER = 12;

    private static final int DOUBLE_ROUNDS = 10;

    private ChaCha20() {}

    /** Whole blocks of key stream from the 16 words of {@code state}. */
    public static byte[] keyStream(int[] state, int length) {
        ByteBuffer stream = ByteBuffer.allocate(length).order(ByteOrder.LITTLE_ENDIAN);
        for (int[] start = state.clone(); stream.hasRemaining(); start[COUNTER]++) {
            int[] x = start.clone();
            for (int round = 0; round < 2 * DOUBLE_ROUNDS; round++) {
                int slant = round % 2;
                for (int i = 0; i < 4; i++) {
                    quarterRound(
                            x,
                            i,
                            4 + (i + slant) % 4,
                            8 + (i + 2 * slant) % 4,
                            12 + (i + 3 * slant) % 4);
                }
            }
            for (int i = 0; i < x.length; i++) {
                stream.putInt(x[i] + start[i]);
            }
        }
        return stream.array();
    }

    private static void quarterRound(int[] x, int a, int b, int c, int d) {
        addXorRotate(x, a, b, d, 16);
        addXorRotate(x, c, d, b, 12);
        addXorRotate(x, a, b, d, 8);
        addXorRotate(x, c, d, b, 7);
    }

    private static void addXorRotate(int[] x, int sum, int addend, int target, int distance) {
        x[sum] += x[addend];
        x[target] = Integer.rotateLeft(x[target] ^ x[sum], distance);
    }
}
