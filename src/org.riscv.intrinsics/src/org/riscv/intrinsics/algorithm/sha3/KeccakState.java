package org.riscv.intrinsics.algorithm.sha3;

import static org.riscv.intrinsics.asm.XReg.SP;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.digest.WordOps;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

import java.util.Arrays;
import java.util.Objects;

/**
 * Keccak's state in 22 registers and 3 words of scratch memory. Four columns stay in registers. The
 * fifth shares six with the work: two of its lanes, its parity, and three temporaries.
 *
 * <p>No lane is moved for π. A row of results goes to where its five inputs were, each in its own
 * column, and after four rounds all are back in their places. The rows go in an order in which the
 * first two take the shared column's lanes from registers, and the last two leave them there. So
 * each of the other three is stored once and loaded once.
 */
final class KeccakState {
    private static final int SIDE = Keccak.SIDE;
    private static final int PERIOD = 4;
    private static final int SHARED = 2;
    private static final int[] ROWS = {0, 1, 3, 2, 4};
    private static final int STORED_ROWS = 3;
    private static final int SLOTS = SIDE + 2;

    private final KernelAssembler asm;
    private final WordOps ops;
    private final int[] rotations = Keccak.rotations();
    private final int slots;
    private final int constantSlot;

    /** At x + 5 y, the register of each lane that has one. */
    private final @Nullable XReg[] lanes = new XReg[Keccak.LANES];

    /** Of the shared column. */
    private final XReg parity;

    private XReg[] temps = {};

    /** Where a copy of the round constants lies above sp, if the rounds are not a loop. */
    private int copiedConstants = -1;

    KeccakState(KernelAssembler asm) {
        this.asm = asm;
        ops = new WordOps(asm, Long.BYTES);
        slots = asm.scratch((SLOTS + 1) * Long.BYTES);
        constantSlot = slot(SLOTS);
        parity = asm.pool().x("parity");
        for (int i = 0; i < lanes.length; i++) {
            lanes[i] = i % SIDE == SHARED && isStored(i / SIDE) ? null : asm.pool().x("lane" + i);
        }
        asm.pool().lendAllToRegions();
    }

    private static boolean isStored(int y) {
        return y != ROWS[STORED_ROWS] && y != ROWS[STORED_ROWS + 1];
    }

    /** Where the shared column's lane of row y may lie. */
    private int slot(int y) {
        return slots + y * Long.BYTES;
    }

    /**
     * The first two rows are stored before their old lanes are loaded, so those have two places by
     * turns.
     */
    private int slot(int y, int round) {
        return slot(y + round % 2 * SIDE);
    }

    private XReg lane(int x, int y) {
        return Objects.requireNonNull(lanes[x % SIDE + SIDE * (y % SIDE)]);
    }

    /** Loads it from the address that stands in scratch memory. */
    void load(int addressSlot) {
        try (Region code = ops.region()) {
            XReg address = code.x("state");
            asm.ld(address, SP, addressSlot);
            asm.li(parity, 0);
            for (int i = 0; i < lanes.length; i++) {
                XReg value = lanes[i] == null ? code.x("lane") : lane(i, i / SIDE);
                asm.ld(value, address, i * Long.BYTES);
                if (lanes[i] == null) {
                    asm.sd(value, SP, slot(i / SIDE));
                }
                if (i % SIDE == SHARED) {
                    asm.xor(parity, parity, value);
                }
            }
        }
    }

    /** Stores it, and wipes its scratch memory. */
    void store(int addressSlot) {
        try (Region code = ops.region()) {
            XReg address = code.x("state");
            asm.ld(address, SP, addressSlot);
            for (int i = 0; i < lanes.length; i++) {
                XReg value = lanes[i] == null ? code.x("lane") : lane(i, i / SIDE);
                if (lanes[i] == null) {
                    asm.ld(value, SP, slot(i / SIDE));
                }
                asm.sd(value, address, i * Long.BYTES);
            }
            for (int i = 0; i < SLOTS; i++) {
                asm.sd(XReg.ZERO, SP, slot(i));
            }
        }
    }

