package org.riscv.intrinsics.algorithm.adler32;

import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * The two sums of Adler-32, in registers. Each byte is added to {@code a}, and then {@code a} to
 * {@code b}. Both count modulo 65521, but need reducing only before they outgrow 32 bits.
 */
abstract class Adler32Sums {
    /** Below 2^32, {@code x / MODULUS} is {@code x * RECIPROCAL >>> RECIPROCAL_SHIFT}. */
    static final int RECIPROCAL_SHIFT = 47;

    static final long RECIPROCAL = (1L << RECIPROCAL_SHIFT) / Adler32.MODULUS + 1;

    final KernelAssembler asm;
    final RegisterPool pool;
    final XReg data;
    final XReg length;
    final XReg a;
    final XReg b;

    /** Splits the kernel's argument. */
    Adler32Sums(KernelAssembler asm) {
        this.asm = asm;
        pool = asm.pool();
        data = asm.argument("data");
        length = asm.argument("length");
        a = asm.argument("adler").as("a");
        b = pool.x("b");
        asm.srliw(b, a, Short.SIZE);
        asm.slliw(a, a, Short.SIZE);
        asm.srliw(a, a, Short.SIZE);
    }

    /** Reduces by multiplying, since a division takes tens of cycles. */
    void reduce() {
        asm.comment("a %= 65521, b %= 65521");
        try (var scope = pool.scope()) {
            XReg reciprocal = asm.constant("reciprocal", RECIPROCAL);
            XReg modulus = asm.constant("modulus", Adler32.MODULUS);
            XReg excessOfA = pool.x("excessOfA");
            XReg excessOfB = pool.x("excessOfB");
            asm.mul(excessOfA, a, reciprocal);
            asm.mul(excessOfB, b, reciprocal);
            asm.srli(excessOfA, excessOfA, RECIPROCAL_SHIFT);
            asm.srli(excessOfB, excessOfB, RECIPROCAL_SHIFT);
            asm.mulw(excessOfA, excessOfA, modulus);
            asm.mulw(excessOfB, excessOfB, modulus);
            asm.subw(a, a, excessOfA);
            asm.subw(b, b, excessOfB);
        }
    }

    /** Reduces the sums and joins them as the kernel's result. */
    void finish() {
        reduce();
        asm.slli(b, b, Short.SIZE);
        asm.or(a, a, b);
        asm.result(a);
    }
}
