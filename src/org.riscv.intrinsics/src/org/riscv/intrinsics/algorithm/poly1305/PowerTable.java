package org.riscv.intrinsics.algorithm.poly1305;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * Powers of {@code p = r^blocksPerVector} in scratch memory, as 32-bit limbs. Entry k holds p^k,
 * and then twice the sum of p^0 to p^k. There is an entry -1, whose sum is zero.
 */
final class PowerTable {
    static final int POWER = 0;
    static final int SUM = Limbs.COUNT * Integer.BYTES;
    static final int ENTRY_BYTES = 2 * SUM;

    private PowerTable() {}

    /** The size of entries -1 to {@code highest}. */
    static int bytes(int highest) {
        return (highest + 2) * ENTRY_BYTES;
    }

    /**
     * Fills the entries from entry 0, at {@code table}, to the one that is {@code span} bytes on.
     */
    static void fill(
            KernelAssembler asm, Multiplier r, int blocksPerVector, XReg table, XReg span) {
        try (var _ = asm.pool().scope()) {
            Residue power = Residue.named(asm, "power");
            XReg entry = asm.pool().x("entry");
            Label record = asm.label("record_power");

            asm.comment("tabulate the powers");
            for (int i = 0; i < Limbs.COUNT; i++) {
                asm.sw(XReg.ZERO, table, SUM - ENTRY_BYTES + i * Integer.BYTES);
            }
            power.set(1);
            asm.mv(entry, table);
            asm.j(record);

            Label nextPower = asm.here("next_power");
            asm.addi(entry, entry, ENTRY_BYTES);
            raise(asm, power, r, blocksPerVector);
            asm.bind(record);
            record(asm, power, entry);
            XReg last = asm.pool().x("last");
            asm.add(last, table, span);
            asm.bne(entry, last, nextPower);
        }
    }

    private static void raise(KernelAssembler asm, Residue power, Multiplier r, int times) {
        if (times == 1) {
            power.multiply(r);
            power.reduce();
            return;
        }
        XReg left = asm.constant("left", times);
        Label again = asm.here("times_r");
        raise(asm, power, r, 1);
        asm.addi(left, left, -1);
        asm.bnez(left, again);
        asm.pool().free(left);
    }

    private static void record(KernelAssembler asm, Residue power, XReg entry) {
        Limbs limbs = power.toLimbs();
        XReg[] sums = asm.pool().xs("sum", 2);
        for (int first = 0; first < Limbs.COUNT; first += sums.length) {
            int count = Math.min(sums.length, Limbs.COUNT - first);
            for (int i = 0; i < count; i++) {
                asm.lw(sums[i], entry, SUM - ENTRY_BYTES + (first + i) * Integer.BYTES);
            }
            for (int i = 0; i < count; i++) {
                asm.sw(limbs.get(first + i), entry, POWER + (first + i) * Integer.BYTES);
            }
            for (int i = 0; i < count; i++) {
                Integers.shiftAdd(asm, limbs.get(first + i), limbs.get(first + i), 1, sums[i]);
            }
        }
        for (int i = 0; i < Limbs.COUNT; i++) {
            asm.sw(limbs.get(i), entry, SUM + i * Integer.BYTES);
        }
        asm.pool().free(sums);
        limbs.free();
    }
}