    /** Adds a word, whose register it may overwrite, to lane x + 5 y. */
    void add(Region code, int index, XReg word) {
        if (index % SIDE == SHARED) {
            asm.xor(parity, parity, word);
        }
        XReg lane = lanes[index];
        if (lane == null) {
            XReg old = code.x("lane");
            asm.ld(old, SP, slot(index / SIDE));
            asm.xor(word, word, old);
            asm.sd(word, SP, slot(index / SIDE));
        } else {
            asm.xor(lane, lane, word);
        }
    }

    /** Frees two more registers, until {@link #unpark}. */
    XReg[] park() {
        XReg[] free = new XReg[SIDE - STORED_ROWS];
        for (int i = 0; i < free.length; i++) {
            free[i] = lane(SHARED, ROWS[STORED_ROWS + i]);
            asm.sd(free[i], SP, slot(ROWS[STORED_ROWS + i]));
        }
        return free;
    }

    void unpark() {
        for (int i = STORED_ROWS; i < SIDE; i++) {
            asm.ld(lane(SHARED, ROWS[i]), SP, slot(ROWS[i]));
        }
    }

    /** A last constant of 0 ends the loop. */
    private static Table constants() {
        return Table.ofLongs(
                        "keccak_constants",
                        Arrays.copyOf(Keccak.roundConstants(), Keccak.ROUNDS + 1))
                .definedAs("The round constants of iota: FIPS 202, section 3.2.5.");
    }

    /**
     * Has {@link #permute} write all rounds out. No register is free to point at their constants,
     * so those are copied to scratch memory, which costs what one permutation saves.
     */
    void unroll() {
        copiedConstants = asm.scratch(Keccak.ROUNDS * Long.BYTES);
        XReg table = asm.pool().x("constants");
        asm.la(table, constants());
        try (Region code = ops.region()) {
            for (int round = 0; round < Keccak.ROUNDS; round++) {
                XReg constant = code.x("constant");
                asm.ld(constant, table, round * Long.BYTES);
                asm.sd(constant, SP, copiedConstants + round * Long.BYTES);
            }
        }
        asm.pool().free(table);
    }

    void permute() {
        temps = asm.pool().xs("temp", 3);
        if (copiedConstants < 0) {
            asm.la(temps[0], constants());
            asm.sd(temps[0], SP, constantSlot);
            Label again = asm.here("next_rounds");
            period(0);
            asm.bnez(temps[2], again);
        } else {
            for (int first = 0; first < Keccak.ROUNDS; first += PERIOD) {
                period(first);
            }
        }
        asm.pool().free(temps);
    }

    private void period(int first) {
        try (Region region = ops.region()) {
            for (int round = first; round < first + PERIOD; round++) {
                theta();
                rows(round);
            }
        }
    }

    /**
     * Applies θ to the lanes in registers, and leaves the shared column's effect in the second
     * temporary. A column's parity is needed before its effect is applied, and for both its
     * neighbours. In this order at most four such values are live.
     */
    private void theta() {
        XReg second = temps[0];
        XReg first = temps[1];
        XReg work = temps[2];
        XReg spare = lane(SHARED, ROWS[SIDE - 1]);
        boolean needsSpare = !asm.has(Extension.ZBB);
        if (needsSpare) {
            asm.sd(spare, SP, slot(ROWS[SIDE - 1]));
        }
        sum(second, 2);
        sum(first, 1);
        effect(work, parity, second, spare);
        apply(work, 1);
        sum(work, 3);
        effect(parity, work, parity, spare);
        effect(work, first, work, spare);
        apply(work, 2);
        sum(work, 4);
        apply(parity, 4);
        effect(first, work, first, spare);
        effect(work, second, work, spare);
        apply(work, 3);
        if (needsSpare) {
            asm.ld(spare, SP, slot(ROWS[SIDE - 1]));
        }
        apply(first, 0);
    }

    /** The parity of the column that is so far after the shared one. */
    private void sum(XReg rd, int after) {
        for (int i = 1; i < SIDE; i++) {
            asm.xor(rd, i == 1 ? lane(SHARED + after, ROWS[0]) : rd, lane(SHARED + after, ROWS[i]));
        }
    }

    private void effect(XReg rd, XReg left, XReg right, XReg spare) {
        ops.rotateRight(rd, right, Long.SIZE - 1, spare);
        asm.xor(rd, rd, left);
    }

    private void apply(XReg effect, int after) {
        int x = (SHARED + after) % SIDE;
        for (int y : ROWS) {
            if (after != 0 || !isStored(inputRow(x, y))) {
                XReg lane = lane(x, inputRow(x, y));
                asm.xor(lane, lane, effect);
            }
        }
    }

