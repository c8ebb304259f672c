package org.riscv.intrinsics.algorithm.poly1305;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * A number modulo 2^130 - 5 in three integer registers: {@code h0 + h1 * 2^64 + h2 * 2^128}.
 *
 * <p>{@link #multiply} needs h2 below 8 and leaves it below 2^63 + 2^61. Reducing it again is left
 * to the {@link #add} that mostly follows, where the two share their carries.
 */
record Residue(KernelAssembler asm, XReg h0, XReg h1, XReg h2) {
    /** Takes the registers. */
    static Residue named(KernelAssembler asm, String name) {
        XReg[] words = asm.pool().xs(name, 3);
        return new Residue(asm, words[0], words[1], words[2]);
    }

    void set(int value) {
        asm.li(h0, value);
        asm.li(h1, 0);
        asm.li(h2, 0);
    }

    /** Reads the JDK's limbs. */
    void load(XReg address) {
        Limbs limbs = new Limbs(asm);
        limbs.loadLongs(address);
        limbs.pack(h0, h1);
        limbs.packTop(h2);
        limbs.free();
    }

    /** Reduces it and writes the JDK's limbs. */
    void store(XReg address) {
        reduce();
        Limbs limbs = toLimbs();
        limbs.storeLongs(address);
        limbs.free();
    }

    /** After {@link #reduce}, no limb is above 2^26. */
    Limbs toLimbs() {
        Limbs limbs = new Limbs(asm);
        limbs.unpack(h0, h1, h2);
        return limbs;
    }

    /** Brings it below 2^130 + 2^64. */
    void reduce() {
        XReg carry = foldTop();
        asm.add(h0, h0, carry);
        asm.sltu(carry, h0, carry);
        asm.add(h1, h1, carry);
        asm.sltu(carry, h1, carry);
        asm.add(h2, h2, carry);
        asm.pool().free(carry);
    }

    /** Takes away the bits from 130 up, and gives a new register with what they are worth. */
    private XReg foldTop() {
        XReg folded = asm.pool().x("folded");
        XReg fourfold = asm.pool().x("fourfold");
        asm.srli(folded, h2, 2);
        asm.andi(fourfold, h2, ~3);
        asm.andi(h2, h2, 3);
        asm.add(folded, folded, fourfold);
        asm.pool().free(fourfold);
        return folded;
    }

    /** Adds and overwrites limbs that are below 2^60. */
    void add(Limbs limbs) {
        limbs.carry();
        limbs.pack(limbs.get(0), limbs.get(1));
        limbs.packTop(limbs.get(2));
        asm.add(h2, h2, limbs.get(2));
        add(limbs.get(0), limbs.get(1), /* padded= */ false);
    }

    /** Adds and overwrites two words, and if padded a block's bit 128. Leaves h2 at 6 or less. */
    void add(XReg low, XReg high, boolean padded) {
        XReg folded = foldTop();
        if (padded) {
            asm.addi(h2, h2, 1);
        }
        asm.add(h0, h0, low);
        asm.add(h1, h1, high);
        asm.sltu(low, h0, low);
        asm.add(h0, h0, folded);
        asm.sltu(high, h1, high);
        asm.sltu(folded, h0, folded);
        asm.add(h2, h2, high);
        asm.add(low, low, folded);
        asm.add(h1, h1, low);
        asm.sltu(low, h1, low);
        asm.add(h2, h2, low);
        asm.pool().free(folded);
    }

    /**
     * Multiplies by r, in three columns whose upper words are too small to overflow.
     *
     * <pre>
     * 2^0:    h0 * r0 + h1 * wrapped
     * 2^64:   h0 * r1 + h1 * r0 + h2 * wrapped
     * 2^128:  h2 * r0
     * </pre>
     */
    void multiply(Multiplier r) {
        try (var scope = asm.pool().scope()) {
            XReg[] term = asm.pool().xs("term", 2);
            XReg[] upper = asm.pool().xs("upper", 2);
            XReg[] more = asm.pool().xs("more", 2);
            asm.mulhu(upper[0], h0, r.low());
            asm.mulhu(more[0], h1, r.wrapped());
            asm.mulhu(upper[1], h0, r.high());
            asm.mulhu(more[1], h1, r.low());
            asm.mul(term[0], h1, r.wrapped());
            asm.mul(term[1], h0, r.high());
            asm.mul(h0, h0, r.low());
            asm.mul(h1, h1, r.low());
            asm.add(upper[0], upper[0], more[0]);
            asm.mul(more[0], h2, r.wrapped());
            asm.mul(h2, h2, r.low());

            asm.add(upper[1], upper[1], more[1]);
            asm.add(h0, h0, term[0]);
            asm.add(h1, h1, term[1]);
            asm.sltu(term[0], h0, term[0]);
            asm.add(upper[0], upper[0], more[0]);
            asm.sltu(term[1], h1, term[1]);
            asm.add(upper[0], upper[0], term[0]);
            asm.add(upper[1], upper[1], term[1]);
            asm.add(h1, h1, upper[0]);
            asm.add(h2, h2, upper[1]);
            asm.sltu(upper[0], h1, upper[0]);
            asm.add(h2, h2, upper[0]);
        }
    }
}
