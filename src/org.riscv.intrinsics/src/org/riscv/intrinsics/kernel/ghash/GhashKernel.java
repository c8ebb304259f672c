package org.riscv.intrinsics.kernel.ghash;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * A kernel for GHASH. None keeps anything in the spare subkeys: TLS makes a new GHASH for each
 * record, so each algorithm was chosen to need little set-up.
 */
abstract class GhashKernel extends Kernel {
    /** Where the half of a block that comes first, and is read as the high word, is. */
    static final int HIGH = 0;

    static final int LOW = Long.BYTES;

    GhashKernel(String name, Extension... needs) {
        super(name, Contract.GHASH, needs);
    }

    @Override
    public final boolean isConstantTime() {
        return true;
    }

    @Override
    protected final void emit(KernelAssembler asm) {
        Label done = asm.label("done");
        asm.beqz(asm.argument("length"), done);
        hashBlocks(asm);
        asm.bind(done);
    }

    /** Emits the code for one block or more. */
    abstract void hashBlocks(KernelAssembler asm);
}
