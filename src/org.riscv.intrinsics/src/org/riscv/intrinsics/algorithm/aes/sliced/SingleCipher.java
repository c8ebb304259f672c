package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.AFFINE_CONSTANT;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.sliced.Nibbles.WORDS;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.algorithm.aes.RoundKeys;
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
final class SingleCipher extends SlicedEmitter {
    private final Constants constants = new Constants(asm, "aes_block_masks", masks());
    private final XReg roundKey = asm.pool().x("roundKey");
    private final XReg[] planes = asm.pool().xs("plane", PLANES);
    private final boolean decrypts;
    private final XReg firstKey;
    private final XReg finalKey;

    /** The block, as little-endian words, before and after {@link #run}. */
    final XReg[] state = planePair(0);

    /** Holds the saved registers. Nothing of the key or the block goes to scratch memory. */
    final Slots slots;

    /** The rounds need every register, so they save and restore those that are {@code live}. */
    SingleCipher(KernelAssembler asm, AesMode mode, RoundKeys keys, List<XReg> live) {
        super(asm);
        decrypts = mode.decrypts();
        firstKey = decrypts ? keys.last() : keys.first();
        finalKey = decrypts ? keys.first() : keys.last();
        List<XReg> spilled = new ArrayList<>(live);
        spilled.addAll(List.of(firstKey, finalKey));
        slots = new Slots(asm, spilled);
    }

    private static long[] masks() {
        return Nibbles.masksAnd(Nibbles.LOW_BITS, Rows.LOWER_LEFT, Rows.ODD);
    }

    /** The planes of one bit of the two nibbles. Only {@link #run} needs those of bits 1 to 3. */
    XReg[] planePair(int bit) {
        return new XReg[] {planes[bit], planes[Nibbles.BITS + bit]};
    }

    /** Takes one block from the argument {@code in} to {@code out}. */
    void oneBlock() {
        loadBlock(state, asm.argument("in"), Message.DATA_ALIGNMENT, planePair(1));
        asm.pool().free(asm.argument("in"));
        run();
        storeBlock(state, asm.argument("out"), Message.DATA_ALIGNMENT, planePair(1));
    }

    void run() {
        try (var scope = asm.pool().scope()) {
            slots.fill(planes);
            new NibbleRounds().emit();
            slots.restore();
        }
    }

    /** The code of {@link #run}, with the names that the slots have outside the S-box. */
    private final class NibbleRounds {
        private final XReg lowBits = slots.alias("lowBits");
        private final Rows.RowShift rows =
                new Rows.RowShift(decrypts, slots.alias("lowerLeft"), slots.alias("oddRows"));
        private final XReg end = slots.alias("finalKey");
        private final XReg[] masks = slots.aliases("mask", Nibbles.STEPS);
        private final XReg[] key = slots.aliases("keyWord", WORDS);
        private final XReg[] spare = slots.aliases("spare", 2 * WORDS);
        private final XReg[] pairs = slots.aliases("pair", WORDS);
        private final XReg[] term = slots.aliases("term", WORDS);

        void emit() {
            Label last = asm.label("last_round");
            asm.mv(roundKey, firstKey);
            loadKey();
            try (var region = asm.scheduled()) {
                Nibbles.fromBytes(asm, state, masks, spare[0]);
                Nibbles.fromKey(asm, key, masks, spare[1]);
            }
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
            loadBlock(key, roundKey, Integer.BYTES, spare);
        }

        private void substitute() {
            asm.comment("the S-box");
            Nibbles.toPlanes(asm, planes);
            if (decrypts) {
                addAffineConstant();
                SBoxes.Inverse.CIRCUIT.emit(asm, slots.wires);
            } else {
                SBoxes.Forward.CIRCUIT.emit(asm, slots.wires);
                addAffineConstant();
            }
            constants.load(lowBits, Nibbles.LOW_BITS);
            rows.loadMasks(constants);
            slots.load(end, finalKey);
            loadKey();
            Nibbles.fromPlanes(asm, planes, lowBits);
        }

        private void addAffineConstant() {
            for (int plane = 0; plane < PLANES; plane++) {
                if ((AFFINE_CONSTANT >> plane & 1) != 0) {
                    asm.not(planes[plane], planes[plane]);
                }
            }
        }

        private void shiftRowsAndSliceKey() {
            asm.comment("shift the rows, and slice the key");
            try (var region = asm.scheduled()) {
                for (XReg word : state) {
                    rows.emit(asm, word, spare[0], spare[1]);
                }
                Nibbles.fromKey(asm, key, masks, spare[2]);
            }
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
            var rotation = Rows.Rotation.load(constants, count, 0, XReg.ZERO);
            try (var region = asm.scheduled()) {
                for (int i = 0; i < WORDS; i++) {
                    rotation.emit(asm, moved[i], words[i], spare[i]);
                }
            }
        }
    }
}
