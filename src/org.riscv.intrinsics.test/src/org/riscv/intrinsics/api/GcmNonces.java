package org.riscv.intrinsics.api;

import java.math.BigInteger;
import java.util.Arrays;

/** Solves GHASH for a nonce. Blocks are 128-bit numbers whose top bit is the coefficient of x^0. */
final class GcmNonces {
    private static final int BITS = 128;
    private static final BigInteger ONE = BigInteger.ONE.shiftLeft(BITS - 1);
    private static final BigInteger REDUCTION = BigInteger.valueOf(0xe1).shiftLeft(BITS - 8);

    private GcmNonces() {}

    /** The 16-byte nonce N for which the first counter, (N H + 128) H, is the one wanted. */
    static byte[] giving(byte[] firstCounter, byte[] subkey) {
        BigInteger inverse = inverse(new BigInteger(1, subkey));
        BigInteger beforeLength =
                times(new BigInteger(1, firstCounter), inverse).xor(BigInteger.valueOf(BITS));
        byte[] padded = times(beforeLength, inverse).setBit(BITS).toByteArray();
        return Arrays.copyOfRange(padded, 1, padded.length);
    }

    /** x to the power 2^128 - 2. */
    private static BigInteger inverse(BigInteger x) {
        BigInteger result = ONE;
        BigInteger square = x;
        for (int i = 1; i < BITS; i++) {
            square = times(square, square);
            result = times(result, square);
        }
        return result;
    }

    private static BigInteger times(BigInteger x, BigInteger y) {
        BigInteger product = BigInteger.ZERO;
        BigInteger shifted = y;
        for (int bit = BITS - 1; bit >= 0; bit--) {
            product = x.testBit(bit) ? product.xor(shifted) : product;
            shifted =
                    shifted.testBit(0)
                            ? shifted.shiftRight(1).xor(REDUCTION)
                            : shifted.shiftRight(1);
        }
        return product;
    }
}
