package org.riscv.intrinsics.algorithm.ghash;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** Emits the code that hashes one block or more. */
abstract class GhashLoop {
    /** The offset of the high word in the hash and in H: the first half of the block. */
    static final int HIGH = 0;

    static final int LOW = Long.BYTES;

    final KernelAssembler asm;
    final XReg data;
    final XReg length;

    GhashLoop(KernelAssembler asm) {
        this.asm = asm;
        data = asm.argument("data");
        length = asm.argument("length");
    }
}
