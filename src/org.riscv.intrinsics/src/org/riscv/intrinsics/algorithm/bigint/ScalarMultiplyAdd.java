package org.riscv.intrinsics.algorithm.bigint;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Unrolled;

/** A word times a word, with two more added, fits a register. */
final class ScalarMultiplyAdd extends ConstantTimeKernel {
    ScalarMultiplyAdd() {
        super("big-multiply-add-scalar", BigIntegers.MULTIPLY_ADD);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg sum = asm.argument("sum");
        XReg x = asm.argument("x");
        XReg count = asm.argument("xLength");
        XReg factor = asm.argument("factor");
        Limbs.pastWords(asm, sum, asm.argument("end"));
        Limbs.pastWords(asm, x, count);
        asm.slli(factor, factor, Integer.SIZE);
        asm.srli(factor, factor, Integer.SIZE);
        asm.result(add(asm, sum, x, count, factor, 8, 2, 1));
    }

    /** It gives the carry in a new register, uses up the count, and moves the pointers down. */
    static XReg add(
            KernelAssembler asm, XReg sum, XReg x, XReg count, XReg factor, int... unrolling) {
        XReg carry = asm.constant("carry", 0);
        for (Unrolled loop = new Unrolled(asm, count, unrolling); loop.next(); ) {
            try (Region code = asm.scheduled()) {
                XReg[] words = new XReg[loop.width()];
                for (int i = 0; i < words.length; i++) {
                    words[i] = code.x("word");
                    asm.lwu(words[i], x, -Integer.BYTES * (i + 1));
                    asm.mul(words[i], words[i], factor);
                }
                for (int i = 0; i < words.length; i++) {
                    XReg old = code.x("old");
                    asm.lwu(old, sum, -Integer.BYTES * (i + 1));
                    asm.add(words[i], words[i], old);
                    asm.add(words[i], words[i], carry);
                    asm.sw(words[i], sum, -Integer.BYTES * (i + 1));
                    asm.srli(carry, words[i], Integer.SIZE);
                }
                asm.addi(x, x, -Integer.BYTES * words.length);
                asm.addi(sum, sum, -Integer.BYTES * words.length);
            }
        }
        return carry;
    }
}
