package org.riscv.intrinsics.algorithm.poly1305;

import static org.riscv.intrinsics.algorithm.poly1305.LaneSums.GROUP;
import static org.riscv.intrinsics.algorithm.poly1305.LaneSums.WORDS;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

/**
 * Powers of {@code p = r^blocksPerVector} in scratch memory: a row for each limb, and a column of
 * 32 bits for each power. No limb is much above 2^26. Two more rows have, for each fourth column,
 * twice the sum of the powers before it.
 */
final class PowerTable {
    static final int COLUMN = Integer.BYTES;
    private static final int MAX_LANES = 8;
    static final int ROW =
            (Math.ceilDiv(LaneSums.MAX_GROUPS * GROUP, MAX_LANES) * MAX_LANES + 1) * COLUMN;
    static final int BYTES = (Limbs.COUNT + 2) * ROW;

    private PowerTable() {}

    /** Where a limb of a sum is, from the top of its column. */
    static int sum(int limb) {
        return (Limbs.COUNT + limb / GROUP) * ROW + limb % GROUP * COLUMN;
    }

    /** Fills columns 0 and 1. */
    static void seed(KernelAssembler asm, Multiplier r, int blocksPerVector, XReg table) {
        try (var scope = asm.pool().scope()) {
            Residue power = Residue.named(asm, "power");
            asm.comment("tabulate the powers");
            asm.li(power.h2(), 1);
            for (int i = 0; i < Limbs.COUNT; i++) {
                asm.sw(i == 0 ? power.h2() : XReg.ZERO, table, i * ROW);
            }
            asm.mv(power.h0(), r.low());
            asm.mv(power.h1(), r.high());
            asm.li(power.h2(), 0);
            if (blocksPerVector > 1) {
                int times = blocksPerVector - 1;
                try (var region = times == 1 ? asm.scheduled() : asm.loop("times_r", times, 0)) {
                    power.multiply(r);
                    power.reduce();
                }
            }
            try (var region = asm.scheduled()) {
                Limbs limbs = power.toLimbs();
                for (int i = 0; i < Limbs.COUNT; i++) {
                    asm.sw(limbs.get(i), table, i * ROW + COLUMN);
                }
            }
        }
    }

    /**
     * Fills the columns up to the one that is {@code span} bytes on. The n highest so far, times
     * p^n, give the next n. It changes vl.
     */
    static void extend(KernelAssembler asm, LaneSums powers, XReg table, XReg span) {
        try (var scope = asm.pool().scope()) {
            XReg highest = asm.constant("highest", COLUMN);
            XReg step = asm.pool().x("step");
            XReg column = asm.pool().x("column");
            Label more = asm.here("more_powers");
            asm.li(step, (long) COLUMN * Math.min(MAX_LANES, asm.cpu().vlmax(WORDS)));
            Integers.min(asm, step, highest);
            try (var region = asm.scheduled(WORDS)) {
                asm.srli(column, step, Integer.numberOfTrailingZeros(COLUMN));
                asm.vsetvli(XReg.ZERO, column, WORDS);
                asm.add(column, table, highest);
                asm.sub(column, column, step);
                powers.load(column, COLUMN, ROW);
                asm.add(column, table, step);
                powers.multiply(column);
                powers.carry();
                powers.tighten();
                asm.add(column, table, highest);
                powers.store(column, COLUMN, ROW);
                asm.add(highest, highest, step);
            }
            asm.blt(highest, span, more);
        }
        addUp(asm, table, span);
    }

    private static void addUp(KernelAssembler asm, XReg table, XReg span) {
        try (var scope = asm.pool().scope()) {
            Limbs sums = new Limbs(asm);
            XReg column = asm.pointer("column", table, 0);
            XReg end = asm.pool().x("end");
            asm.add(end, table, span);
            for (XReg sum : sums.limbs()) {
                asm.li(sum, 0);
            }
            Label next = asm.here("add_powers");
            try (Region code = asm.scheduled()) {
                for (int i = 0; i < Limbs.COUNT; i++) {
                    for (int power = 0; power < GROUP; power++) {
                        XReg term = code.x("term");
                        asm.lw(term, column, i * ROW + power * COLUMN);
                        asm.add(sums.get(i), sums.get(i), term);
                    }
                    XReg twice = code.x("twice");
                    asm.slli(twice, sums.get(i), 1);
                    asm.sw(twice, column, GROUP * COLUMN + sum(i));
                }
                asm.addi(column, column, GROUP * COLUMN);
            }
            asm.bne(column, end, next);
        }
    }
}
