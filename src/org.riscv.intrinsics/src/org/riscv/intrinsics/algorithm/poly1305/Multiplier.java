package org.riscv.intrinsics.algorithm.poly1305;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * The key r as two 64-bit words. Clamping leaves each below 2^60 and makes {@code high} a multiple
 * of 4, so that {@code high * 2^128} is worth {@code wrapped = 5 * high / 4}.
 */
record Multiplier(XReg low, XReg high, XReg wrapped) {
    /** Loads the kernel's argument {@code r}, and frees its register. */
    static Multiplier load(KernelAssembler asm) {
        XReg address = asm.argument("r");
        Limbs limbs = new Limbs(asm);
        limbs.loadLongs(address);
        asm.pool().free(address);
        Multiplier r =
                new Multiplier(asm.pool().x("r0"), asm.pool().x("r1"), asm.pool().x("wrappedR1"));
        limbs.pack(r.low, r.high);
        limbs.free();
        asm.srli(r.wrapped, r.high, 2);
        asm.add(r.wrapped, r.wrapped, r.high);
        return r;
    }
}
