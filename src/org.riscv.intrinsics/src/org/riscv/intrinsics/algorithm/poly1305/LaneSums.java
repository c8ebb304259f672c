package org.riscv.intrinsics.algorithm.poly1305;

import static org.riscv.intrinsics.algorithm.poly1305.Limbs.BITS;
import static org.riscv.intrinsics.algorithm.poly1305.Limbs.COUNT;
import static org.riscv.intrinsics.algorithm.poly1305.PowerTable.ENTRY_BYTES;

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
    /** How many vectors of data one load brings. */
    static final int GROUP = 4;

    /**
     * The longest run. A word with its pad bit is below 2^33 and a limb of a power is at most 2^26,
     * so a column stays below {@code 28 * 2^59 + 2^58}. The table's sums stay below 2^32.
     */
    static final int MAX_GROUPS = 7;

    private static final VType WORDS = VType.of(Sew.E32, Lmul.M1);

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

    /** Starts a run: the columns become the limbs times the power in the table's entry. */
    void multiply(XReg entry) {
        Limbs power = new Limbs(asm);
        power.loadInts(entry, PowerTable.POWER, Integer.BYTES);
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
     * Adds one vector of data for each entry below {@code entry}, times that entry's power, and all
     * their pad bits at once. It advances {@code data} and takes {@code entry} down to {@code
     * table}.
     */
    void addRun(XReg data, XReg entry, XReg table) {
        Limbs factor = new Limbs(asm);
        VReg words = asm.pool().v("words", Lmul.of(GROUP));
        factor.loadInts(entry, PowerTable.SUM - ENTRY_BYTES, Integer.BYTES);
        addProduct(halfPad, factor, entry, -1);

        Label nextGroup = asm.here("next_group");
        asm.vlr(Lmul.of(GROUP), words, data);
        for (int i = 0; i < GROUP; i++) {
            addProduct(words.part(i), factor, entry, -2 - i);
        }
        asm.addi(entry, entry, -GROUP * ENTRY_BYTES);
        asm.addi(data, data, GROUP * asm.cpu().vlenb());
        asm.bne(entry, table, nextGroup);
        asm.pool().free(words);
        factor.free();
    }

    /**
     * Adds {@code words * factor}, and meanwhile loads the next factor, {@code ahead} entries on.
     */
    private void addProduct(VReg words, Limbs factor, XReg entry, int ahead) {
        int nextPower = ahead * ENTRY_BYTES + PowerTable.POWER;
        for (int i = 0; i < COUNT; i++) {
            asm.vwmaccu(columns[i], factor.get(i), words);
            asm.lw(factor.get(i), entry, nextPower + i * Integer.BYTES);
        }
    }

    /** Ends a run. Each column is cut in three at once, so that no carry waits for another. */
    void carry() {
        try (var _ = asm.pool().scope()) {
            VReg[] middle = asm.pool().vs("middle", COUNT, Lmul.M1);
            VReg[] top = asm.pool().vs("top", COUNT, Lmul.M1);
            XReg mask = asm.constant("mask", Limbs.MASK);
            XReg topShift = asm.constant("topShift", 2L * BITS);
            XReg five = asm.constant("five", 5);
            for (int i = 0; i < COUNT; i++) {
                asm.vnsrl(middle[i], columns[i], BITS);
                asm.vnsrl(top[i], columns[i], topShift);
                asm.vnsrl(limbs[i], columns[i], 0);
                asm.vand(middle[i], middle[i], mask);
            }
            addOneLimbUp(middle, top, five);
            for (int i = 0; i < COUNT; i++) {
                asm.vand(limbs[i], limbs[i], mask);
            }
            addOneLimbUp(limbs, middle, five);
        }
    }

    private void addOneLimbUp(VReg[] sum, VReg[] carries, XReg five) {
        asm.vmacc(sum[0], five, carries[COUNT - 1]);
        for (int i = 1; i < COUNT; i++) {
            asm.vadd(sum[i], sum[i], carries[i - 1]);
        }
    }

    /** Stores the five vectors of limbs, one after another, at this offset from sp. */
    void store(int offset) {
        XReg[] addresses = asm.pool().xs("address", COUNT);
        for (int i = 0; i < COUNT; i++) {
            asm.addi(addresses[i], XReg.SP, offset + i * asm.cpu().vlenb());
        }
        for (int i = 0; i < COUNT; i++) {
            asm.vse32(limbs[i], addresses[i]);
        }
        asm.pool().free(addresses);
    }
}
