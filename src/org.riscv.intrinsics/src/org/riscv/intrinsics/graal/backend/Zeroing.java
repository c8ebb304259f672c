package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.asm.Label;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;

/** Zeroes a new array that is too long for Graal's loop of single words. */
final class Zeroing {
    static final int LEAST_BYTES = 64;

    private Zeroing() {}

    /** Takes whole, aligned words, and at least {@link #LEAST_BYTES}. It overwrites t0 to t2. */
    static void emit(Emitter asm, XReg start, XReg bytes) {
        Label next = new Label();
        asm.mv(XReg.T0, start);
        if (asm.has(Extension.V)) {
            VType group = VType.of(Sew.E8, Lmul.M4);
            VReg zeros = VReg.of(0);
            asm.mv(XReg.T1, bytes);
            asm.emit(Op.VSETVLI, XReg.T2, XReg.ZERO, group);
            asm.emit(Op.VMV_V_I, zeros, new Imm(0));
            asm.buffer.bind(next);
            asm.emit(Op.VSETVLI, XReg.T2, XReg.T1, group);
            asm.emit(Op.VSE8_V, zeros, XReg.T0);
            asm.sub(XReg.T1, XReg.T1, XReg.T2);
            asm.add(XReg.T0, XReg.T0, XReg.T2);
            asm.branch(Op.BNE, XReg.T1, XReg.ZERO, next);
            return;
        }
        // The last pass goes over some words again.
        asm.add(XReg.T1, start, bytes);
        asm.addi(XReg.T1, XReg.T1, -LEAST_BYTES);
        asm.buffer.bind(next);
        zero(asm, XReg.T0);
        asm.addi(XReg.T0, XReg.T0, LEAST_BYTES);
        asm.branch(Op.BLTU, XReg.T0, XReg.T1, next);
        zero(asm, XReg.T1);
    }

    private static void zero(Emitter asm, XReg base) {
        for (int at = 0; at < LEAST_BYTES; at += Long.BYTES) {
            asm.sd(XReg.ZERO, base, at);
        }
    }
}
