package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.asm.XReg.SP;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;

import java.util.ArrayList;
import java.util.List;

/**
 * {@link SlicedCipher} on four blocks in integer registers. A plane is laid out as {@link Rows},
 * with a bit of each nibble for each block. MixColumns has a copy for each phase, because rotating
 * rows is one instruction, and rotating columns as well is five.
 */
final class ScalarCipher extends SlicedCipher {
    static final int BATCH = PLANES * Long.BYTES;

    /** The first of eight slots for intermediate values, and the slot for a mask. */
    private static final int TEMPORARY = 2 * PLANES;

    private static final int MASK = 3 * PLANES;

    private static final int KEYS_IN_FLIGHT = 3;

    /**
     * The transposition. Each step exchanges a bit of a word's number with a bit of the position in
     * the word. In the bits of block b, column c, row r and plane p, highest first:
     *
     * <pre>
     *           word        position
     * blocks:   b1 b0 c1    c0 r1 r0 p2 p1 p0
     * planes:   p1 p0 p2    r1 r0 c1 c0 b1 b0
     * </pre>
     */
    private static final int[][] EXCHANGES = {{0, 3}, {0, 4}, {0, 5}, {0, 2}, {1, 0}, {2, 1}};

    /** The batch, as little-endian words, before and after {@link #run}. */
    final XReg[] words = new XReg[PLANES];

    private final Constants constants = new Constants(asm, "aes_masks", masks());
    private final XReg roundKey = asm.pool().x("roundKey");
    private final XReg[] state = asm.pool().xs("plane", PLANES);
    private final ScalarKeys keys;
    private final Slots registers;
    private final XReg[] slots;

    /** The phase whose MixColumns is being emitted. */
    private int phase;

    /** The rounds need every register, so they save and restore those that are {@code live}. */
    ScalarCipher(ScalarKeys keys, List<XReg> live) {
        super(keys);
        this.keys = keys;
        registers = new Slots(asm, live);
        slots = registers.all;
        for (int plane = 0; plane < PLANES; plane++) {
            words[(plane << 1 | plane >> 2) & (PLANES - 1)] = state[plane];
        }
    }

    /** Overwrites the keys and the saved registers. */
    void wipe() {
        keys.wipe(roundKey);
        registers.wipe();
    }

    void run() {
        try (var scope = asm.pool().scope()) {
            takeRegisters(List.of());
            runRounds();
            returnRegisters();
        }
    }

    /**
     * Saves the live registers, and takes all others from the current scope of the pool.
     *
     * @param shared up to five that only the S-box and MixColumns will overwrite
     */
    void takeRegisters(List<XReg> shared) {
        List<XReg> first = new ArrayList<>(List.of(state));
        first.addAll(List.of(asm.pool().xs("spare", KEYS_IN_FLIGHT)));
        first.addAll(shared);
        registers.fill(first.toArray(new XReg[0]));
    }

    void returnRegisters() {
        registers.restore();
    }

    /** Brings one of the live registers back, between two batches. */
    void reload(XReg live) {
        registers.load(live, live);
    }

    @Override
    void intoPlanes() {
        keys.point(roundKey);
        skewInput();
        asm.comment("transpose into planes");
        for (int[] step : EXCHANGES) {
            exchange(step[0], step[1]);
        }
    }

    @Override
    void intoBlocks() {
        asm.comment("transpose into blocks");
        for (int i = EXCHANGES.length - 1; i >= 0; i--) {
            exchange(EXCHANGES[i][0], EXCHANGES[i][1]);
        }
    }

    /** A mask for each exchange, then one for each rotation of columns. */
    private static long[] masks() {
        long[] masks = new long[EXCHANGES.length + COLUMNS - 1];
        for (int bit = 0; bit < EXCHANGES.length; bit++) {
            masks[bit] = Bits.alternating(1 << bit);
        }
        for (int columns = 1; columns < COLUMNS; columns++) {
            masks[EXCHANGES.length + columns - 1] = Rows.unwrapped(columns);
        }
        return masks;
    }

