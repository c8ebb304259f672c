package org.riscv.intrinsics.algorithm.chacha20;

import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.DOUBLE_ROUNDS;

import org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.Step;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.RegisterPool;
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

    /** Writes the blocks from {@code counter} on to a buffer that is aligned to 4 bytes. */
    void emit(KernelAssembler asm, XReg state, XReg counter, XReg buffer) {
        asm.comment("blocks in vector lanes: " + lanes + ", in integer registers: " + scalarBlocks);
        try (RegisterPool.Scope _ = asm.pool().scope()) {
            if (lanes == 0) {
                ScalarBlock block = new ScalarBlock(asm, state, counter);
                block.start(0);
                block.rounds();
                block.finishInto(buffer, 0);
                return;
            }
            LaneBlocks vector = new LaneBlocks(asm, lmul, state, counter, scalarBlocks);
            asm.setVl(lanes, VType.of(Sew.E32, lmul));
            vector.start();
            try (RegisterPool.Scope _ = asm.pool().scope()) {
                if (scalarBlocks == 0) {
                    vectorRounds(asm, vector);
                } else {
                    mixedRounds(asm, vector, new ScalarBlock(asm, state, counter), buffer);
                }
            }
            vector.finishInto(buffer);
        }
    }

    private static void vectorRounds(KernelAssembler asm, LaneBlocks vector) {
        XReg roundsLeft = asm.pool().x("roundsLeft");
        asm.li(roundsLeft, DOUBLE_ROUNDS);
        Label doubleRound = asm.here("double_round");
        for (Step step : vector.doubleRound()) {
            vector.emit(step);
        }
        asm.addi(roundsLeft, roundsLeft, -1);
        asm.bnez(roundsLeft, doubleRound);
    }

    /** Each turn spreads one vector double round evenly over {@code scalarBlocks} scalar ones. */
    private void mixedRounds(
            KernelAssembler asm, LaneBlocks vector, ScalarBlock scalar, XReg buffer) {
        List<Step> vectorSteps = vector.doubleRound();
        List<Step> scalarSteps = ChaChaRounds.staggeredDoubleRound();
        int scalarTotal = scalarBlocks * scalarSteps.size();
        int scalarDone = 0;
        int vectorDone = 0;
        XReg roundsLeft = asm.pool().x("roundsLeft");
        scalar.start(0);
        asm.li(roundsLeft, DOUBLE_ROUNDS);
        Label doubleRound = asm.here("double_round");
        for (int part = 0; part < scalarBlocks; part++) {
            for (Step step : scalarSteps) {
                while (vectorDone * scalarTotal <= scalarDone * vectorSteps.size()
                        && vectorDone < vectorSteps.size()) {
                    vector.emit(vectorSteps.get(vectorDone++));
                }
                scalar.emit(step);
                scalarDone++;
            }
            changeScalarBlock(asm, scalar, buffer, roundsLeft, part);
        }
        while (vectorDone < vectorSteps.size()) {
            vector.emit(vectorSteps.get(vectorDone++));
        }
        asm.addi(roundsLeft, roundsLeft, -1);
        asm.bnez(roundsLeft, doubleRound);
        scalar.finishInto(buffer, scalarBlocks - 1);
    }

    /** Goes on to the next scalar block, in the turns where one ends with this part of the loop. */
    private void changeScalarBlock(
            KernelAssembler asm, ScalarBlock scalar, XReg buffer, XReg roundsLeft, int part) {
        for (int next = 1; next < scalarBlocks; next++) {
            int lastRound = next * DOUBLE_ROUNDS - 1;
            if (lastRound % scalarBlocks == part) {
                Label sameBlock = asm.label("same_block");
                XReg turn = asm.pool().x("turn");
                asm.li(turn, DOUBLE_ROUNDS - lastRound / scalarBlocks);
                asm.bne(roundsLeft, turn, sameBlock);
                asm.pool().free(turn);
                scalar.finishInto(buffer, next - 1);
                scalar.start(next);
                asm.bind(sameBlock);
            }
        }
    }
}
