package org.riscv.intrinsics.algorithm.sha2;

import org.riscv.intrinsics.algorithm.digest.Lanes;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

import java.util.Set;

/**
 * SHA-2 with its rounds in integer registers. With V, long input gets its words from {@link Lanes}.
 */
final class Sha2Kernel extends ConstantTimeKernel {
    private final Variant variant;

    Sha2Kernel(String name, Contract contract, Variant variant, Extension... needs) {
        super(name, contract, needs);
        this.variant = variant;
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        new Sha2Rounds(asm, variant).emit(asm.has(Extension.V) ? new Schedule(asm) : null);
    }

    private static final class Schedule extends Lanes {
        private final int[] first = Variant.SHA256.amounts(Variant.Sigma.SMALL_0);
        private final int[] second = Variant.SHA256.amounts(Variant.Sigma.SMALL_1);

        Schedule(KernelAssembler asm) {
            super(asm, Variant.SHA256.shortConstants());
        }

        @Override
        protected int[] rotations() {
            return new int[] {first[0], first[1], second[0], second[1]};
        }

        @Override
        protected void next(Region code, VReg[] window) {
            asm.vadd(window[0], window[0], window[9]);
            asm.vadd(window[0], window[0], sigma(code, window[1], first));
            asm.vadd(window[0], window[0], sigma(code, window[14], second));
        }

        private VReg sigma(Region code, VReg word, int[] amounts) {
            VReg sum = code.v("sigma");
            asm.vsrl(sum, word, amounts[2]);
            for (int i = 0; i < 2; i++) {
                VReg rotated = code.v("rotated");
                rotateRight(rotated, word, amounts[i]);
                asm.vxor(sum, sum, rotated);
            }
            return sum;
        }
    }
}
