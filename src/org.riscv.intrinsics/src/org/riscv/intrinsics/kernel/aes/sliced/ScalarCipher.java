package org.riscv.intrinsics.kernel.aes.sliced;

import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.kernel.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.kernel.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.kernel.aes.Rijndael.ROWS;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.PseudoInstructions;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Interleaver;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.aes.Rijndael;

import java.util.List;

/**
 * {@link SlicedCipher} on four blocks in integer registers. In a plane, the bit of row r, column c
 * and block b is number {@code 16r + 4c + b}. MixColumns has a copy for each phase, because
 * rotating rows is one instruction, and rotating columns as well is five.
 */
final class ScalarCipher extends SlicedCipher<XReg> {
    static final int BATCH = PLANES * Long.BYTES;

    private static final int BATCH_LOG = Integer.numberOfTrailingZeros(BATCH);
    private static final int ROW_BITS = 16;
    private static final int COLUMN_BITS = 4;

    /** The first of eight slots for intermediate values, and the slot for a mask. */
    private static final int TEMPORARY = 2 * PLANES;

    private static final int MASK = 3 * PLANES;

    /**
     * The transposition. Each step exchanges a bit of a word's number with a bit of the position in
     * the word. The first four send each of column, row, row and column through the same bit of the
     * number.
     */
    private static final int[][] EXCHANGES = {{0, 3}, {0, 4}, {0, 5}, {0, 2}, {1, 0}, {2, 1}};

    /**
     * The constants: a mask for each exchange, then one for each rotation of columns, then two for
     * keys.
     */
    private static final int FIRST_COLUMNS = EXCHANGES.length;

    private static final int FIRST_BLOCK = FIRST_COLUMNS + COLUMNS - 1;
    private static final int AFFINE = FIRST_BLOCK + 1;
    private static final int CONSTANTS = AFFINE + 1;

    private static final int MAX_LIVE = Circuit.SLOTS - 2 * PLANES;

    private final XReg[] slots = new XReg[Circuit.SLOTS];
    private final XReg[] words = new XReg[PLANES];

    /** The stack pointer plus {@link #BATCH} times the rounds that remain. */
    private final XReg roundKey;

    private final int constants;
    private final int saved;
    private final int keys;
    private int phase;

    /** Takes registers for the state, and whole batches of scratch memory, the round keys last. */
    ScalarCipher(KernelAssembler asm, boolean decrypts) {
        super(asm, decrypts);
        roundKey = asm.pool().x("roundKey");
        for (int plane = 0; plane < PLANES; plane++) {
            slots[plane] = asm.pool().x("plane" + plane);
            words[(plane << 1 | plane >> 2) & (PLANES - 1)] = slots[plane];
        }
        constants = asm.scratch(Math.ceilDiv(CONSTANTS + MAX_LIVE, PLANES) * BATCH);
        saved = constants + CONSTANTS * Long.BYTES;
        keys = asm.scratch((Rijndael.MAX_ROUNDS + 1) * BATCH);
        copyConstants();
    }

    /** The batch, as little-endian words, before and after {@link #run}. */
    XReg[] words() {
        return words;
    }

    /** Points a register at the last {@link #BATCH} bytes of scratch memory that are in use. */
    void addressLastKey(XReg address) {
        asm.slli(address, rounds, BATCH_LOG);
        asm.add(address, address, SP);
        asm.addi(address, address, keys);
    }

    /**
     * Runs the cipher. It needs every register, so it saves and restores those that are {@code
     * live}.
     */
    void run(List<XReg> live) {
        try (var _ = asm.pool().scope()) {
            int owned = Circuit.SLOTS - live.size();
            for (int i = PLANES; i < Circuit.SLOTS; i++) {
                String name = "wire" + i;
                slots[i] = i < owned ? asm.pool().x(name) : live.get(i - owned).as(name);
            }
            for (int i = 0; i < live.size(); i++) {
                asm.sd(live.get(i), SP, saved + i * Long.BYTES);
            }
            asm.slli(roundKey, rounds, BATCH_LOG);
            asm.add(roundKey, roundKey, SP);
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
            values[bit] = positionsWithout(bit);
        }
        for (int count = 1; count < COLUMNS; count++) {
            values[FIRST_COLUMNS + count - 1] = repeat((1 << (count * COLUMN_BITS)) - 1, ROW_BITS);
        }
        values[FIRST_BLOCK] = repeat(1, COLUMN_BITS);
        values[AFFINE] = repeat(Rijndael.AFFINE_CONSTANT, Byte.SIZE);
        asm.la(roundKey, Table.ofLongs("aes_masks", values));
        Interleaver copies = new Interleaver(asm);
        for (int i = 0; i < CONSTANTS; i++) {
            Interleaver.Chain chain = copies.chain();
            chain.ld(slots[i % PLANES], roundKey, i * Long.BYTES);
            chain.sd(slots[i % PLANES], SP, constants + i * Long.BYTES);
        }
        copies.inLockstep(PLANES);
    }

