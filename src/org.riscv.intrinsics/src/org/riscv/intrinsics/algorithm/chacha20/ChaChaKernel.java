package org.riscv.intrinsics.algorithm.chacha20;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;

import java.util.Set;

/** A kernel that runs {@link ChaChaRounds}, with the instructions that rotate if there are any. */
abstract class ChaChaKernel extends ConstantTimeKernel {
    ChaChaKernel(String name, Contract contract, Extension... needs) {
        super(name, contract, needs);
    }

    @Override
    public final Set<Extension> mayUse() {
        return needs().isEmpty() ? Set.of(Extension.ZBB) : Set.of(Extension.ZBB, Extension.ZVBB);
    }
}
