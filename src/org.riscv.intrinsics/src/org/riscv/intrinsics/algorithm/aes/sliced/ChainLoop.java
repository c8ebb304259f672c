package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.algorithm.aes.sliced.Nibbles.WORDS;
import static org.riscv.intrinsics.asm.XReg.SP;

import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.asm.Interleaver;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.List;

/**
 * CBC encryption: fixsliced AES on one block at a time, as {@link Nibbles}. There is a copy of the
 * round for each phase of the {@link Skew}, and the size of the key settles where a block enters.
 *
 * <p>A core that issues two instructions a cycle, in order, finds two in nearly every cycle. Each
 * run of loads and stores stalls it, so a round has one such run.
 */
final class ChainLoop {
    private static final int DATA_ALIGNMENT = 1;
    private static final int STATE_ALIGNMENT = Integer.BYTES;

    private final KernelAssembler asm;
    private final Constants constants;
    private final ChainKeys keys;
    private final Rows rows;
    private final XReg roundKey;

    /** The registers of the mode. They live in {@link #spills}. */
    private final XReg in;

    private final XReg end;
    private final XReg toOutput;
    private final XReg chain;
    private final XReg firstKeys;

    /** The odd rows of a block's halves, which trade places to skew it; 0 for 12 rounds. */
    private final XReg skew;

    private final Spills spills;
    private final XReg[] slots = new XReg[Circuit.SLOTS];
    private final XReg[] state;
    private final XReg[] doubled;
    private final XReg[] masks;
    private final XReg[] key;
    private final XReg[] term;
    private final XReg[] spare;
    private final XReg cursor;

    /** Emits the slicing of the keys, and takes every register. */
    ChainLoop(KernelAssembler asm, Message message) {
        this.asm = asm;
        rows = new Rows(asm);
        constants = new Constants(asm, "aes_chain_masks", masks());
        keys = new ChainKeys(asm, constants);
        keys.slice(message.keys());
        roundKey = asm.pool().x("roundKey");
        in = message.in();
        end = message.length().as("end");
        toOutput = message.out().as("toOutput");
        chain = message.chain();
        firstKeys = asm.pool().x("firstKeys");
        skew = keys.rounds.as("skew");
        asm.add(end, in, message.length());
        asm.sub(toOutput, message.out(), in);
        keys.point(firstKeys);
        asm.slli(skew, keys.rounds, Long.SIZE - 2);
        asm.srai(skew, skew, Long.SIZE - 1);
        asm.and(skew, skew, constants.load(roundKey, ~Bits.alternating(Byte.SIZE)));

        List<XReg> live = List.of(in, end, toOutput, chain, firstKeys, skew);
        spills = new Spills(asm, live);
        spills.lend(slots, 0);
        state = new XReg[] {slots[0].as("low"), slots[1].as("high")};
        doubled = new XReg[] {slots[3].as("doubledLow"), slots[4].as("doubledHigh")};
        Aliases aliases = new Aliases(slots, live.size());
        masks = aliases.xs("mask", Nibbles.STEPS);
        key = aliases.xs("key", WORDS);
        term = aliases.xs("term", WORDS);
        spare = aliases.xs("spare", WORDS);
        cursor = aliases.x("cursor");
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
        constants.load(slots[2].as("lowBits"), Nibbles.LOW_BITS);
        load(state, chain, STATE_ALIGNMENT);
        loadContext();
        asm.j(block);

        Label[] phases = rounds();
        lastRound();
        asm.beq(in, end, finish);
        store(cursor, DATA_ALIGNMENT);

        asm.bind(block);
        addInput();
        asm.bnez(skew, phases[1]);
        asm.j(phases[3]);

        asm.bind(finish);
        store(cursor, DATA_ALIGNMENT);
        store(spills.load(chain, chain), STATE_ALIGNMENT);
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
            SBoxes.OnNibbles.CIRCUIT.emit(asm, slots);
            if (phase > 0) {
                mixColumnsAndAddKey(phase);
            }
        }
        asm.bne(roundKey, SP, more);
        return phases;
    }

    /** With R to move a column up by one row, MixColumns(a) = e + R(e + a), where e = 2a + RRa. */
    private void mixColumnsAndAddKey(int phase) {
        int near = Skew.ENCRYPTING.in(phase);
        int far = 2 * near % COLUMNS;
        asm.comment("mix the columns");
        if (far > 0) {
            constants.load(masks[0], Rows.unwrapped(far));
        }
        if (near > 0) {
            constants.load(masks[1], Rows.unwrapped(near));
        }
        keys.load(key, roundKey, phase);
        Interleaver words = new Interleaver(asm);
        for (int i = 0; i < WORDS; i++) {
            Interleaver.Chain to = words.chain();
            XReg e = doubled[i].as("e" + i);
            rows.rotate(to, term[i], state[i], 2, far, masks[0], spare[i]);
            to.xor(e, doubled[i], term[i]);
            to.xor(state[i], state[i], e);
            rows.rotate(to, term[i], state[i], 1, near, masks[1], spare[i]);
            to.xor(e, e, key[i]);
            to.xor(state[i], e, term[i]);
        }
        words.inLockstep(WORDS);
    }

    /** Leaves the ciphertext in the state and its address in the cursor, and steps the input. */
    private void lastRound() {
        asm.comment("the last round mixes no columns");
        keys.load(term, SP, 0);
        spills.load(in, in);
        spills.load(end, end);
        spills.load(toOutput, toOutput);
        spills.load(skew, skew);
        loadContext();
        add(term);
        Interleaver both = new Interleaver(asm);
        Nibbles.toBytes(both.chain(), state, masks, spare[0]);
        Interleaver.Chain pointers = both.chain();
        pointers.add(cursor, in, toOutput);
        pointers.addi(in, in, BLOCK);
        both.inLockstep(2);
    }

    private void loadContext() {
        spills.load(roundKey, firstKeys);
        Nibbles.loadMasks(constants, masks);
        keys.loadFirst(key);
    }

    private void addInput() {
        load(term, in, DATA_ALIGNMENT);
        spills.store(in, in);
        add(term);
        Bits.swap(asm, state[0], state[1], 0, skew, spare[0]);
        Nibbles.fromBytes(asm, state, masks, spare[0]);
        add(key);
    }

    private void add(XReg[] words) {
        for (int i = 0; i < WORDS; i++) {
            asm.xor(state[i], state[i], words[i]);
        }
    }

    private void load(XReg[] block, XReg address, int alignment) {
        Halves.load(asm, block, address, alignment, spare);
    }

    private void store(XReg address, int alignment) {
        Halves.store(asm, state, address, alignment, spare);
    }
}
