package org.riscv.intrinsics.algorithm.chacha20;

import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.DOUBLE_ROUNDS;

import org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.RoundStep;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.List;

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
        return blocks() * ChaChaRounds.BLOCK_BYTES;
    }

    /** Writes the blocks from the counter on to a buffer that is aligned to 4 bytes. */
    void emit(InitialState state, XReg buffer) {
        KernelAssembler asm = state.asm();
        asm.comment("blocks in vector lanes: " + lanes + ", in integer registers: " + scalarBlocks);
        try (var _ = asm.pool().scope()) {
            if (lanes == 0) {
                ScalarBlock block = new ScalarBlock(state);
                block.compute();
                block.store(buffer, 0);
                return;
            }
            LaneBlocks vector = new LaneBlocks(state, lmul, scalarBlocks);
            asm.setVl(lanes, VType.of(Sew.E32, lmul));
            vector.start();
            try (var _ = asm.pool().scope()) {
                if (scalarBlocks == 0) {
                    vectorRounds(asm, vector);
                } else {
                    mixedRounds(vector, new ScalarBlock(state), buffer);
                }
            }
            vector.finishInto(buffer);
        }
    }

    private static void vectorRounds(KernelAssembler asm, LaneBlocks vector) {
        XReg roundsLeft = asm.constant("roundsLeft", DOUBLE_ROUNDS);
        Label doubleRound = asm.here("double_round");
        for (RoundStep step : vector.doubleRound()) {
            vector.emit(step);
        }
        asm.addi(roundsLeft, roundsLeft, -1);
        asm.bnez(roundsLeft, doubleRound);
    }

    /** Each turn spreads one vector double round evenly over {@code scalarBlocks} scalar ones. */
    private void mixedRounds(LaneBlocks vector, ScalarBlock scalar, XReg buffer) {
        KernelAssembler asm = scalar.asm();
        List<RoundStep> vectorSteps = vector.doubleRound();
        List<RoundStep> scalarSteps = ChaChaRounds.staggeredDoubleRound();
        int scalarTotal = scalarBlocks * scalarSteps.size();
        int scalarDone = 0;
        int vectorDone = 0;
        scalar.start(0);
        XReg roundsLeft = asm.constant("roundsLeft", DOUBLE_ROUNDS);
        Label doubleRound = asm.here("double_round");
        for (int part = 0; part < scalarBlocks; part++) {
            for (RoundStep step : scalarSteps) {
                while (vectorDone * scalarTotal <= scalarDone * vectorSteps.size()) {
                    vector.emit(vectorSteps.get(vectorDone++));
                }
                scalar.emit(step);
                scalarDone++;
            }
            changeScalarBlock(scalar, buffer, roundsLeft, part);
        }
        while (vectorDone < vectorSteps.size()) {
            vector.emit(vectorSteps.get(vectorDone++));
        }
        asm.addi(roundsLeft, roundsLeft, -1);
        asm.bnez(roundsLeft, doubleRound);
        scalar.finishInto(buffer, scalarBlocks - 1);
    }

    /** Goes on to the next scalar block, in the turns where one ends with this part of the loop. */
    private void changeScalarBlock(ScalarBlock scalar, XReg buffer, XReg roundsLeft, int part) {
        KernelAssembler asm = scalar.asm();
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
