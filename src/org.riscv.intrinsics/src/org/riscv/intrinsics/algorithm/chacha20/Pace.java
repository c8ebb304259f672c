package org.riscv.intrinsics.algorithm.chacha20;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * Guesses how much key stream a caller will use. It doesn't say, but the block counter, which is
 * public, tells how far a message has come.
 */
final class Pace {
    /** From this block on, what a call may waste is small beside what the message has cost. */
    private static final int LONG_MESSAGE_BLOCKS = 32;

    private Pace() {}

    /**
     * Branches unless it is worth making as many as {@code blocks}, a power of two. The counter
     * must be a multiple of that. A long message gets there and stays there, whereas a short one
     * that starts at a random counter, as in QUIC's header protection, seldom is.
     */
    static void unlessLongMessage(KernelAssembler asm, XReg counter, int blocks, Label target) {
        XReg early = asm.pool().x("early");
        XReg offBeat = asm.pool().x("offBeat");
        asm.sltiu(early, counter, LONG_MESSAGE_BLOCKS);
        asm.andi(offBeat, counter, blocks - 1);
        asm.or(early, early, offBeat);
        asm.bnez(early, target);
        asm.pool().free(early, offBeat);
    }
}
