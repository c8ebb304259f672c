package org.riscv.intrinsics.algorithm.poly1305;

import static org.riscv.intrinsics.algorithm.poly1305.Limbs.BITS;
import static org.riscv.intrinsics.algorithm.poly1305.Limbs.COUNT;
import static org.riscv.intrinsics.algorithm.poly1305.PowerTable.COLUMN;
import static org.riscv.intrinsics.algorithm.poly1305.PowerTable.ROW;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * A number modulo 2^130 - 5 in each 32-bit vector lane: five limbs below 2^29 between runs, and
 * five 64-bit columns during one.
 */
record LaneSums(KernelAssembler asm, VReg[] columns, VReg[] limbs, VReg halfPad) {
    /** The vectors of data in a turn of the inner loop. */
    static final int GROUP = 4;

    /**
     * The longest run. A word with its pad bit is below 2^33 and a limb of a power is at most 2^26,
     * so a column stays below {@code 28 * 2^59 + 2^58}. The table's sums stay below 2^32.
     */
    static final int MAX_GROUPS = 7;

    static final VType WORDS = VType.of(Sew.E32, Lmul.M1);

    /** Takes the registers. */
    static LaneSums allocate(KernelAssembler asm) {
        VReg[] columns = asm.pool().vs("column", COUNT, Lmul.M2);
        VReg[] limbs = asm.pool().vs("limbs", COUNT, Lmul.M1);
        return new LaneSums(asm, columns, limbs, asm.pool().v("halfPad"));
    }

    /** Puts the JDK's accumulator in lane 0, and zero in the others. */
    void start(XReg accumulator) {
        Limbs initial = new Limbs(asm);
        VReg spare = asm.pool().v("spare");
        asm.setVl(asm.cpu().vlmax(WORDS), WORDS);
        initial.loadLongs(accumulator);
        asm.vmv(spare, 0);
        asm.vid(halfPad);
        for (int i = 0; i < COUNT; i++) {
            asm.vslide1up(limbs[i], spare, initial.get(i));
        }
        asm.comment("2^31 in the lanes that take a block's last word");
        asm.vsrl(spare, halfPad, 1);
        asm.vand(halfPad, halfPad, spare);
        asm.vsll(halfPad, halfPad, Integer.SIZE - 1);
        asm.pool().free(spare);
        initial.free();
    }

    /** Starts a run: the columns become the limbs times a power in the table. */
    void multiply(XReg column) {
        Limbs power = new Limbs(asm);
        power.loadInts(column, 0, ROW);
        for (int i = 0; i < COUNT; i++) {
            asm.vwmulu(columns[i], limbs[i], power.get(0));
        }
        for (int j = 1; j < COUNT; j++) {
            for (int i = 0; i + j < COUNT; i++) {
                asm.vwmaccu(columns[i + j], power.get(j), limbs[i]);
            }
        }
        for (int j = COUNT - 1; j > 0; j--) {
            Limbs.timesFive(asm, power.get(j));
        }
        for (int j = COUNT - 1; j > 0; j--) {
            for (int i = COUNT - j; i < COUNT; i++) {
                asm.vwmaccu(columns[i + j - COUNT], power.get(j), limbs[i]);
            }
        }
        power.free();
    }

    /**
     * Adds a vector of data for each column before {@code column}, times that column's power, and
     * all their pad bits at once. It advances {@code data} and takes {@code column} down to {@code
     * table}. Each vector is loaded while the one before is multiplied.
     */
    void addRun(XReg data, XReg column, XReg table) {
        Limbs factor = new Limbs(asm);
        VReg[] words = asm.pool().vs("words", 2, Lmul.M1);
        asm.vmv(words[0], halfPad);
        for (int i = 0; i < COUNT; i++) {
            asm.lw(factor.get(i), column, PowerTable.sum(i));
        }
        Label nextGroup = asm.here("next_group");
        asm.addi(column, column, -GROUP * COLUMN);
        for (int next = GROUP - 1; next >= 0; next--) {
            asm.vl1r(words[next % 2], data);
            asm.addi(data, data, asm.cpu().vlenb());
            for (int i = 0; i < COUNT; i++) {
                asm.vwmaccu(columns[i], factor.get(i), words[(next + 1) % 2]);
                asm.lw(factor.get(i), column, next * COLUMN + i * ROW);
            }
        }
        asm.bne(column, table, nextGroup);
        for (int i = 0; i < COUNT; i++) {
            asm.vwmaccu(columns[i], factor.get(i), words[0]);
        }
        asm.pool().free(words);
        factor.free();
    }

    /**
     * Ends a run. Each column is cut in three at once, so that no carry waits for another. It
     * multiplies where it can, since narrowing keeps the K1's one unit for shifts busy.
     */
    void carry() {
        try (var scope = asm.pool().scope()) {
            VReg[] middle = asm.pool().vs("middle", COUNT, Lmul.M1);
            VReg[] top = asm.pool().vs("top", COUNT, Lmul.M1);
            XReg radix = asm.constant("radix", 1 << BITS);
            XReg half = asm.constant("half", Integer.SIZE);
            XReg rest = asm.constant("rest", 1 << (Integer.SIZE - BITS));
            XReg five = asm.constant("five", 5);
            for (int i = 0; i < COUNT; i++) {
                asm.vnsrl(limbs[i], columns[i], 0);
                asm.vnsrl(top[i], columns[i], half);
                asm.vmulhu(middle[i], limbs[i], rest);
                asm.vnmsac(limbs[i], radix, middle[i]);
                asm.vmacc(middle[i], rest, top[i]);
                asm.vsrl(top[i], top[i], 2 * BITS - Integer.SIZE);
                asm.vnmsac(middle[i], radix, top[i]);
            }
            addOneLimbUp(middle, top, five);
            addOneLimbUp(limbs, middle, five);
        }
    }

    /** Brings limbs below 2^29 down to less than 2^26 + 40. */
    void tighten() {
        try (var scope = asm.pool().scope()) {
            VReg[] carries = asm.pool().vs("carry", COUNT, Lmul.M1);
            XReg mask = asm.constant("mask", Limbs.MASK);
            for (int i = 0; i < COUNT; i++) {
                asm.vsrl(carries[i], limbs[i], BITS);
                asm.vand(limbs[i], limbs[i], mask);
            }
            addOneLimbUp(limbs, carries, asm.constant("five", 5));
        }
    }

    private void addOneLimbUp(VReg[] sum, VReg[] carries, XReg five) {
        asm.vmacc(sum[0], five, carries[COUNT - 1]);
        for (int i = 1; i < COUNT; i++) {
            asm.vadd(sum[i], sum[i], carries[i - 1]);
        }
    }

    void load(XReg base, int offset, int stride) {
        XReg address = asm.pool().x("address");
        for (int i = 0; i < COUNT; i++) {
            asm.addi(address, base, offset + i * stride);
            asm.vle32(limbs[i], address);
        }
        asm.pool().free(address);
    }

    void store(XReg base, int offset, int stride) {
        XReg address = asm.pool().x("address");
        for (int i = 0; i < COUNT; i++) {
            asm.addi(address, base, offset + i * stride);
            asm.vse32(limbs[i], address);
        }
        asm.pool().free(address);
    }
}
