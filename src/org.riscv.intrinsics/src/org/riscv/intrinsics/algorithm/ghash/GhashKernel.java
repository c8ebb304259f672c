package org.riscv.intrinsics.algorithm.ghash;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * A kernel for GHASH. None keeps anything in the spare subkeys: TLS makes a new GHASH for each
 * record, so each algorithm was chosen to need little set-up.
 */
abstract class GhashKernel extends ConstantTimeKernel {
    /** The offset of the high word in the hash and in H: the first half of the block. */
    static final int HIGH = 0;

    static final int LOW = Long.BYTES;

    GhashKernel(String name, Extension... needs) {
        super(name, Ghash.ABSORB, needs);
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
