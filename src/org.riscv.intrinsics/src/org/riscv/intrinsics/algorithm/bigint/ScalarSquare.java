package org.riscv.intrinsics.algorithm.bigint;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.Set;

/**
 * Squares in a {@link Workspace}. What is too long for that, or too short to gain, is multiplied by
 * itself.
 */
final class ScalarSquare extends ConstantTimeKernel {
    private static final int LEAST_WORDS = 13;

    ScalarSquare() {
        super("big-square-scalar", BigIntegers.SQUARE_X);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg x = asm.argument("x");
        XReg words = asm.argument("xLength");
        XReg z = asm.argument("z");
        XReg at = asm.argument("zLength");
        Label plainly = asm.label("plainly");
        Label done = asm.label("done");
        asm.pool().lendAllToRegions();
        asm.addi(at, words, -LEAST_WORDS);
        asm.sltiu(at, at, BigIntegers.MOST_WORDS + 1 - LEAST_WORDS);
        asm.beqz(at, plainly);
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            Workspace space = new Workspace(asm, words);
            asm.mv(at, XReg.SP);
            space.load(at, x, words);
            Label isEven = asm.label("is_even");
            XReg top = asm.pool().x("top");
            asm.andi(top, words, 1);
            asm.beqz(top, isEven);
            asm.lwu(top, x, -Integer.BYTES);
            asm.sd(top, at, 0);
            asm.bind(isEven);
            asm.pool().free(top);
            space.clear(space.after(at, XReg.SP), 1);
            space.square(space.after(at, XReg.SP));
            Integers.shiftAdd(asm, z, words, 3, z);
            Limbs.OWN.convert(asm, space.after(at, XReg.SP), z, words);
            space.wipe();
        }
        asm.j(done);
        asm.bind(plainly);
        asm.mv(at, x);
        ScalarMultiply.multiply(asm, x, words, at, words, z);
        asm.bind(done);
    }
}
