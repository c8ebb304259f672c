package org.riscv.intrinsics.algorithm.chacha20;

import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.COUNTER_WORD;
import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.WORDS;

import org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.Step;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** One block in 16 integer registers. */
final class ScalarBlock {
    private final KernelAssembler asm;
    private final XReg state;
    private final XReg counter;
    private final XReg[] words;

    /** Takes the registers. {@code counter} stands in for that word of {@code state}. */
    ScalarBlock(KernelAssembler asm, XReg state, XReg counter) {
        this.asm = asm;
        this.state = state;
        this.counter = counter;
        this.words = asm.pool().xs("word", WORDS);
    }

    XReg word(int index) {
        return words[index];
    }

    /** Starts the block that is {@code ahead} of the counter. */
    void start(int ahead) {
        for (int i = 0; i < WORDS; i++) {
            loadInitial(words[i], i, ahead);
        }
    }

    /** Loads a word of the state of the block that is {@code ahead} of the counter. */
    private void loadInitial(XReg target, int index, int ahead) {
        if (index == COUNTER_WORD) {
            asm.addiw(target, counter, ahead);
        } else {
            asm.lw(target, state, index * Integer.BYTES);
        }
    }

    /** All 20 rounds. */
    void rounds() {
        XReg roundsLeft = asm.pool().x("roundsLeft");
        asm.li(roundsLeft, ChaChaRounds.DOUBLE_ROUNDS);
        Label doubleRound = asm.here("double_round");
        asm.addi(roundsLeft, roundsLeft, -1);
        for (Step step : ChaChaRounds.staggeredDoubleRound()) {
            emit(step);
        }
        asm.bnez(roundsLeft, doubleRound);
        asm.pool().free(roundsLeft);
    }

    void emit(Step step) {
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
    void finish(int ahead) {
        XReg[] initial = asm.pool().xs("initial", Math.min(4, asm.pool().freeIntegerRegisters()));
        int lead = initial.length - 1;
        for (int i = -lead; i < WORDS; i++) {
            if (i + lead < WORDS) {
                loadInitial(initial[(i + lead) % initial.length], i + lead, ahead);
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
