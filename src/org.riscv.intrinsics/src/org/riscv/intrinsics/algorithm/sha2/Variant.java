package org.riscv.intrinsics.algorithm.sha2;

import org.riscv.intrinsics.asm.Table;

/** What tells SHA-256 from SHA-512. */
public enum Variant {
    SHA256(Integer.BYTES, 64, "2 13 22, 6 11 25, 7 18 3, 17 19 10"),
    SHA512(Long.BYTES, 80, "28 34 39, 14 18 41, 1 8 7, 19 61 6");

    /**
     * The four functions of FIPS 180-4. A small sigma shifts by its last amount, and rotates by the
     * others.
     */
    public enum Sigma {
        BIG_0,
        BIG_1,
        SMALL_0,
        SMALL_1
    }

    private final int wordBytes;
    private final int rounds;
    private final String amounts;

    Variant(int wordBytes, int rounds, String amounts) {
        this.wordBytes = wordBytes;
        this.rounds = rounds;
        this.amounts = amounts;
    }

    public int wordBytes() {
        return wordBytes;
    }

    public int rounds() {
        return rounds;
    }

    public int[] amounts(Sigma sigma) {
        String[] words = amounts.split(",", -1)[sigma.ordinal()].trim().split(" ", -1);
        return new int[] {
            Integer.parseInt(words[0]), Integer.parseInt(words[1]), Integer.parseInt(words[2])
        };
    }

    /** For each round, the first bits of the fraction of the cube root of a prime. */
    public long[] constants() {
        long[] constants = new long[rounds];
        for (int round = 0, candidate = 2; round < rounds; candidate++) {
            int divisor = 2;
            while (candidate % divisor != 0) {
                divisor++;
            }
            if (divisor == candidate) {
                constants[round++] =
                        cubeRootFraction(candidate) >>> (Long.SIZE - wordBytes * Byte.SIZE);
            }
        }
        return constants;
    }

    /**
     * One step of Newton's method adds the bits that a {@code double} lacks. It starts from a root
     * of 40 fractional bits, whose cube is so near the prime that their difference fits 128 bits.
     */
    private static long cubeRootFraction(int prime) {
        double near = StrictMath.cbrt(prime);
        long root = (long) (near * 0x1p40);
        long squareLow = root * root;
        long cubeHigh =
                Math.unsignedMultiplyHigh(squareLow, root) + Math.multiplyHigh(root, root) * root;
        long cubeLow = squareLow * root;
        double excess = (cubeHigh - ((long) prime << 56)) * 0x1p64 + (cubeLow >>> 1) * 2.0;
        return (root << 24) + (long) Math.floor(-excess * 0x1p-56 / (3 * near * near));
    }

    int[] shortConstants() {
        long[] constants = constants();
        int[] words = new int[rounds];
        for (int i = 0; i < rounds; i++) {
            words[i] = (int) constants[i];
        }
        return words;
    }

    Table table() {
        String name = "sha_constants_" + rounds + "_rounds";
        return (this == SHA256
                        ? Table.ofInts(name, shortConstants())
                        : Table.ofLongs(name, constants()))
                .definedAs("The round constants K of FIPS 180-4, section 4.2.");
    }
}
