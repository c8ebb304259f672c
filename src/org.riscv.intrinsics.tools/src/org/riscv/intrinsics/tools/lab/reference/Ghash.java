package org.riscv.intrinsics.tools.lab.reference;

import java.nio.ByteBuffer;

/** GHASH, a bit at a time as in NIST SP 800-38D. A block is two big-endian halves. */
public final class Ghash {
    private static final long REDUCTION = 0xe1L << 56;

    private Ghash() {}

    /** The hash after the whole blocks of {@code data}. */
    public static long[] absorb(long[] hash, long[] subkey, byte[] data) {
        long[] sum = hash;
        for (ByteBuffer blocks = ByteBuffer.wrap(data); blocks.hasRemaining(); ) {
            sum =
                    multiply(
                            new long[] {sum[0] ^ blocks.getLong(), sum[1] ^ blocks.getLong()},
                            subkey);
        }
        return sum;
    }

    private static long[] multiply(long[] x, long[] y) {
        long productHigh = 0;
        long productLow = 0;
        long high = y[0];
        long low = y[1];
        for (long half : x) {
            for (int bit = 0; bit < Long.SIZE; bit++) {
                long wanted = half << bit >> 63;
                productHigh ^= high & wanted;
                productLow ^= low & wanted;
                long overflow = -(low & 1);
                low = low >>> 1 | high << 63;
                high = high >>> 1 ^ (REDUCTION & overflow);
            }
        }
        return new long[] {productHigh, productLow};
    }
}
