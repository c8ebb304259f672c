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

/** Widens or narrows a register group at a time. */
final class VectorConversion extends Kernel {
    private static final VType OF_BYTES = VType.of(Sew.E8, Lmul.M1);
    private static final VType OF_CHARS = VType.of(Sew.E16, Lmul.M2);

    VectorConversion(Loop loop) {
        super(loop.kernelName("v"), loop, Extension.V);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        asm.declareRightAtAnyVlen();
        XReg step = asm.pool().x("step");
        VReg bytes = asm.pool().v("bytes");
        VReg chars = asm.pool().v("chars", Lmul.M2);
        if (contract() == Loop.INFLATE) {
            inflate(asm, step, bytes, chars);
        } else {
            compress(asm, step, bytes, chars);
        }
    }

    private static void inflate(KernelAssembler asm, XReg step, VReg bytes, VReg chars) {
        XReg left = asm.argument("length");
        Label next = asm.here("next");
        try (var region = asm.scheduled(OF_CHARS)) {
            asm.vsetvli(step, left, OF_CHARS);
            asm.vle8(bytes, asm.argument("data"));
            asm.vzext(2, chars, bytes);
            asm.vse16(chars, asm.argument("out"));
            advance(asm, step, left, asm.argument("data"), asm.argument("out"));
        }
        asm.bnez(left, next);
    }

    /** A char that is too large cuts its group short, and makes that the last. */
    private static void compress(KernelAssembler asm, XReg step, VReg bytes, VReg chars) {
        XReg left = asm.argument("length");
        XReg start = asm.pointer("start", asm.argument("out"), 0);
        XReg first = asm.pool().x("first");
        VReg tooLarge = asm.pool().v("tooLarge");
        Label narrow = asm.label("narrow");
        Label next = asm.here("next");
        asm.vsetvli(step, left, OF_CHARS);
        asm.vle16(chars, asm.argument("data"));
        asm.vmsgtu(tooLarge, chars, asm.argument("most"));
        asm.vfirst(first, tooLarge);
        asm.bltz(first, narrow);
        asm.mv(step, first);
        asm.mv(left, first);
        asm.bind(narrow);
        try (var region = asm.scheduled(OF_CHARS)) {
            asm.vsetvli(XReg.ZERO, step, OF_BYTES);
            asm.vnsrl(bytes, chars, 0);
            asm.vse8(bytes, asm.argument("out"));
            advance(asm, step, left, asm.argument("out"), asm.argument("data"));
        }
        asm.bnez(left, next);
        asm.sub(start, asm.argument("out"), start);
        asm.result(start);
    }

    private static void advance(KernelAssembler asm, XReg step, XReg left, XReg bytes, XReg chars) {
        asm.sub(left, left, step);
        asm.add(bytes, bytes, step);
        asm.add(chars, chars, step);
        asm.add(chars, chars, step);
    }
}
