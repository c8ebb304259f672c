package org.riscv.intrinsics.kernel.aes.sliced;

import org.riscv.intrinsics.asm.XReg;

/** A cipher that takes its batch of blocks in integer registers. */
interface WordCipher {
    /** The batch, as little-endian words, before and after {@link #run}. */
    XReg[] words();

    /** Encrypts or decrypts the batch. It needs every register that is neither its own nor spilled. */
    void run();

    /** Overwrites all that it has put in scratch memory and that may be secret. */
    void wipe();
}
