package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Extension;

/** A kernel in which no branch and no address depends on keys or data, on any CPU. */
public abstract class ConstantTimeKernel extends Kernel {
    protected ConstantTimeKernel(String name, Contract contract, Extension... needs) {
        super(name, contract, needs);
    }

    @Override
    public final boolean isConstantTime() {
        return true;
    }
}
