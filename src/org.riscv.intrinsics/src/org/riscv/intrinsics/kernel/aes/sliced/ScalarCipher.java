package org.riscv.intrinsics.kernel.aes.sliced;

import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.kernel.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.kernel.aes.Rijndael.ROWS;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Interleaver;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.PseudoInstructions;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.List;

/**
 * {@link SlicedCipher} on four blocks in integer registers. In a plane, the bit of row r, column c
 * and block b is number {@code 16r + 4c + b}. MixColumns has a copy for each phase, because
 * rotating rows is one instruction, and rotating columns as well is five.
 */
final class ScalarCipher extends SlicedCipher<XReg> {
    static final int BATCH = PLANES * Long.BYTES;

    private static final int ROW_BITS = 16;
    private static final int COLUMN_BITS = 4;

    /** The first of eight slots for intermediate values, and the slot for a mask. */
    private static final int TEMPORARY = 2 * PLANES;

    private static final int MASK = 3 * PLANES;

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

    /** The constants: a mask for each exchange, then one for each rotation of columns. */
    private static final int FIRST_COLUMNS = EXCHANGES.length;

    private static final int CONSTANTS = FIRST_COLUMNS + COLUMNS - 1;

    private final XReg[] slots = new XReg[Circuit.SLOTS];
    private final XReg[] words = new XReg[PLANES];

    private final ScalarKeys keys;
    private final XReg roundKey;
    private final int constants;
    private final List<XReg> live;
    private final int saved;

    /** The phase whose MixColumns is being emitted. */
    private int phase;

    /** The rounds need every register, so they save and restore those that are {@code live}. */
    ScalarCipher(KernelAssembler asm, ScalarKeys keys, List<XReg> live) {
        super(asm, keys.skew);
        this.keys = keys;
        this.live = live;
        roundKey = asm.pool().x("roundKey");
        for (int plane = 0; plane < PLANES; plane++) {
            slots[plane] = asm.pool().x("plane" + plane);
            words[(plane << 1 | plane >> 2) & (PLANES - 1)] = slots[plane];
        }
        constants = asm.scratch(CONSTANTS * Long.BYTES);
        saved = asm.scratch(live.size() * Long.BYTES);
        copyConstants();
    }

    /** The batch, as little-endian words, before and after {@link #run}. */
    XReg[] words() {
        return words;
    }

    /** Overwrites the keys, and the saved registers, which may include a counter. */
    void wipe() {
        keys.wipe(roundKey);
        for (int i = 0; i < live.size(); i++) {
            asm.sd(XReg.ZERO, SP, saved + i * Long.BYTES);
        }
    }

    void run() {
        try (var _ = asm.pool().scope()) {
            int owned = Circuit.SLOTS - live.size();
            for (int i = PLANES; i < Circuit.SLOTS; i++) {
                String name = "wire" + i;
                slots[i] = i < owned ? asm.pool().x(name) : live.get(i - owned).as(name);
            }
            for (int i = 0; i < live.size(); i++) {
                asm.sd(live.get(i), SP, saved + i * Long.BYTES);
            }
            keys.point(roundKey);
            skewInput();
            asm.comment("transpose into planes");
            for (int[] step : EXCHANGES) {
                exchange(step[0], step[1]);
            }
            runRounds();
            asm.comment("transpose into blocks");
            for (int i = EXCHANGES.length - 1; i >= 0; i--) {
                exchange(EXCHANGES[i][0], EXCHANGES[i][1]);
            }
            for (int i = 0; i < live.size(); i++) {
                asm.ld(live.get(i), SP, saved + i * Long.BYTES);
            }
        }
    }

    /**
     * No register is free to address a table during the rounds, so the constants go on the stack.
     */
    private void copyConstants() {
        long[] values = new long[CONSTANTS];
        for (int bit = 0; bit < EXCHANGES.length; bit++) {
            values[bit] = Bits.alternating(1 << bit);
        }
        for (int count = 1; count < COLUMNS; count++) {
            values[FIRST_COLUMNS + count - 1] =
                    Bits.repeat((1 << (count * COLUMN_BITS)) - 1, ROW_BITS);
        }
        asm.la(roundKey, Table.ofLongs("aes_masks", values));
        Interleaver copies = new Interleaver(asm);
        for (int i = 0; i < CONSTANTS; i++) {
            Interleaver.Chain chain = copies.chain();
            chain.ld(slots[i % PLANES], roundKey, i * Long.BYTES);
            chain.sd(slots[i % PLANES], SP, constants + i * Long.BYTES);
        }
        copies.inLockstep(PLANES);
    }

    private void loadConstant(XReg register, int index) {
        asm.ld(register, SP, constants + index * Long.BYTES);
    }

