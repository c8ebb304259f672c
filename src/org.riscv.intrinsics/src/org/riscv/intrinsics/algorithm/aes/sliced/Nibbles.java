package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.sliced.SlicedEmitter.PLANES;

import org.riscv.intrinsics.asm.PseudoInstructions;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * One block in two words, laid out as {@link Rows}: the low nibbles of its bytes, and the high
 * ones. The linear steps of AES work on these two. For the S-box, each is shifted into four planes,
 * of which only the lowest bit of every nibble counts.
 */
final class Nibbles {
    static final int WORDS = 2;
    static final int BITS = PLANES / WORDS;

    /** The lowest bit of each nibble. */
    static final long LOW_BITS = Bits.repeat(1, BITS);

    /**
     * The transposition. Each step exchanges the number of the word with the bit of the position
     * that has this value. In the bits of column c, row r and plane p, highest first:
     *
     * <pre>
     *            word   position
     * bytes:     c1     c0 r1 r0 p2 p1 p0
     * nibbles:   p2     r1 r0 c1 c0 p1 p0
     * </pre>
     */
    private static final int[] DISTANCES = {8, 16, 32, 4};

    static final int STEPS = DISTANCES.length;

    private Nibbles() {}

    /** The masks of the transposition, and then {@code others}. */
    static long[] masksAnd(long... others) {
        long[] masks = new long[STEPS + others.length];
        for (int step = 0; step < STEPS; step++) {
            masks[step] = mask(step);
        }
        System.arraycopy(others, 0, masks, STEPS, others.length);
        return masks;
    }

    static void loadMasks(Constants constants, XReg[] masks) {
        for (int step = 0; step < STEPS; step++) {
            constants.load(masks[step], mask(step));
        }
    }

    /** Turns the little-endian halves of a block into nibbles. */
    static void fromBytes(PseudoInstructions to, XReg[] words, XReg[] masks, XReg spare) {
        for (int step = 0; step < STEPS; step++) {
            exchange(to, step, words[0], words[1], masks, spare);
        }
    }

    static void toBytes(PseudoInstructions to, XReg[] words, XReg[] masks, XReg spare) {
        for (int step = STEPS - 1; step >= 0; step--) {
            exchange(to, step, words[0], words[1], masks, spare);
        }
    }

    /**
     * Turns the halves of a round key into nibbles. The JDK's {@code int}s have their rows
     * backwards, which is undone by taking the words the other way round in one step.
     */
    static void fromKey(PseudoInstructions to, XReg[] words, XReg[] masks, XReg spare) {
        for (int step = 0; step < STEPS; step++) {
            int first = step == 1 ? 1 : 0;
            exchange(to, step, words[first], words[1 - first], masks, spare);
        }
    }

    /**
     * The steps alternate in form, so that each starts on the word that the last finished first.
     */
    private static void exchange(
            PseudoInstructions to, int step, XReg first, XReg second, XReg[] masks, XReg spare) {
        if (step % 2 == 0) {
            Bits.swap(to, first, second, DISTANCES[step], masks[step], spare);
        } else {
            Bits.swapFromLow(to, first, second, DISTANCES[step], masks[step], spare);
        }
    }

    private static long mask(int step) {
        long lower = Bits.alternating(DISTANCES[step]);
        return step % 2 == 0 ? lower : ~lower;
    }

    /** Spreads the words, which are planes 0 and 4, over the other planes. */
    static void toPlanes(KernelAssembler asm, XReg[] planes) {
        for (int bit = 1; bit < BITS; bit++) {
            for (int first = 0; first < PLANES; first += BITS) {
                asm.srli(planes[first + bit], planes[first], bit);
            }
        }
    }

    /** Gathers the planes into numbers 0 and 4. The mask is {@link #LOW_BITS}. */
    static void fromPlanes(KernelAssembler asm, XReg[] planes, XReg lowBits) {
        try (var region = asm.scheduled()) {
            for (int first = 0; first < PLANES; first += BITS) {
                asm.and(planes[first], planes[first], lowBits);
                for (int bit = 1; bit < BITS; bit++) {
                    XReg plane = planes[first + bit];
                    asm.and(plane, plane, lowBits);
                    asm.slli(plane, plane, bit);
                    asm.or(planes[first], planes[first], plane);
                }
            }
        }
    }

    /**
     * Multiplies each byte by x. The top bit of the low nibble goes to the high one, and that of
     * the high nibble comes back as x^4 + x^3 + x + 1. The product may replace the words.
     */
    static void twice(
            KernelAssembler asm, XReg[] product, XReg[] words, XReg lowBits, XReg[] spare) {
        XReg[] top = {spare[0], spare[1]};
        XReg[] carry = {spare[2], spare[3]};
        try (var region = asm.scheduled()) {
            for (int i = 0; i < WORDS; i++) {
                asm.srli(carry[i], words[i], BITS - 1);
                asm.and(carry[i], carry[i], lowBits);
                asm.slli(top[i], carry[i], BITS - 1);
                asm.xor(product[i], words[i], top[i]);
            }
        }
        asm.xor(product[0], product[0], carry[1]);
        asm.slli(product[1], product[1], 1);
        asm.slli(product[0], product[0], 1);
        asm.xor(carry[0], carry[0], carry[1]);
        asm.xor(top[1], top[1], carry[1]);
        asm.xor(product[1], product[1], carry[0]);
        asm.xor(product[0], product[0], top[1]);
    }
}
