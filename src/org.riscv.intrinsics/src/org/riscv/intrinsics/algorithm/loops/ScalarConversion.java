package org.riscv.intrinsics.algorithm.loops;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** Widens or narrows four elements at a time, so that their loads overlap. */
final class ScalarConversion extends Kernel {
    private static final int GROUP = 4;

    private final Loop loop;

    ScalarConversion(Loop loop) {
        super(loop.kernelName("scalar"), loop);
        this.loop = loop;
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg left = asm.pointer("left", asm.argument("length"), -GROUP);
        Label rest = asm.label("rest");
        Label done = asm.label("done");
        asm.bltz(left, rest);
        Label groups = asm.here("groups");
        convert(asm, GROUP, left, rest);
        asm.bgez(left, groups);
        asm.bind(rest);
        asm.addi(left, left, GROUP);
        asm.beqz(left, done);
        Label singles = asm.here("singles");
        convert(asm, 1, left, done);
        asm.bnez(left, singles);
        asm.bind(done);
        if (loop == Loop.COMPRESS) {
            asm.sub(left, asm.argument("length"), left);
            asm.result(left);
        }
    }

    private void convert(KernelAssembler asm, int count, XReg left, Label tooLarge) {
        try (var scope = asm.pool().scope()) {
            XReg data = asm.argument("data");
            XReg out = asm.argument("out");
            XReg[] values = asm.pool().xs("value", count);
            int outBytes = loop == Loop.INFLATE ? Character.BYTES : Byte.BYTES;
            for (int i = 0; i < count; i++) {
                loop.loadElement(asm, values[i], data, i);
            }
            if (loop == Loop.COMPRESS) {
                XReg all = count == 1 ? values[0] : asm.pool().x("all");
                for (int i = 1; i < count; i++) {
                    asm.or(all, i == 1 ? values[0] : all, values[i]);
                }
                asm.bgtu(all, asm.argument("most"), tooLarge);
            }
            try (var region = asm.scheduled()) {
                asm.addi(data, data, count * loop.elementBytes());
                asm.addi(left, left, -count);
                for (int i = 0; i < count; i++) {
                    asm.storeLow(outBytes, values[i], out, i * outBytes);
                }
                asm.addi(out, out, count * outBytes);
            }
        }
    }
}