    /** With 10 or 14 rounds the skew starts at 2: the halves of each block swap their odd rows. */
    private void skewInput() {
        XReg oddRows = slots[PLANES];
        XReg isSkewed = slots[PLANES + 1];
        asm.comment("skew the input, unless there are 12 rounds");
        constants.load(oddRows, Bits.alternating(Byte.SIZE));
        asm.slli(isSkewed, keys.rounds, Long.SIZE - 2);
        asm.not(oddRows, oddRows);
        asm.srai(isSkewed, isSkewed, Long.SIZE - 1);
        asm.and(oddRows, oddRows, isSkewed);
        try (var region = asm.scheduled()) {
            for (int i = 0; i < PLANES; i += 2) {
                Bits.swap(asm, words[i], words[i + 1], 0, oddRows, slots[TEMPORARY + i]);
            }
        }
    }

    private void exchange(int wordBit, int positionBit) {
        int distance = 1 << positionBit;
        XReg mask = constants.load(slots[MASK], Bits.alternating(distance));
        try (var region = asm.scheduled()) {
            for (int i = 0; i < PLANES; i++) {
                if ((i >> wordBit & 1) == 0) {
                    XReg other = words[i | 1 << wordBit];
                    Bits.swap(asm, words[i], other, distance, mask, slots[TEMPORARY + i]);
                }
            }
        }
    }

    @Override
    void emit(Circuit.LogicGate gate) {
        gate.emit(asm, registers.wires);
    }

    @Override
    void addRoundKey() {
        try (var region = asm.scheduled()) {
            for (int plane = 0; plane < PLANES; plane++) {
                XReg key = slots[PLANES + plane % KEYS_IN_FLIGHT];
                asm.ld(key, roundKey, keys.offsetOf(plane));
                asm.xor(slots[plane], slots[plane], key);
            }
        }
    }

    @Override
    void nextRound() {
        asm.addi(roundKey, roundKey, -ScalarKeys.STRIDE);
    }

    @Override
    void branchIfNoRoundsRemain(Label target) {
        asm.beq(roundKey, SP, target);
    }

    @Override
    void mixColumnsAndJump(Label target) {
        XReg isOdd = slots[TEMPORARY];
        XReg isUpper = slots[TEMPORARY + 1];
        Label[] copies = new Label[Skew.PHASES];
        for (int i = 0; i < Skew.PHASES; i++) {
            copies[i] = asm.label("mix_skew_" + skew.in(i));
        }
        Label upper = asm.label("upper_phases");
        asm.sub(isOdd, roundKey, SP);
        asm.andi(isUpper, isOdd, 2 * ScalarKeys.STRIDE);
        asm.andi(isOdd, isOdd, ScalarKeys.STRIDE);
        asm.bnez(isUpper, upper);
        for (int i = 0; i < Skew.PHASES; i++) {
            if (i == 2) {
                asm.bind(upper);
            }
            if (i % 2 == 0) {
                asm.bnez(isOdd, copies[i + 1]);
            }
            asm.bind(copies[i]);
            mixColumns(i);
            asm.j(target);
        }
    }

    /** Gives the label to which it branches in phases 2 and 3. */
    Label branchIfUpperPhase() {
        Label upper = asm.label("upper_phase");
        XReg isUpper = slots[TEMPORARY];
        asm.sub(isUpper, roundKey, SP);
        asm.andi(isUpper, isUpper, 2 * ScalarKeys.STRIDE);
        asm.bnez(isUpper, upper);
        return upper;
    }

    void mixColumns(int inPhase) {
        phase = inPhase;
        mixColumns();
    }

    @Override
    void rotateAndXor(int source, int count, int moved, int other, int result) {
        int columns = count * skew.in(phase) % COLUMNS;
        var rotation = Rows.Rotation.load(constants, count, columns, slots[MASK]);
        try (var region = asm.scheduled()) {
            for (int i = 0; i < PLANES; i++) {
                rotation.emit(asm, slots[moved + i], slots[source + i], slots[TEMPORARY + i]);
                asm.xor(slots[result + i], slots[moved + i], slots[other + i]);
            }
        }
    }
}
