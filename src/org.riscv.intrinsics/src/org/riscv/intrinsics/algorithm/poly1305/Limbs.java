package org.riscv.intrinsics.algorithm.poly1305;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** A number in five integer registers, in the JDK's radix of 2^26. */
record Limbs(KernelAssembler asm, XReg[] limbs) {
    static final int COUNT = Poly1305.LIMBS;
    static final int BITS = Poly1305.LIMB_BITS;
    static final int MASK = (1 << BITS) - 1;

    /** Where the limbs that straddle 64-bit words are cut. */
    private static final int BITS_OF_2_IN_LOW = Long.SIZE - 2 * BITS;

    private static final int BITS_OF_4_IN_HIGH = 2 * Long.SIZE - 4 * BITS;

    Limbs(KernelAssembler asm) {
        this(asm, asm.pool().xs("limb", COUNT));
    }

    XReg get(int index) {
        return limbs[index];
    }

    void free() {
        asm.pool().free(limbs);
    }

    void loadLongs(XReg base) {
        for (int i = 0; i < COUNT; i++) {
            asm.ld(limbs[i], base, i * Long.BYTES);
        }
    }

    void storeLongs(XReg base) {
        for (int i = 0; i < COUNT; i++) {
            asm.sd(limbs[i], base, i * Long.BYTES);
        }
    }

    void loadInts(XReg base, int offset, int stride) {
        for (int i = 0; i < COUNT; i++) {
            asm.lw(limbs[i], base, offset + i * stride);
        }
    }

    /** Multiplies by 2^32 modulo 2^130 - 5. The limbs grow by 6 bits, and one of them fivefold. */
    void shiftLeft32() {
        XReg wrapped = limbs[COUNT - 1];
        System.arraycopy(limbs, 0, limbs, 1, COUNT - 1);
        limbs[0] = wrapped;
        timesFive(asm, wrapped);
        for (int i = COUNT - 1; i >= 0; i--) {
            asm.slli(limbs[i], limbs[i], Integer.SIZE - BITS);
        }
    }

    /** Brings all limbs but the last below 2^26. */
    void carry() {
        XReg carry = asm.pool().x("carry");
        for (int i = 0; i + 1 < COUNT; i++) {
            asm.srli(carry, limbs[i], BITS);
            asm.slli(limbs[i], limbs[i], Long.SIZE - BITS);
            asm.add(limbs[i + 1], limbs[i + 1], carry);
            asm.srli(limbs[i], limbs[i], Long.SIZE - BITS);
        }
        asm.pool().free(carry);
    }

    /**
     * Packs the low 128 bits of carried limbs into two words, which may be limbs 0 and 1. Only the
     * last limb survives, for {@link #packTop}.
     */
    void pack(XReg low, XReg high) {
        asm.slli(limbs[1], limbs[1], BITS);
        asm.slli(limbs[3], limbs[3], BITS - BITS_OF_2_IN_LOW);
        asm.or(low, limbs[0], limbs[1]);
        asm.srli(high, limbs[2], BITS_OF_2_IN_LOW);
        asm.slli(limbs[2], limbs[2], Long.SIZE - BITS_OF_2_IN_LOW);
        asm.or(high, high, limbs[3]);
        asm.slli(limbs[3], limbs[4], Long.SIZE - BITS_OF_4_IN_HIGH);
        asm.or(low, low, limbs[2]);
        asm.or(high, high, limbs[3]);
    }

    /** The bits from 128 up. */
    void packTop(XReg top) {
        asm.srli(top, limbs[4], BITS_OF_4_IN_HIGH);
    }

    /** Splits three words, which it leaves as they are. */
    void unpack(XReg low, XReg high, XReg top) {
        XReg mask = asm.constant("mask", MASK);
        asm.srli(limbs[2], low, Long.SIZE - BITS_OF_2_IN_LOW);
        asm.slli(limbs[0], high, BITS_OF_2_IN_LOW);
        asm.srli(limbs[4], high, Long.SIZE - BITS_OF_4_IN_HIGH);
        asm.slli(limbs[1], top, BITS_OF_4_IN_HIGH);
        asm.or(limbs[2], limbs[2], limbs[0]);
        asm.or(limbs[4], limbs[4], limbs[1]);
        asm.srli(limbs[1], low, BITS);
        asm.srli(limbs[3], high, BITS - BITS_OF_2_IN_LOW);
        asm.and(limbs[0], low, mask);
        for (int i = 1; i + 1 < COUNT; i++) {
            asm.and(limbs[i], limbs[i], mask);
        }
        asm.pool().free(mask);
    }

    /** Multiplies by 5, which is what 2^130 is worth. */
    static void timesFive(KernelAssembler asm, XReg value) {
        Integers.shiftAdd(asm, value, value, 2, value);
    }
}
