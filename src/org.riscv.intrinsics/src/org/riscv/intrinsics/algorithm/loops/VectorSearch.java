package org.riscv.intrinsics.algorithm.loops;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** Compares a register group at a time, and asks the mask for its first bit. */
final class VectorSearch extends Kernel {
    private final Loop loop;

    VectorSearch(Loop loop) {
        super(loop.kernelName("v"), loop, Extension.V);
        this.loop = loop;
    }

    @Override
    protected void emit(KernelAssembler asm) {
        asm.declareRightAtAnyVlen();
        // Most strings are short, and an instruction costs as much as its group is large.
        Lmul lmul = Lmul.of(asm.parameter("lmul", 2, 1, 4, 8));
        XReg data = asm.argument("data");
        XReg left = asm.argument("length");
        XReg index = asm.constant("index", 0);
        XReg step = asm.pool().x("step");
        XReg first = asm.pool().x("first");
        VReg hits = asm.pool().v("hits");
        VReg values = asm.pool().v("values", lmul);
        Label found = asm.label("found");
        Label next = asm.here("next");
        asm.vsetvli(step, left, VType.of(loop.elementBytes() == 1 ? Sew.E8 : Sew.E16, lmul));
        loop.loadElements(asm, values, data);
        if (loop == Loop.MISMATCH) {
            VReg theirs = asm.pool().v("theirs", lmul);
            asm.vle8(theirs, asm.argument("other"));
            asm.add(asm.argument("other"), asm.argument("other"), step);
            asm.vmsne(hits, values, theirs);
        } else if (loop == Loop.FIND_NEGATIVE) {
            asm.vmslt(hits, values, XReg.ZERO);
        } else {
            asm.vmseq(hits, values, asm.argument("wanted"));
        }
        asm.sub(left, left, step);
        for (int i = 0; i < loop.elementBytes(); i++) {
            asm.add(data, data, step);
        }
        asm.vfirst(first, hits);
        asm.bgez(first, found);
        asm.add(index, index, step);
        asm.bnez(left, next);
        asm.li(first, 0);
        asm.bind(found);
        asm.add(index, index, first);
        asm.result(index);
    }
}
