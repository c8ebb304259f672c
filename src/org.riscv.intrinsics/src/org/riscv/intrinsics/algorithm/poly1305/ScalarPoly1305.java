package org.riscv.intrinsics.algorithm.poly1305;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * Poly1305 in radix 2^64, with ten multiplications to a block.
 *
 * <pre>
 * for each block:
 *     h = (h + block + 2^128) * r  modulo 2^130 - 5
 * </pre>
 */
public final class ScalarPoly1305 extends ConstantTimeKernel {
    public ScalarPoly1305() {
        super("poly1305-scalar", Poly1305.ABSORB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg data = asm.argument("data");
        XReg length = asm.argument("length");
        XReg accumulator = asm.argument("accumulator");
        XReg end = length.as("end");
        Label done = asm.label("done");

        asm.beqz(length, done);
        asm.add(end, data, length);
        Multiplier r = Multiplier.load(asm);
        Residue h = Residue.named(asm, "h");
        h.load(accumulator);
        new BlockLoop(asm, data, end, h, r).emit();
        h.store(accumulator);
        asm.bind(done);
    }
}
