package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;

/** Clears secrets out of {@link KernelAssembler#scratch} memory. */
public final class Scratch {
    private Scratch() {}

    /**
     * Writes zeros with the vector unit. It needs a free group of 8 registers, and changes vtype.
     */
    public static void wipe(KernelAssembler asm, int offset, int bytes) {
        VType type = VType.of(Sew.E8, Lmul.M8);
        int step = Math.min(bytes, asm.cpu().vlmax(type));
        VReg zeros = asm.pool().v("zeros", Lmul.M8);
        XReg address = asm.pool().x("address");
        asm.comment("wipe the scratch memory");
        asm.setVl(step, type);
        asm.vmv(zeros, 0);
        for (int done = 0; done < bytes; done += step) {
            // The last store overlaps the one before it, so that vl can stay.
            asm.addConstant(address, XReg.SP, offset + Math.min(done, bytes - step), address);
            asm.vse8(zeros, address);
        }
        asm.pool().free(zeros);
        asm.pool().free(address);
    }
}
