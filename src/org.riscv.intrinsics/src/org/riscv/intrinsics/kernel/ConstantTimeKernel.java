package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Extension;

/** A kernel that is {@linkplain Kernel#isConstantTime constant-time} on every CPU. */
public abstract class ConstantTimeKernel extends Kernel {
    protected ConstantTimeKernel(String name, Contract contract, Extension... needs) {
        super(name, contract, needs);
    }

    @Override
    public final boolean isConstantTime() {
        return true;
    }
}
