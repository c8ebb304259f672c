package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;

/** Clears secrets out of {@link KernelAssembler#scratch} memory. */
public final class Scratch {
    private Scratch() {}

    /**
     * Writes zeros with the vector unit, at any VLEN. It needs a free group of 8 registers and
     * three integer registers, and changes vtype.
     */
    public static void wipe(KernelAssembler asm, int offset, int bytes) {
        VType type = VType.of(Sew.E8, Lmul.M8);
        VReg zeros = asm.pool().v("zeros", Lmul.M8);
        asm.comment("wipe the scratch memory");
        XReg address = asm.pointer("address", XReg.SP, offset);
        XReg left = asm.constant("left", bytes);
        XReg step = asm.pool().x("step");
        asm.vsetvli(XReg.ZERO, left, type);
        asm.vmv(zeros, 0);
        Label loop = asm.here("wipe");
        asm.vsetvli(step, left, type);
        asm.vse8(zeros, address);
        asm.sub(left, left, step);
        asm.add(address, address, step);
        asm.bnez(left, loop);
        asm.pool().free(zeros, address, left, step);
    }
}
