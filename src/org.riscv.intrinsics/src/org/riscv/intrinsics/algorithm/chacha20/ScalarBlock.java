package org.riscv.intrinsics.algorithm.chacha20;

import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.WORDS;

import org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.RoundStep;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** One block in 16 integer registers. */
record ScalarBlock(KernelAssembler asm, InitialState state, XReg[] words) {
    /** Takes the registers. */
    ScalarBlock(InitialState state) {
        this(state.asm(), state, state.asm().pool().xs("word", WORDS));
    }

    /** Starts the block that is {@code ahead} of the counter. */
    void start(int ahead) {
        state.load(words, 0, ahead);
    }

    /** Makes the key stream of the counter's own block, through all 20 rounds. */
    void compute() {
        start(0);
        XReg roundsLeft = asm.constant("roundsLeft", ChaChaRounds.DOUBLE_ROUNDS);
        Label doubleRound = asm.here("double_round");
        asm.addi(roundsLeft, roundsLeft, -1);
        for (RoundStep step : ChaChaRounds.staggeredDoubleRound()) {
            emit(step);
        }
        asm.bnez(roundsLeft, doubleRound);
        asm.pool().free(roundsLeft);
        finish(0);
    }

    void emit(RoundStep step) {
        XReg sum = words[step.sum()];
        XReg mixed = words[step.mixed()];
        switch (step.stage()) {
            case ADD -> asm.addw(sum, sum, words[step.addend()]);
            case XOR -> asm.xor(mixed, mixed, sum);
            case ROTATE -> rotateLeft(mixed, step.bits());
            case MERGE -> throw new IllegalArgumentException("a scalar rotation is one step");
        }
    }

    private void rotateLeft(XReg word, int bits) {
        if (asm.has(Extension.ZBB)) {
            asm.roriw(word, word, Integer.SIZE - bits);
            return;
        }
        XReg wrapped = asm.pool().x("wrapped");
        asm.srliw(wrapped, word, Integer.SIZE - bits);
        asm.slliw(word, word, bits);
        asm.or(word, word, wrapped);
        asm.pool().free(wrapped);
    }

    /** Adds the state to the words, which makes them key stream. */
    private void finish(int ahead) {
        XReg[] initial = asm.pool().xs("initial", Math.min(4, asm.pool().freeIntegerRegisters()));
        int lead = initial.length - 1;
        for (int i = -lead; i < WORDS; i++) {
            if (i + lead < WORDS) {
                state.load(initial[(i + lead) % initial.length], i + lead, ahead);
            }
            if (i >= 0) {
                asm.addw(words[i], words[i], initial[i % initial.length]);
            }
        }
        asm.pool().free(initial);
    }

    /** Finishes the block that is {@code ahead} of the counter, at that place in a buffer. */
    void finishInto(XReg buffer, int ahead) {
        finish(ahead);
        store(buffer, ahead * ChaChaRounds.BLOCK_BYTES);
    }

    void store(XReg base, int offset) {
        for (int i = 0; i < WORDS; i++) {
            asm.sw(words[i], base, offset + i * Integer.BYTES);
        }
    }
}
