package org.riscv.intrinsics.algorithm.aes.zvk;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.Set;

/** A kernel that leaves the rounds to Zvkned, and so uses no tables and no scratch memory. */
abstract class ZvknedKernel extends ConstantTimeKernel {
    ZvknedKernel(String name, Contract contract) {
        super(name, contract, Extension.V, Extension.ZVKNED);
    }

    ZvknedKernel(String name, Contract contract, Extension alsoNeeded) {
        super(name, contract, Extension.V, Extension.ZVKNED, alsoNeeded);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB, Extension.ZVBB);
    }

    /** The same code, a block at a time. */
    @Override
    protected Kernel fallback(Cpu cpu) {
        return this;
    }
}
