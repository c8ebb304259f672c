package org.riscv.intrinsics.api;

import java.math.BigInteger;
import java.util.List;

/** {@code BigInteger}, with carries at their extremes. */
final class NumberScenarios {
    private static final int[] WORDS = {1, 2, 3, 5, 8, 9, 13, 16, 21, 22, 31, 32, 33, 64, 79};

    private NumberScenarios() {}

    static void arithmetic(Inputs inputs, Transcript seen) {
        for (int words : WORDS) {
            for (BigInteger x : awkward(inputs, words)) {
                seen.add(x.multiply(x).toByteArray());
                seen.add(x.pow(2).toByteArray());
                seen.add(x.shiftLeft(1 + inputs.below(70)).toByteArray());
                seen.add(x.negate().shiftRight(1 + inputs.below(70)).toByteArray());
                for (BigInteger y : awkward(inputs, WORDS[inputs.below(WORDS.length)])) {
                    seen.add(x.multiply(y).toByteArray());
                }
                BigInteger modulus = x.setBit(0);
                for (BigInteger base :
                        List.of(modulus.subtract(BigInteger.TWO), any(inputs, words))) {
                    seen.add(base.modPow(BigInteger.valueOf(0x1f5), modulus).toByteArray());
                }
            }
        }
        // By Fermat, for a Mersenne prime.
        BigInteger prime = ones(521);
        BigInteger one = any(inputs, 16).modPow(prime.subtract(BigInteger.ONE), prime);
        CipherScenarios.requireEqual(new byte[] {1}, one.toByteArray(), "a power");
    }

    /**
     * At and past the longest modulus of Montgomery's kernels, and too much work for a call with no
     * poll.
     */
    static void longOperands(Inputs inputs, Transcript seen) {
        for (int words : List.of(512, 514)) {
            seen.add(
                    any(inputs, words)
                            .modPow(BigInteger.valueOf(3), ones(Integer.SIZE * words))
                            .toByteArray());
        }
        seen.add(any(inputs, 79).multiply(any(inputs, 14_001)).toByteArray());
        seen.add(ones(Integer.SIZE * 1_100_000).shiftLeft(3).shiftRight(7).bitCount());
    }

    private static List<BigInteger> awkward(Inputs inputs, int words) {
        int bits = Integer.SIZE * words;
        return List.of(
                ones(bits),
                BigInteger.ONE.shiftLeft(bits - 1).add(BigInteger.ONE),
                any(inputs, words));
    }

    private static BigInteger ones(int bits) {
        return BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
    }

    private static BigInteger any(Inputs inputs, int words) {
        return new BigInteger(1, inputs.bytes(Integer.BYTES * words));
    }
}
