package org.riscv.intrinsics.algorithm.chacha20;

import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.COUNTER_WORD;
import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.BLOCK_BYTES;
import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.ROTATIONS;
import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.SIDE;
import static org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.WORDS;

import org.riscv.intrinsics.algorithm.chacha20.ChaChaRounds.RoundStep;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.List;

/**
 * Consecutive blocks, one to a lane of 16 vector register groups.
 *
 * <p>Without Zvbb, a rotation left by n is the high half plus the low half of the product with 2^n.
 * That is two instructions for three, and the K1 and the K230 multiply twice as fast as they shift.
 */
final class LaneBlocks {
    private final KernelAssembler asm;
    private final InitialState state;
    private final int ahead;
    private final boolean canRotate;
    private final VReg[] words;
    private final VReg[] unrotated;
    private final VReg[] multipliers;

    /** Takes the registers, for the blocks from the one that is {@code ahead} of the counter. */
    LaneBlocks(InitialState state, Lmul lmul, int ahead) {
        this.asm = state.asm();
        this.state = state;
        this.ahead = ahead;
        this.canRotate = asm.has(Extension.ZVBB);
        this.words = asm.pool().vs("words", WORDS, lmul);
        this.unrotated = asm.pool().vs("unrotated", canRotate ? 0 : SIDE, lmul);
        this.multipliers = asm.pool().vs("multiplier", canRotate ? 0 : ROTATIONS.size(), lmul);
    }

    List<RoundStep> doubleRound() {
        return canRotate ? ChaChaRounds.staggeredDoubleRound() : ChaChaRounds.lockstepDoubleRound();
    }

    /** Copies the state to every lane, each with its own counter. */
    void start() {
        XReg[] initial = asm.pool().xs("initial", SIDE);
        for (int first = 0; first < WORDS; first += SIDE) {
            state.load(initial, first, ahead);
            for (int i = 0; i < SIDE; i++) {
                VReg word = words[first + i];
                if (first + i == COUNTER_WORD) {
                    asm.vid(word);
                    asm.vadd(word, word, initial[i]);
                } else {
                    asm.vmv(word, initial[i]);
                }
            }
        }
        for (int i = 0; i < multipliers.length; i++) {
            asm.li(initial[i], 1 << ROTATIONS.get(i));
        }
        for (int i = 0; i < multipliers.length; i++) {
            asm.vmv(multipliers[i], initial[i]);
        }
        asm.pool().free(initial);
    }

    void emit(RoundStep step) {
        VReg sum = words[step.sum()];
        VReg mixed = words[step.mixed()];
        VReg xored = canRotate ? mixed : unrotated[step.quarter()];
        switch (step.stage()) {
            case ADD -> asm.vadd(sum, sum, words[step.addend()]);
            case XOR -> asm.vxor(xored, mixed, sum);
            case ROTATE -> {
                if (canRotate) {
                    asm.vror(mixed, xored, Integer.SIZE - step.bits());
                } else {
                    asm.vmulhu(mixed, xored, multiplier(step));
                }
            }
            case MERGE -> asm.vmacc(mixed, xored, multiplier(step));
        }
    }

    private VReg multiplier(RoundStep step) {
        return multipliers[ROTATIONS.indexOf(step.bits())];
    }

    /** Adds the state, and stores each lane as a block at its place in a buffer. */
    void finishInto(XReg buffer) {
        // Wide cores store four words of a lane at once; the narrow P670 is quicker word by word.
        boolean narrow = canRotate && asm.cpu().vlen() == Cpu.MIN_VLEN;
        int fields = asm.parameter("wordsPerStore", narrow ? 1 : SIDE, 1, 2, SIDE);
        XReg[] initial = asm.pool().xs("initial", SIDE);
        XReg stride = asm.constant("stride", BLOCK_BYTES);
        XReg address = asm.pool().x("address");
        for (int first = 0; first < WORDS; first += SIDE) {
            addRow(initial, first);
            for (int i = first; i < first + SIDE; i += fields) {
                asm.addi(address, buffer, ahead * BLOCK_BYTES + i * Integer.BYTES);
                if (fields == 1) {
                    asm.vsse(Sew.E32, words[i], address, stride);
                } else {
                    asm.vssseg(fields, Sew.E32, words[i], address, stride);
                }
            }
        }
        asm.pool().free(initial);
        asm.pool().free(stride, address);
    }

    private void addRow(XReg[] initial, int first) {
        state.load(initial, first, ahead);
        for (int i = 0; i < SIDE; i++) {
            asm.vadd(words[first + i], words[first + i], initial[i]);
        }
        if (first == COUNTER_WORD) {
            // There may be no free register, but the first row has been stored.
            VReg lane = words[0].as("lane");
            asm.vid(lane);
            asm.vadd(words[COUNTER_WORD], words[COUNTER_WORD], lane);
        }
    }
}