    /** Where row y's input from column x lies. */
    private static int inputRow(int x, int y) {
        return (x + 2 * y) % SIDE;
    }

    /** ρ, π, χ and ι. The accesses make two runs, around the middle row. */
    private void rows(int round) {
        @Nullable XReg[] next = lanes.clone();
        XReg near = lane(SHARED, ROWS[3]);
        XReg far = lane(SHARED, ROWS[4]);
        XReg effect = temps[1];
        XReg constants = temps[2];
        row(next, ROWS[0], near, parity, temps[0], temps[2], near);
        row(next, ROWS[1], far, temps[0], near, temps[2], far);

        asm.sd(parity, SP, slot(ROWS[0], round + 1));
        asm.sd(temps[0], SP, slot(ROWS[1], round + 1));
        asm.ld(near, SP, slot(inputRow(SHARED, ROWS[2])));
        boolean isLoop = copiedConstants < 0;
        if (isLoop) {
            asm.ld(constants, SP, constantSlot);
        }
        asm.xor(parity, parity, temps[0]);
        asm.xor(near, near, effect);
        row(next, ROWS[2], near, near, far, temps[0], temps[0]);
        asm.xor(parity, parity, near);

        asm.sd(near, SP, slot(ROWS[2]));
        asm.ld(near, SP, slot(inputRow(SHARED, ROWS[3]), round));
        asm.ld(far, SP, slot(inputRow(SHARED, ROWS[4]), round));
        asm.ld(
                temps[0],
                isLoop ? constants : SP,
                (isLoop ? 0 : copiedConstants) + round * Long.BYTES);
        boolean isLast = isLoop && round + 1 == PERIOD;
        if (isLast) {
            asm.addi(constants, constants, PERIOD * Long.BYTES);
            asm.sd(constants, SP, constantSlot);
            asm.ld(constants, constants, 0);
        }
        asm.xor(near, near, effect);
        asm.xor(far, far, effect);
        asm.xor(Objects.requireNonNull(next[0]), Objects.requireNonNull(next[0]), temps[0]);
        row(next, ROWS[3], near, near, temps[1], temps[0], isLast ? temps[0] : temps[2]);
        asm.xor(parity, parity, near);
        row(next, ROWS[4], far, far, temps[0], temps[1], isLast ? temps[1] : temps[2]);
        asm.xor(parity, parity, far);
        System.arraycopy(next, 0, lanes, 0, next.length);
    }

    /**
     * Makes row y. The shared column's lane comes from {@code in}, is rotated into {@code rotated},
     * and ends in {@code out}.
     */
    private void row(@Nullable XReg[] next, int y, XReg in, XReg out, XReg rotated, XReg... terms) {
        XReg[] homes = new XReg[SIDE];
        for (int x = 0; x < SIDE; x++) {
            homes[x] = x == SHARED ? in : lane(x, inputRow(x, y));
            next[x + SIDE * y] = x == SHARED ? lanes[x + SIDE * y] : homes[x];
        }
        XReg[] row = homes.clone();
        row[SHARED] = rotated;
        for (int i = 0; i < SIDE; i++) {
            int to = y == 0 ? i : (SHARED + 3 * y * i) % SIDE;
            int from = (to + 3 * y) % SIDE;
            int amount = rotations[from + SIDE * to];
            if (amount != 0) {
                ops.rotateRight(row[to], homes[from], Long.SIZE - amount, terms[0]);
            }
        }
        asm.xor(out, term(out, row, SHARED), rotated);
        // A lane needs the old value of the one two on, and either value of its neighbour.
        for (int i = 1; i < SIDE; i++) {
            int x = (SHARED + 2 * i) % SIDE;
            asm.xor(row[x], row[x], term(terms[i % terms.length], row, x));
        }
    }

    /** What χ adds to lane x of a row. */
    private XReg term(XReg rd, XReg[] row, int x) {
        XReg neighbour = row[(x + 1) % SIDE];
        if (asm.has(Extension.ZBB)) {
            asm.andn(rd, row[(x + 2) % SIDE], neighbour);
        } else {
            asm.not(rd, neighbour);
            asm.and(rd, rd, row[(x + 2) % SIDE]);
        }
        return rd;
    }
}
