package org.riscv.intrinsics.binding;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.kernel.Contract;

/** Code around a stub's kernel, for a JDK whose C2 passes an argument in another form. */
public interface Conversion {
    /** The stack that it needs, a multiple of 16. */
    int bytes();

    /**
     * Changes the contract's arguments. It may overwrite any other register that a kernel may.
     *
     * @param at where its stack lies above sp
     */
    void before(Assembler asm, Contract contract, int at);

    /** Wipes its stack, and keeps a0. */
    void after(Assembler asm, int at);
}
