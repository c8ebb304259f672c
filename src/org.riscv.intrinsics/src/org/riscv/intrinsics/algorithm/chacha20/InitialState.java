package org.riscv.intrinsics.algorithm.chacha20;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** The kernel's argument {@code state}, with a register that stands in for its block counter. */
record InitialState(KernelAssembler asm, XReg address, XReg counter) {
    static final int COUNTER_OFFSET = ChaCha20.COUNTER_WORD * Integer.BYTES;

    /** From this block on, what a call may waste is small beside what the message has cost. */
    private static final int LONG_MESSAGE_BLOCKS = 32;

    InitialState(KernelAssembler asm) {
        this(asm, asm.argument("state"), asm.pool().x("counter"));
    }

    /** Loads a word of the state of the block that is {@code ahead} of the counter. */
    void load(XReg target, int index, int ahead) {
        if (index == ChaCha20.COUNTER_WORD) {
            asm.addiw(target, counter, ahead);
        } else {
            asm.lw(target, address, index * Integer.BYTES);
        }
    }

    /** Loads consecutive words of that state, from number {@code first} on. */
    void load(XReg[] targets, int first, int ahead) {
        for (int i = 0; i < targets.length; i++) {
            load(targets[i], first + i, ahead);
        }
    }

    /**
     * Branches unless it is worth making as many as {@code blocks}, a power of two. A caller
     * doesn't say how much key stream it will use, but the counter, which is public, tells how far
     * a message has come. It must be a multiple of {@code blocks}. A long message gets there and
     * stays there, whereas a short one that starts at a random counter, as in QUIC's header
     * protection, seldom is.
     */
    void unlessLongMessage(int blocks, Label target) {
        XReg early = asm.pool().x("early");
        XReg offBeat = asm.pool().x("offBeat");
        asm.sltiu(early, counter, LONG_MESSAGE_BLOCKS);
        asm.andi(offBeat, counter, blocks - 1);
        asm.or(early, early, offBeat);
        asm.bnez(early, target);
        asm.pool().free(early, offBeat);
    }
}
