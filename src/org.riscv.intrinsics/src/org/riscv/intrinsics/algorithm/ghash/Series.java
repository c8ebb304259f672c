package org.riscv.intrinsics.algorithm.ghash;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * A factor H in a form that multiplies with almost no reduction: the first 256 digits of H / P,
 * where P is GHASH's polynomial. Y·H mod P is P times the fraction of Y·H / P, and the first 128
 * digits of that fraction are enough.
 *
 * <p>Read a block as a big-endian number whose bit i is the coefficient of z^i. Then P is 1 + z^121
 * + z^126 + z^127 + z^128, and with all products carry-less:
 *
 * <pre>
 * S = z·H / P mod z^256      the words s0 to s3, once for each H
 * F = bits 128 to 255 of Y·S
 * Y·H = F·P mod z^128        high ^= low·TAPS
 * </pre>
 *
 * <p>Let mid(y, a:b) be the middle word of y times the two words a:b. Karatsuba's trick gets F from
 * three of these:
 *
 * <pre>
 * both   = mid(Y.high ^ Y.low, s2:s1)
 * F.low  = both ^ mid(Y.high, s2:s1 ^ s1:s0)
 * F.high = both ^ mid(Y.low,  s2:s1 ^ s3:s2)
 * </pre>
 */
final class Series {
    /** The terms z^121, z^126 and z^127 of P, as its second word. */
    static final long TAPS = 1L << 57 | 1L << 62 | 1L << 63;

    private static final int[] TAP_SHIFTS = {57, 62, 63};

    /** Two adjacent words of the series, or of a sum of its shifts. */
    record Window(XReg high, XReg low) {}

    /** What the sum of both words of Y is multiplied by. */
    final Window ofSum;

    /** What the high word of Y is multiplied by, for the low word of F. */
    final Window ofHigh;

    /** What the low word of Y is multiplied by, for the high word of F. */
    final Window ofLow;

    private final KernelAssembler asm;
    private final XReg s1;
    private final XReg s2;
    private final XReg s01;
    private final XReg s12;
    private final XReg s23;

    Series(KernelAssembler asm) {
        this.asm = asm;
        s1 = asm.pool().x("s1");
        s2 = asm.pool().x("s2");
        s01 = asm.pool().x("s0_s1");
        s12 = asm.pool().x("s1_s2");
        s23 = asm.pool().x("s2_s3");
        ofSum = new Window(s2, s1);
        ofHigh = new Window(s12, s01);
        ofLow = new Window(s23, s12);
    }

    /** Loads H, to be expanded. */
    void loadSubkey(XReg high, XReg low) {
        asm.ld(high, asm.argument("subkeys"), GhashLoop.HIGH);
        asm.ld(low, asm.argument("subkeys"), GhashLoop.LOW);
    }

    /** Computes the series of a factor, and overwrites {@code low}. */
    void expand(XReg high, XReg low) {
        XReg spare = low;
        XReg s0 = s01;
        XReg s3 = s23;
        asm.comment("divide the factor by the polynomial");
        asm.slli(s0, low, 1);
        asm.srli(s3, low, Long.SIZE - 1);
        asm.slli(s1, high, 1);
        asm.srli(s2, high, Long.SIZE - 1);
        asm.or(s1, s1, s3);
        addLowProduct(s1, s0, spare);
        asm.xor(s2, s2, s0);
        addHighProduct(s2, s0, spare);
        addLowProduct(s2, s1, spare);
        asm.comment("s3 is only needed as s2 ^ s3");
        asm.xor(s23, s1, s2);
        addHighProduct(s23, s1, spare);
        addLowProduct(s23, s2, spare);
        asm.xor(s01, s0, s1);
        asm.xor(s12, s1, s2);
    }

    /** Adds the low word of {@code word}·TAPS. */
    void addLowProduct(XReg sum, XReg word, XReg spare) {
        for (int shift : TAP_SHIFTS) {
            asm.slli(spare, word, shift);
            asm.xor(sum, sum, spare);
        }
    }

    private void addHighProduct(XReg sum, XReg word, XReg spare) {
        for (int shift : TAP_SHIFTS) {
            asm.srli(spare, word, Long.SIZE - shift);
            asm.xor(sum, sum, spare);
        }
    }

    void free() {
        asm.pool().free(s1, s2, s01, s12, s23);
    }
}
