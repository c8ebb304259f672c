package org.riscv.intrinsics.algorithm.poly1305;

import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * A number modulo 2^130 - 5 in three integer registers: {@code h0 + h1 * 2^64 + h2 * 2^128}.
 *
 * <p>{@link #multiply} needs h2 below 8 and leaves it below 2^63 + 2^61. Reducing it again is left
 * to the {@link #add} that mostly follows, where the two share their carries.
 */
final class Residue {
    private final KernelAssembler asm;
    private final XReg h0;
    private final XReg h1;
    private final XReg h2;

    Residue(KernelAssembler asm, String name) {
        this.asm = asm;
        this.h0 = asm.pool().x(name + "0");
        this.h1 = asm.pool().x(name + "1");
        this.h2 = asm.pool().x(name + "2");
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

    /** Adds a full block, with its bit 128. It overwrites the two words. */
    void addBlock(XReg low, XReg high) {
        add(low, high, true);
    }

    /** Adds and overwrites limbs that are below 2^60. */
    void add(Limbs limbs) {
        limbs.carry();
        limbs.pack(limbs.get(0), limbs.get(1));
        limbs.packTop(limbs.get(2));
        asm.add(h2, h2, limbs.get(2));
        add(limbs.get(0), limbs.get(1), false);
    }

    /** Leaves h2 at 6 or less. */
    private void add(XReg low, XReg high, boolean padded) {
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
        try (RegisterPool.Scope _ = asm.pool().scope()) {
            XReg term0 = asm.pool().x("term0");
            XReg term1 = asm.pool().x("term1");
            XReg upper0 = asm.pool().x("upper0");
            XReg upper1 = asm.pool().x("upper1");
            XReg more0 = asm.pool().x("more0");
            XReg more1 = asm.pool().x("more1");
            asm.mulhu(upper0, h0, r.low());
            asm.mulhu(more0, h1, r.wrapped());
            asm.mulhu(upper1, h0, r.high());
            asm.mulhu(more1, h1, r.low());
            asm.mul(term0, h1, r.wrapped());
            asm.mul(term1, h0, r.high());
            asm.mul(h0, h0, r.low());
            asm.mul(h1, h1, r.low());
            asm.add(upper0, upper0, more0);
            asm.mul(more0, h2, r.wrapped());
            asm.mul(h2, h2, r.low());

            asm.add(upper1, upper1, more1);
            asm.add(h0, h0, term0);
            asm.add(h1, h1, term1);
            asm.sltu(term0, h0, term0);
            asm.add(upper0, upper0, more0);
            asm.sltu(term1, h1, term1);
            asm.add(upper0, upper0, term0);
            asm.add(upper1, upper1, term1);
            asm.add(h1, h1, upper0);
            asm.add(h2, h2, upper1);
            asm.sltu(upper0, h1, upper0);
            asm.add(h2, h2, upper0);
        }
    }
}
