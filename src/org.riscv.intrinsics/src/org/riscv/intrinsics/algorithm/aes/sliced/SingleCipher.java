package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.AFFINE_CONSTANT;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.sliced.Nibbles.WORDS;
import static org.riscv.intrinsics.algorithm.aes.sliced.SlicedCipher.PLANES;

import org.riscv.intrinsics.algorithm.aes.RoundKeys;
import org.riscv.intrinsics.asm.Interleaver;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.ArrayList;
import java.util.List;

/**
 * Bitsliced AES on one block, as {@link Nibbles}, for input too short to repay slicing the keys
 * beforehand. Each round slices its own key, straight from the forward schedule.
 *
 * <pre>
 * add the first key
 * repeat:
 *     SubBytes, ShiftRows, slice the next key
 *     encrypting: MixColumns unless that key is the last, and add the key
 *     decrypting: add the key, and InvMixColumns unless it was the last
 * </pre>
 */
final class SingleCipher {
    private final KernelAssembler asm;
    private final boolean decrypts;
    private final XReg firstKey;
    private final XReg finalKey;
    private final Rows rows;
    private final Constants constants;
    private final Spills spills;
    private final XReg roundKey;
    private final XReg[] slots = new XReg[Circuit.SLOTS];
    private final XReg[] state;

    /** The rounds need every register, so they save and restore those that are {@code live}. */
    SingleCipher(KernelAssembler asm, boolean decrypts, RoundKeys keys, List<XReg> live) {
        this.asm = asm;
        this.decrypts = decrypts;
        firstKey = decrypts ? keys.last() : keys.first();
        finalKey = decrypts ? keys.first() : keys.last();
        rows = new Rows(asm);
        constants =
                new Constants(
                        asm,
                        "aes_block_masks",
                        Nibbles.masksAnd(Nibbles.LOW_BITS, Rows.LOWER_LEFT, Rows.ODD));
        List<XReg> spilled = new ArrayList<>(live);
        spilled.add(firstKey);
        spilled.add(finalKey);
        spills = new Spills(asm, spilled);
        roundKey = asm.pool().x("roundKey");
        for (int plane = 0; plane < PLANES; plane++) {
            slots[plane] = asm.pool().x("plane" + plane);
        }
        state = new XReg[] {slots[0], slots[Nibbles.BITS]};
    }

    /** The block, as little-endian words, before and after {@link #run}. */
    XReg[] words() {
        return state;
    }

    /** One of three pairs of registers that only {@link #run} needs. */
    XReg[] spare(int pair) {
        return new XReg[] {slots[1 + pair], slots[Nibbles.BITS + 1 + pair]};
    }

    /** Overwrites the saved registers. Nothing of the key or the block goes to scratch memory. */
    void wipe() {
        spills.wipe();
    }

    void run() {
        try (var _ = asm.pool().scope()) {
            spills.lend(slots, PLANES);
            new Run().emit();
            spills.restore();
        }
    }

    /** The code of {@link #run}, with the names that the slots have outside the S-box. */
    private final class Run {
        private final Aliases aliases = new Aliases(slots, 0);
        private final XReg lowBits = aliases.x("lowBits");
        private final XReg lowerLeft = aliases.x("lowerLeft");
        private final XReg odd = aliases.x("oddRows");
        private final XReg end = aliases.x("finalKey");
        private final XReg[] masks = aliases.xs("mask", Nibbles.STEPS);
        private final XReg[] key = aliases.xs("key", WORDS);
        private final XReg[] spare = aliases.xs("spare", 2 * WORDS);
        private final XReg[] pairs = aliases.xs("pair", WORDS);
        private final XReg[] term = aliases.xs("term", WORDS);

        void emit() {
            Label last = asm.label("last_round");
            asm.mv(roundKey, firstKey);
            loadKey();
            Interleaver both = new Interleaver(asm);
            Nibbles.fromBytes(both.chain(), state, masks, spare[0]);
            Nibbles.fromKey(both.chain(), key, masks, spare[1]);
            both.inLockstep(2);
            add(state, key);

            Label round = asm.here("round");
            asm.addi(roundKey, roundKey, decrypts ? -BLOCK : BLOCK);
            substitute();
            shiftRowsAndSliceKey();
            if (decrypts) {
                add(state, key);
                asm.beq(roundKey, end, last);
                inverseMixColumns();
                asm.j(round);
                asm.bind(last);
            } else {
                asm.beq(roundKey, end, last);
                mixColumns();
                asm.bind(last);
                add(state, key);
                asm.bne(roundKey, end, round);
            }
            Nibbles.toBytes(asm, state, masks, spare[0]);
        }

        private void loadKey() {
            Nibbles.loadMasks(constants, masks);
            Halves.load(asm, key, roundKey, Integer.BYTES, spare);
        }

        private void substitute() {
            asm.comment("the S-box");
            Nibbles.toPlanes(asm, slots);
            if (decrypts) {
                addAffineConstant();
                SBoxes.Inverse.CIRCUIT.emit(asm, slots);
            } else {
                SBoxes.Forward.CIRCUIT.emit(asm, slots);
                addAffineConstant();
            }
            constants.load(lowBits, Nibbles.LOW_BITS);
            constants.load(lowerLeft, Rows.LOWER_LEFT);
            constants.load(odd, Rows.ODD);
            spills.load(end, finalKey);
            loadKey();
            Nibbles.fromPlanes(asm, slots, lowBits);
        }

        private void addAffineConstant() {
            for (int plane = 0; plane < PLANES; plane++) {
                if ((AFFINE_CONSTANT >> plane & 1) != 0) {
                    asm.not(slots[plane], slots[plane]);
                }
            }
        }

        private void shiftRowsAndSliceKey() {
            asm.comment("shift the rows, and slice the key");
            Interleaver both = new Interleaver(asm);
            Interleaver.Chain shifts = both.chain();
            for (XReg word : state) {
                Rows.shift(shifts, word, decrypts, lowerLeft, odd, spare[0], spare[1]);
            }
            Nibbles.fromKey(both.chain(), key, masks, spare[2]);
            both.inLockstep(2);
        }

        /** By the formula of {@link SlicedCipher#mixColumns}, whose c is {@link #pairs}. */
        private void mixColumns() {
            asm.comment("mix the columns");
            sumPairs();
            rotate(state, pairs, 2);
            add(state, term);
            Nibbles.twice(asm, term, pairs, lowBits, spare);
            add(state, term);
        }

        private void inverseMixColumns() {
            asm.comment("unmix the columns");
            sumPairs();
            Nibbles.twice(asm, term, pairs, lowBits, spare);
            add(state, term);
            Nibbles.twice(asm, term, state, lowBits, spare);
            Nibbles.twice(asm, term, term, lowBits, spare);
            add(pairs, term);
            rotate(term, pairs, 2);
            add(state, pairs);
            add(state, term);
        }

        /** Adds each row to the next, which it leaves in {@link #term}. */
        private void sumPairs() {
            rotate(term, state, 1);
            for (int i = 0; i < WORDS; i++) {
                asm.xor(pairs[i], state[i], term[i]);
            }
        }

        private void rotate(XReg[] moved, XReg[] words, int count) {
            Interleaver both = new Interleaver(asm);
            for (int i = 0; i < WORDS; i++) {
                rows.rotate(both.chain(), moved[i], words[i], count, 0, XReg.ZERO, spare[i]);
            }
            both.inLockstep(WORDS);
        }

        private void add(XReg[] sum, XReg[] words) {
            for (int i = 0; i < WORDS; i++) {
                asm.xor(sum[i], sum[i], words[i]);
            }
        }
    }
}
