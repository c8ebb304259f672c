package org.riscv.intrinsics.algorithm.chacha20;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

/** One block in 16 integer registers. */
final class ScalarBlock extends ChaChaRounds {
    final KernelAssembler asm;
    final XReg[] words;
    private final InitialState state;

    /** Takes the registers. */
    ScalarBlock(InitialState state) {
        this.asm = state.asm();
        this.state = state;
        words = asm.pool().xs("word", WORDS);
    }

    /** Starts the block that is {@code ahead} of the counter. */
    void start(int ahead) {
        state.load(words, 0, ahead);
    }

    /** Makes the key stream of the counter's own block, through all 20 rounds. */
    void compute() {
        start(0);
        try (Region round = asm.loop("double_round", DOUBLE_ROUNDS, 0)) {
            doubleRound(round);
        }
        finish(0);
    }

    @Override
    void addXorRotate(Region code, int a, int b, int d, int bits) {
        asm.addw(words[a], words[a], words[b]);
        asm.xor(words[d], words[d], words[a]);
        if (asm.has(Extension.ZBB)) {
            asm.roriw(words[d], words[d], Integer.SIZE - bits);
        } else {
            XReg wrapped = code.x("wrapped");
            asm.srliw(wrapped, words[d], Integer.SIZE - bits);
            asm.slliw(words[d], words[d], bits);
            asm.or(words[d], words[d], wrapped);
        }
    }

    /** Adds the state to the words, which makes them key stream. */
    private void finish(int ahead) {
        try (Region code = asm.scheduled()) {
            for (int i = 0; i < WORDS; i++) {
                XReg initial = code.x("initial");
                state.load(initial, i, ahead);
                asm.addw(words[i], words[i], initial);
            }
        }
    }

    /** Finishes the block that is {@code ahead} of the counter, at that place in a buffer. */
    void finishInto(XReg buffer, int ahead) {
        try (var region = asm.scheduled()) {
            finish(ahead);
            store(buffer, ahead * BLOCK_BYTES);
        }
    }

    void store(XReg base, int offset) {
        for (int i = 0; i < WORDS; i++) {
            asm.sw(words[i], base, offset + i * Integer.BYTES);
        }
    }
}
