package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Message.DATA_ALIGNMENT;
import static org.riscv.intrinsics.algorithm.aes.Message.STATE_ALIGNMENT;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.algorithm.aes.sliced.Nibbles.WORDS;
import static org.riscv.intrinsics.asm.XReg.SP;

import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;

import java.util.List;

/**
 * CBC encryption: fixsliced AES on one block at a time, as {@link Nibbles}. There is a copy of the
 * round for each phase of the {@link Skew}, and the size of the key settles where a block enters.
 *
 * <p>A core that issues two instructions a cycle, in order, finds two in nearly every cycle. Each
 * run of loads and stores stalls it, so a round has one such run.
 */
final class ChainLoop extends SlicedEmitter {
    private final Constants constants = new Constants(asm, "aes_chain_masks", masks());
    private final ChainKeys keys;
    private final XReg roundKey;

    /** The registers of the mode, which {@link #slots} keeps in scratch memory. */
    private final XReg in = asm.argument("in");

    private final XReg end = asm.argument("length").as("end");
    private final XReg toOutput = asm.argument("out").as("toOutput");
    private final XReg chain = asm.argument("chain");
    private final XReg firstKeys;

    /** The odd rows of a block's halves, which trade places to skew it; 0 for 12 rounds. */
    private final XReg skew;

    private final Slots slots;
    private final XReg[] state;
    private final XReg[] doubled;
    private final XReg[] masks;
    private final XReg[] key;
    private final XReg[] term;
    private final XReg[] spare;
    private final XReg cursor;

    /** Emits the slicing of the keys, and takes every register. */
    ChainLoop(Message message) {
        super(message.asm);
        keys = new ChainKeys(message, constants);
        roundKey = asm.pool().x("roundKey");
        firstKeys = asm.pool().x("firstKeys");
        skew = keys.rounds.as("skew");
        asm.add(end, in, message.length);
        asm.sub(toOutput, message.out, in);
        keys.point(firstKeys);
        asm.slli(skew, keys.rounds, Long.SIZE - 2);
        asm.srai(skew, skew, Long.SIZE - 1);
        asm.and(skew, skew, constants.load(roundKey, ~Bits.alternating(Byte.SIZE)));

        slots = new Slots(asm, List.of(in, end, toOutput, chain, firstKeys, skew));
        slots.fill();
        slots.keepLiveNames();
        state = new XReg[] {slots.all[0].as("low"), slots.all[1].as("high")};
        doubled = new XReg[] {slots.all[3].as("doubledLow"), slots.all[4].as("doubledHigh")};
        masks = slots.aliases("mask", Nibbles.STEPS);
        key = slots.aliases("key", WORDS);
        term = slots.aliases("term", WORDS);
        spare = slots.aliases("spare", WORDS);
        cursor = slots.alias("cursor");
    }

    private static long[] masks() {
        return Nibbles.masksAnd(
                Nibbles.LOW_BITS,
                ChainKeys.AFFINE,
                ~Bits.alternating(Byte.SIZE),
                Rows.LOWER_LEFT,
                Rows.ODD,
                Rows.unwrapped(1),
                Rows.unwrapped(2),
                Rows.unwrapped(3));
    }

    void emit() {
        Label block = asm.label("block");
        Label finish = asm.label("last_block");
        constants.load(slots.all[2].as("lowBits"), Nibbles.LOW_BITS);
        loadBlock(state, chain, STATE_ALIGNMENT, spare);
        loadContext();
        asm.j(block);

        Label[] phases = rounds();
        lastRound();
        asm.beq(in, end, finish);
        storeBlock(state, cursor, DATA_ALIGNMENT, spare);

        asm.bind(block);
        addInput();
        asm.bnez(skew, phases[1]);
        asm.j(phases[3]);

        asm.bind(finish);
        storeBlock(state, cursor, DATA_ALIGNMENT, spare);
        slots.load(chain, chain);
        storeBlock(state, chain, STATE_ALIGNMENT, spare);
        keys.wipe();
    }

    /** Runs up to the last S-box, and gives the entry for each phase. */
    private Label[] rounds() {
        Label[] phases = new Label[Skew.PHASES];
        Label more = asm.here("four_rounds");
        mixColumnsAndAddKey(0);
        asm.addi(roundKey, roundKey, -ChainKeys.STRIDE);
        for (int phase = Skew.PHASES - 1; phase >= 0; phase--) {
            phases[phase] = asm.here("phase_" + phase);
            SBoxes.OnNibbles.CIRCUIT.emit(asm, slots.wires);
            if (phase > 0) {
                mixColumnsAndAddKey(phase);
            }
        }
        asm.bne(roundKey, SP, more);
        return phases;
    }

    /** With R to move a column up by one row, MixColumns(a) = e + R(e + a), where e = 2a + RRa. */
    private void mixColumnsAndAddKey(int phase) {
        int columns = Skew.ENCRYPTING.in(phase);
        asm.comment("mix the columns");
        var far = Rows.Rotation.load(constants, 2, 2 * columns % COLUMNS, masks[0]);
        var near = Rows.Rotation.load(constants, 1, columns, masks[1]);
        keys.load(key, roundKey, phase);
        try (var region = asm.scheduled()) {
            for (int i = 0; i < WORDS; i++) {
                XReg e = doubled[i].as("e" + i);
                far.emit(asm, term[i], state[i], spare[i]);
                asm.xor(e, doubled[i], term[i]);
                asm.xor(state[i], state[i], e);
                near.emit(asm, term[i], state[i], spare[i]);
                asm.xor(e, e, key[i]);
                asm.xor(state[i], e, term[i]);
            }
        }
    }

    /** Leaves the ciphertext in the state and its address in the cursor, and steps the input. */
    private void lastRound() {
        asm.comment("the last round mixes no columns");
        keys.load(term, SP, 0);
        slots.load(in, in);
        slots.load(end, end);
        slots.load(toOutput, toOutput);
        slots.load(skew, skew);
        loadContext();
        add(state, term);
        try (var region = asm.scheduled()) {
            Nibbles.toBytes(asm, state, masks, spare[0]);
            asm.add(cursor, in, toOutput);
            asm.addi(in, in, BLOCK);
        }
    }

    private void loadContext() {
        slots.load(roundKey, firstKeys);
        Nibbles.loadMasks(constants, masks);
        keys.loadFirst(key);
    }

    private void addInput() {
        loadBlock(term, in, DATA_ALIGNMENT, spare);
        slots.save(in);
        add(state, term);
        Bits.swap(asm, state[0], state[1], 0, skew, spare[0]);
        Nibbles.fromBytes(asm, state, masks, spare[0]);
        add(state, key);
    }
}
