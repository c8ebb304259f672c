package org.riscv.intrinsics.tools.lab.reference;

import java.math.BigInteger;
import java.util.Arrays;

/** The polynomial of Poly1305, in whole numbers. */
public final class Poly1305 {
    public static final int BLOCK = 16;
    public static final int LIMBS = 5;
    public static final int LIMB_BITS = 26;
    public static final BigInteger PRIME = BigInteger.TWO.pow(130).subtract(BigInteger.valueOf(5));

    private static final BigInteger CLAMP = new BigInteger("0ffffffc0ffffffc0ffffffc0fffffff", 16);

    private Poly1305() {}

    /** The accumulator after the full blocks of {@code data}, fully reduced. */
    public static BigInteger absorb(BigInteger accumulator, BigInteger r, byte[] data) {
        BigInteger sum = accumulator.mod(PRIME);
        for (int at = 0; at < data.length; at += BLOCK) {
            sum = sum.add(number(data, at).setBit(BLOCK * Byte.SIZE)).multiply(r).mod(PRIME);
        }
        return sum;
    }

    /** The multiplier that the first 16 bytes of a key give. */
    public static BigInteger clamped(byte[] key) {
        return number(key, 0).and(CLAMP);
    }

    /** The little-endian number in the 16 bytes from {@code at}. */
    public static BigInteger number(byte[] bytes, int at) {
        byte[] reversed = new byte[BLOCK];
        for (int i = 0; i < BLOCK; i++) {
            reversed[i] = bytes[at + BLOCK - 1 - i];
        }
        return new BigInteger(1, reversed);
    }

    public static BigInteger fromLimbs(long[] limbs) {
        BigInteger sum = BigInteger.ZERO;
        for (int i = 0; i < limbs.length; i++) {
            sum = sum.add(BigInteger.valueOf(limbs[i]).shiftLeft(LIMB_BITS * i));
        }
        return sum;
    }

    public static long[] toLimbs(BigInteger value) {
        long[] limbs = new long[LIMBS];
        Arrays.setAll(
                limbs, i -> value.shiftRight(LIMB_BITS * i).longValue() & ((1 << LIMB_BITS) - 1));
        return limbs;
    }
}
