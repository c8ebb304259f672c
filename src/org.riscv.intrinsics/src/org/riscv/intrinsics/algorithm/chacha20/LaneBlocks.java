package org.riscv.intrinsics.algorithm.chacha20;

import static org.riscv.intrinsics.algorithm.chacha20.ChaCha20.COUNTER_WORD;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

import java.util.List;

/**
 * Consecutive blocks, one to a lane of 16 vector register groups.
 *
 * <p>Without Zvbb, a rotation left by n is the high half plus the low half of the product with 2^n.
 * That is two instructions for three, and the K1 and the K230 multiply twice as fast as they shift.
 */
final class LaneBlocks extends ChaChaRounds {
    private static final List<Integer> ROTATIONS = List.of(16, 12, 8, 7);

    private final KernelAssembler asm;
    private final InitialState state;
    private final int ahead;
    private final boolean canRotate;
    private final VReg[] words;
    private final VReg[] multipliers;

    /** Takes the registers, for the blocks from the one that is {@code ahead} of the counter. */
    LaneBlocks(InitialState state, Lmul lmul, int ahead) {
        this.asm = state.asm();
        this.state = state;
        this.ahead = ahead;
        this.canRotate = asm.has(Extension.ZVBB);
        this.words = asm.pool().vs("words", WORDS, lmul);
        this.multipliers = asm.pool().vs("multiplier", canRotate ? 0 : ROTATIONS.size(), lmul);
    }

    /** Copies a word of the state to every lane. Each lane has a counter of its own. */
    void start(Region code, int index, XReg initial) {
        if (index == COUNTER_WORD) {
            asm.vid(words[index]);
            addFirstCounter(code);
        } else {
            asm.vmv(words[index], initial);
        }
        if (index < multipliers.length) {
            XReg power = code.x("power");
            asm.li(power, 1 << ROTATIONS.get(index));
            asm.vmv(multipliers[index], power);
        }
    }

    /** Adds a word of the state, but for the lanes' own numbers, which {@link #store} adds. */
    void finish(Region code, int index, XReg initial) {
        if (index == COUNTER_WORD) {
            addFirstCounter(code);
        } else {
            asm.vadd(words[index], words[index], initial);
        }
    }

    private void addFirstCounter(Region code) {
        XReg counter = code.x("firstCounter");
        state.load(counter, COUNTER_WORD, ahead);
        asm.vadd(words[COUNTER_WORD], words[COUNTER_WORD], counter);
    }

    @Override
    void addXorRotate(Region code, int a, int b, int d, int bits) {
        asm.vadd(words[a], words[a], words[b]);
        asm.vxor(words[d], words[d], words[a]);
        if (canRotate) {
            asm.vror(words[d], words[d], Integer.SIZE - bits);
        } else {
            VReg wrapped = code.v("wrapped");
            VReg multiplier = multipliers[ROTATIONS.indexOf(bits)];
            asm.vmulhu(wrapped, words[d], multiplier);
            asm.vmadd(words[d], multiplier, wrapped);
        }
    }

    /**
     * Stores each lane as a block, at its place in a buffer. A strided store takes a cycle for each
     * element, so where it can it joins two words as {@code a + b + b * (2^32 - 1)}.
     */
    void store(XReg buffer, int alignment) {
        boolean joins = !canRotate && alignment >= Long.BYTES;
        int step = joins ? 2 : 1;
        VReg[] pairs = asm.pool().vs("pair", joins ? 2 : 0, Lmul.M2);
        try (Region code = asm.scheduled()) {
            XReg stride = code.x("stride");
            XReg ones = code.x("ones");
            asm.li(stride, BLOCK_BYTES);
            if (joins) {
                asm.li(ones, -1);
            }
            for (int i = 0; i < WORDS; i += step) {
                if (i == SIDE) {
                    // There may have been no free register until the first row was stored.
                    VReg lane = words[0].as("lane");
                    asm.vid(lane);
                    asm.vadd(words[COUNTER_WORD], words[COUNTER_WORD], lane);
                }
                XReg address = code.x("address");
                asm.addi(address, buffer, ahead * BLOCK_BYTES + i * Integer.BYTES);
                if (joins) {
                    VReg pair = pairs[i / 2 % 2];
                    asm.vwaddu(pair, words[i], words[i + 1]);
                    asm.vwmaccu(pair, ones, words[i + 1]);
                    asm.vsse(Sew.E64, pair, address, stride);
                } else {
                    asm.vsse(Sew.E32, words[i], address, stride);
                }
            }
        }
    }
}
