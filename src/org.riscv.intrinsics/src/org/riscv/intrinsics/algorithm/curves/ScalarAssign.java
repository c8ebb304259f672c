package org.riscv.intrinsics.algorithm.curves;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Unrolled;

/** A masked copy, five limbs at a time, as the commonest fields have five or ten. */
final class ScalarAssign extends ConstantTimeKernel {
    ScalarAssign() {
        super("assign-scalar", P256.ASSIGN);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg mask = asm.argument("set");
        XReg target = asm.argument("target");
        XReg source = asm.argument("source");
        asm.neg(mask, mask);
        for (Unrolled loop = new Unrolled(asm, asm.argument("count"), P256.LIMBS, 1);
                loop.next(); ) {
            try (Region code = asm.scheduled()) {
                XReg[] limbs = new XReg[loop.width()];
                for (int i = 0; i < limbs.length; i++) {
                    limbs[i] = code.x("limb");
                    asm.ld(limbs[i], source, i * Long.BYTES);
                }
                for (int i = 0; i < limbs.length; i++) {
                    XReg old = code.x("old");
                    asm.ld(old, target, i * Long.BYTES);
                    asm.xor(limbs[i], limbs[i], old);
                    asm.and(limbs[i], limbs[i], mask);
                    asm.xor(old, old, limbs[i]);
                    asm.sd(old, target, i * Long.BYTES);
                }
                asm.addi(source, source, limbs.length * Long.BYTES);
                asm.addi(target, target, limbs.length * Long.BYTES);
            }
        }
    }
}