    /** With 10 or 14 rounds the skew starts at 2: the halves of each block swap their odd rows. */
    private void skewInput() {
        XReg oddRows = slots[PLANES];
        XReg isSkewed = slots[PLANES + 1];
        asm.comment("skew the input, unless there are 12 rounds");
        loadConstant(oddRows, Integer.numberOfTrailingZeros(Byte.SIZE));
        asm.slli(isSkewed, keys.rounds, Long.SIZE - 2);
        asm.not(oddRows, oddRows);
        asm.srai(isSkewed, isSkewed, Long.SIZE - 1);
        asm.and(oddRows, oddRows, isSkewed);
        Interleaver blocks = new Interleaver(asm);
        for (int i = 0; i < PLANES; i += 2) {
            Bits.swap(blocks.chain(), words[i], words[i + 1], 0, oddRows, slots[TEMPORARY + i]);
        }
        blocks.inLockstep(PLANES);
    }

    private void exchange(int wordBit, int positionBit) {
        loadConstant(slots[MASK], positionBit);
        Interleaver pairs = new Interleaver(asm);
        for (int i = 0; i < PLANES; i++) {
            if ((i >> wordBit & 1) == 0) {
                Bits.swap(
                        pairs.chain(),
                        words[i],
                        words[i | 1 << wordBit],
                        1 << positionBit,
                        slots[MASK],
                        slots[TEMPORARY + i]);
            }
        }
        pairs.inLockstep(PLANES);
    }

    @Override
    XReg slot(int index) {
        return slots[index];
    }

    @Override
    void xor(XReg result, XReg left, XReg right) {
        asm.xor(result, left, right);
    }

    @Override
    void and(XReg result, XReg left, XReg right) {
        asm.and(result, left, right);
    }

    @Override
    void addRoundKey() {
        Interleaver planes = new Interleaver(asm);
        for (int plane = 0; plane < PLANES; plane++) {
            Interleaver.Chain chain = planes.chain();
            chain.ld(slots[PLANES + plane], roundKey, keys.offsetOf(plane));
            chain.xor(slots[plane], slots[plane], slots[PLANES + plane]);
        }
        planes.staggered();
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
        for (phase = 0; phase < Skew.PHASES; phase++) {
            if (phase == 2) {
                asm.bind(upper);
            }
            if (phase % 2 == 0) {
                asm.bnez(isOdd, copies[phase + 1]);
            }
            asm.bind(copies[phase]);
            mixColumns();
            asm.j(target);
        }
    }

    @Override
    void rotateAndXor(int source, int rows, int moved, int other, int result) {
        int columns = rows * skew.in(phase) % COLUMNS;
        if (columns > 0) {
            loadConstant(slots[MASK], FIRST_COLUMNS + COLUMNS - columns - 1);
        }
        Interleaver planes = new Interleaver(asm);
        for (int i = 0; i < PLANES; i++) {
            Interleaver.Chain chain = planes.chain();
            if (asm.has(Extension.ZBB)) {
                rotate(
                        chain,
                        slots[moved + i],
                        slots[source + i],
                        rows,
                        columns,
                        slots[TEMPORARY + i]);
            } else {
                rotateByShifts(
                        chain,
                        slots[moved + i],
                        slots[source + i],
                        rows,
                        columns,
                        slots[TEMPORARY + i]);
            }
            chain.xor(slots[result + i], slots[moved + i], slots[other + i]);
        }
        planes.staggered();
    }

    /** The columns that wrap round within their row move one row less. */
    private void rotate(
            PseudoInstructions to, XReg moved, XReg plane, int rows, int columns, XReg wrapped) {
        int distance = rows * ROW_BITS + columns * COLUMN_BITS;
        if (columns == 0) {
            to.rori(moved, plane, distance);
            return;
        }
        to.rori(wrapped, plane, distance - ROW_BITS);
        to.andn(wrapped, wrapped, slots[MASK]);
        to.rori(moved, plane, distance);
        to.and(moved, moved, slots[MASK]);
        to.or(moved, moved, wrapped);
    }

    private void rotateByShifts(
            PseudoInstructions to, XReg moved, XReg plane, int rows, int columns, XReg wrapped) {
        if (columns > 0) {
            to.slli(wrapped, plane, ROW_BITS - columns * COLUMN_BITS);
            to.srli(moved, plane, columns * COLUMN_BITS);
            to.xor(moved, moved, wrapped);
            to.and(moved, moved, slots[MASK]);
            to.xor(moved, moved, wrapped);
        }
        XReg unmoved = columns > 0 ? moved : plane;
        to.slli(wrapped, unmoved, (ROWS - rows) * ROW_BITS);
        to.srli(moved, unmoved, rows * ROW_BITS);
        to.or(moved, moved, wrapped);
    }
}