    private static long repeat(long value, int bits) {
        return value * Long.divideUnsigned(-1L, (1L << bits) - 1);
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
        asm.slli(isSkewed, rounds, Long.SIZE - 2);
        asm.not(oddRows, oddRows);
        asm.srai(isSkewed, isSkewed, Long.SIZE - 1);
        asm.and(oddRows, oddRows, isSkewed);
        Interleaver blocks = new Interleaver(asm);
        for (int i = 0; i < PLANES; i += 2) {
            swapBits(blocks.chain(), words[i], words[i + 1], 0, oddRows, slots[TEMPORARY + i]);
        }
        blocks.inLockstep(PLANES);
    }

    private void exchange(int wordBit, int positionBit) {
        loadConstant(slots[MASK], positionBit);
        Interleaver pairs = new Interleaver(asm);
        for (int i = 0; i < PLANES; i++) {
            if ((i >> wordBit & 1) == 0) {
                swapBits(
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

    /**
     * Swaps the bits of {@code low} under a mask with those {@code distance} further up in {@code
     * high}.
     */
    private static void swapBits(
            PseudoInstructions to, XReg high, XReg low, int distance, XReg mask, XReg difference) {
        if (distance > 0) {
            to.srli(difference, high, distance);
        }
        to.xor(difference, distance > 0 ? difference : high, low);
        to.and(difference, difference, mask);
        to.xor(low, low, difference);
        if (distance > 0) {
            to.slli(difference, difference, distance);
        }
        to.xor(high, high, difference);
    }

    /**
     * Gathers the even columns in the first word and the odd ones in the second, each row by row.
     */
    @Override
    void readKey(XReg source, XReg order) {
        byte[] orders = new byte[PHASES * BLOCK];
        for (int i = 0; i < orders.length; i++) {
            orders[i] = (byte) keyByte(i / BLOCK, i % BLOCK / COLUMNS, i % COLUMNS);
        }
        try (var _ = asm.pool().scope()) {
            XReg[] bytes = asm.pool().xs("keyByte", COLUMNS);
            asm.la(bytes[0], Table.ofBytes("aes_key_order_" + skew(1), orders));
            asm.slli(order, order, Integer.numberOfTrailingZeros(BLOCK));
            asm.add(order, order, bytes[0]);
            Interleaver gather = new Interleaver(asm);
            for (int i = 0; i < BLOCK; i++) {
                XReg word = slots[i % 2];
                XReg value =
                        i < 2
                                ? word
                                : i % PLANES < COLUMNS ? bytes[i % COLUMNS] : slots[i % PLANES];
                Interleaver.Chain chain = gather.chain();
                chain.lbu(value, order, i);
                chain.add(value, value, source);
                chain.lbu(value, value, 0);
                if (i >= 2) {
                    chain.slli(value, value, i / 2 * Byte.SIZE);
                    chain.or(word, word, value);
                }
            }
            gather.inLockstep(PLANES);
        }
    }

    @Override
    void addAffineConstant() {
        loadConstant(slots[2], AFFINE);
        asm.xor(slots[0], slots[0], slots[2]);
        asm.xor(slots[1], slots[1], slots[2]);
    }

    /**
     * Parts the low nibbles from the high ones, and copies each of their bits to all four blocks.
     */
    @Override
    void storeKey() {
        try (var _ = asm.pool().scope()) {
            XReg mask = asm.pool().x("mask");
            XReg[] bits = asm.pool().xs("bits", 3);
            loadConstant(mask, Integer.numberOfTrailingZeros(COLUMN_BITS));
            asm.slli(roundKey, rounds, BATCH_LOG);
            swapBits(asm, slots[0], slots[1], COLUMN_BITS, mask, bits[0]);
            asm.add(roundKey, roundKey, SP);
            loadConstant(mask, FIRST_BLOCK);
            Interleaver planes = new Interleaver(asm);
            for (int plane = 0; plane < PLANES; plane++) {
                XReg bit = slots[2 + plane % 6];
                XReg shifted = bits[plane % bits.length];
                Interleaver.Chain chain = planes.chain();
                chain.srli(bit, slots[plane / COLUMN_BITS], plane % COLUMN_BITS);
                chain.and(bit, bit, mask);
                chain.slli(shifted, bit, COLUMN_BITS);
                chain.sub(bit, shifted, bit);
                chain.sd(bit, roundKey, keys + plane * Long.BYTES);
            }
            planes.staggered();
        }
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
            chain.ld(slots[PLANES + plane], roundKey, keys + plane * Long.BYTES);
            chain.xor(slots[plane], slots[plane], slots[PLANES + plane]);
        }
        planes.staggered();
    }

    @Override
    void nextRound() {
        asm.addi(roundKey, roundKey, -BATCH);
    }

    @Override
    void branchIfNoRoundsRemain(Label target) {
        asm.beq(roundKey, SP, target);
    }

    @Override
    void mixColumnsAndJump(Label target) {
        XReg isOdd = slots[TEMPORARY];
        XReg isUpper = slots[TEMPORARY + 1];
        Label[] copies = new Label[PHASES];
        for (int i = 0; i < PHASES; i++) {
            copies[i] = asm.label("mix_skew_" + skew(i));
        }
        Label upper = asm.label("upper_phases");
        asm.sub(isOdd, roundKey, SP);
        asm.andi(isUpper, isOdd, 2 * BATCH);
        asm.andi(isOdd, isOdd, BATCH);
        asm.bnez(isUpper, upper);
        for (phase = 0; phase < PHASES; phase++) {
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
        int columns = rows * skew(phase) % COLUMNS;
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
