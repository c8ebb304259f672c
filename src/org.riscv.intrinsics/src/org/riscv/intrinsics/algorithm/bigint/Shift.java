package org.riscv.intrinsics.algorithm.bigint;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Strips;
import org.riscv.intrinsics.kernel.Unrolled;

import java.util.List;

/**
 * Each result is made of two neighbouring words. In place, a left shift must go up through the
 * array, and a right shift down.
 */
final class Shift extends ConstantTimeKernel {
    private Shift(String name, Contract contract, Extension... needs) {
        super(name, contract, needs);
    }

    static List<Kernel> kernels(String name, Contract contract) {
        return List.of(
                new Shift(name + "-v", contract, Extension.V),
                new Shift(name + "-scalar", contract));
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg to = asm.argument("shifted");
        XReg from = asm.argument("old");
        XReg count = asm.argument("count");
        XReg bits = asm.argument("bits");
        XReg rest = asm.argument("index");
        boolean isLeft = contract().overlap() == Argument.Overlap.ON_DATA;
        Limbs.pastWords(asm, to, rest);
        asm.neg(rest, bits);
        if (!isLeft) {
            Limbs.pastWords(asm, to, count);
            Limbs.pastWords(asm, from, count);
        }
        XReg[] amounts = isLeft ? new XReg[] {bits, rest} : new XReg[] {rest, bits};
        int stride = isLeft ? Integer.BYTES : -Integer.BYTES;
        if (asm.has(Extension.V)) {
            inVectors(asm, to, from, count, amounts, stride);
        } else {
            inWords(asm, to, from, count, amounts, stride);
        }
    }

    private static void inVectors(
            KernelAssembler asm, XReg to, XReg from, XReg count, XReg[] amounts, int stride) {
        Label done = asm.label("done");
        VReg upper = asm.pool().v("upper", Lmul.M4);
        VReg lower = asm.pool().v("lower", Lmul.M4);
        XReg next = asm.pool().x("next");
        asm.beqz(count, done);
        try (Strips strips = new Strips(asm, count, VType.of(Sew.E32, Lmul.M4))) {
            if (stride < 0) {
                strips.advance(stride, from, to);
            }
            asm.addi(next, from, Integer.BYTES);
            asm.vle32(upper, from);
            asm.vle32(lower, next);
            asm.vsll(upper, upper, amounts[0]);
            asm.vsrl(lower, lower, amounts[1]);
            asm.vadd(upper, upper, lower);
            asm.vse32(upper, to);
            if (stride > 0) {
                strips.advance(stride, from, to);
            }
        }
        asm.bind(done);
    }

    private static void inWords(
            KernelAssembler asm, XReg to, XReg from, XReg count, XReg[] amounts, int stride) {
        for (Unrolled loop = new Unrolled(asm, count, 8, 2, 1); loop.next(); ) {
            int first = Math.min(0, stride * loop.width());
            try (Region code = asm.scheduled()) {
                XReg[] words = new XReg[loop.width() + 1];
                for (int i = 0; i < words.length; i++) {
                    words[i] = code.x("word");
                    asm.lw(words[i], from, first + i * Integer.BYTES);
                }
                for (int i = 0; i < loop.width(); i++) {
                    XReg lower = code.x("lower");
                    asm.sllw(words[i], words[i], amounts[0]);
                    asm.srlw(lower, words[i + 1], amounts[1]);
                    asm.or(words[i], words[i], lower);
                    asm.sw(words[i], to, first + i * Integer.BYTES);
                }
                asm.addi(from, from, stride * loop.width());
                asm.addi(to, to, stride * loop.width());
            }
        }
    }
}
