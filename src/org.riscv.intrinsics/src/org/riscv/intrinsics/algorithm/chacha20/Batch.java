package org.riscv.intrinsics.algorithm.chacha20;

import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.BLOCK_BYTES;
import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.DOUBLE_ROUNDS;
import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.WORDS;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

/**
 * Blocks of key stream that are made together: one in each vector lane and, in the issue slots that
 * the vector unit leaves, a few more in the integer registers, one after another.
 */
record Batch(Lmul lmul, int lanes, int scalarBlocks) {
    /** One block, without the vector unit. */
    static final Batch SINGLE = new Batch(Lmul.M1, 0, 1);

    /** As many lanes as the groups have, up to a limit. Scalar blocks gain only with Zbb. */
    static Batch filling(Cpu cpu, Lmul lmul, int maxLanes, int scalarBlocks) {
        int lanes = Math.min(cpu.vlmax(VType.of(Sew.E32, lmul)), maxLanes);
        return new Batch(lmul, lanes, cpu.has(Extension.ZBB) ? scalarBlocks : 0);
    }

    int blocks() {
        return lanes + scalarBlocks;
    }

    int bytes() {
        return blocks() * BLOCK_BYTES;
    }

    /** Writes the blocks from the counter on to a buffer, which is aligned to 4 bytes or more. */
    void emit(InitialState state, XReg buffer, int alignment) {
        KernelAssembler asm = state.asm();
        asm.comment("blocks in vector lanes: " + lanes + ", in integer registers: " + scalarBlocks);
        try (var scope = asm.pool().scope()) {
            if (lanes == 0) {
                ScalarBlock block = new ScalarBlock(state);
                block.compute();
                block.store(buffer, 0);
                return;
            }
            LaneBlocks vector = new LaneBlocks(state, lmul, scalarBlocks);
            asm.setVl(lanes, VType.of(Sew.E32, lmul));
            try (var inner = asm.pool().scope()) {
                compute(state, vector, scalarBlocks == 0 ? null : new ScalarBlock(state), buffer);
            }
            vector.store(buffer, alignment);
        }
    }

    /** Each word of the state is loaded once for both kinds of register. */
    private void compute(
            InitialState state, LaneBlocks vector, @Nullable ScalarBlock scalar, XReg buffer) {
        KernelAssembler asm = state.asm();
        try (Region code = asm.scheduled(VType.of(Sew.E32, lmul))) {
            for (int i = 0; i < WORDS; i++) {
                XReg initial = scalar == null ? code.x("initial") : scalar.words[i];
                state.load(initial, i, 0);
                vector.start(code, i, initial);
            }
        }
        if (scalar != null && scalarBlocks > 1) {
            mixedRounds(vector, scalar, buffer);
        } else {
            int overlap =
                    asm.parameter("overlap", asm.has(Extension.ZVBB) ? 0 : 32, 0, 8, 16, 24, 32);
            try (Region round = asm.loop("double_round", DOUBLE_ROUNDS, overlap)) {
                vector.doubleRound(round);
                if (scalar != null) {
                    scalar.doubleRound(round);
                }
            }
        }
        try (Region code = asm.scheduled(VType.of(Sew.E32, lmul))) {
            for (int i = 0; i < WORDS; i++) {
                XReg initial = code.x("initial");
                state.load(initial, i, Math.max(scalarBlocks - 1, 0));
                vector.finish(code, i, initial);
                if (scalar != null) {
                    asm.addw(scalar.words[i], scalar.words[i], initial);
                }
            }
            if (scalar != null) {
                scalar.store(buffer, (scalarBlocks - 1) * BLOCK_BYTES);
            }
        }
    }

    /** Each turn spreads one vector double round evenly over {@code scalarBlocks} scalar ones. */
    private void mixedRounds(LaneBlocks vector, ScalarBlock scalar, XReg buffer) {
        KernelAssembler asm = scalar.asm;
        int quarters = ChaChaRounds.QUARTERS.length;

        XReg roundsLeft = asm.constant("roundsLeft", DOUBLE_ROUNDS);
        Label doubleRound = asm.here("double_round");
        for (int part = 0; part < scalarBlocks; part++) {
            try (Region code = asm.scheduled()) {
                vector.quarterRounds(
                        code, part * quarters / scalarBlocks, (part + 1) * quarters / scalarBlocks);
                scalar.doubleRound(code);
            }
            changeScalarBlock(scalar, buffer, roundsLeft, part);
        }
        asm.addi(roundsLeft, roundsLeft, -1);
        asm.bnez(roundsLeft, doubleRound);
    }

    /** Goes on to the next scalar block, in the turns where one ends with this part of the loop. */
    private void changeScalarBlock(ScalarBlock scalar, XReg buffer, XReg roundsLeft, int part) {
        KernelAssembler asm = scalar.asm;
        for (int next = 1; next < scalarBlocks; next++) {
            int lastRound = next * DOUBLE_ROUNDS - 1;
            if (lastRound % scalarBlocks == part) {
                Label sameBlock = asm.label("same_block");
                XReg turn = asm.constant("turn", DOUBLE_ROUNDS - lastRound / scalarBlocks);
                asm.bne(roundsLeft, turn, sameBlock);
                asm.pool().free(turn);
                scalar.finishInto(buffer, next - 1);
                scalar.start(next);
                asm.bind(sameBlock);
            }
        }
    }
}
