package org.riscv.intrinsics.kernel.aes.zvk;

import java.util.Set;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

/** A kernel that leaves the rounds to Zvkned, and so uses no tables and no scratch memory. */
abstract class ZvknedKernel extends Kernel {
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

    @Override
    public final boolean isConstantTime() {
        return true;
    }
}
