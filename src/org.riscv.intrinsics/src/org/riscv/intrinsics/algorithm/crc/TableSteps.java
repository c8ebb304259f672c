package org.riscv.intrinsics.algorithm.crc;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;

/** Steps by table: four bytes are four independent look-ups, each in a table of its own. */
record TableSteps(Assembler asm, XReg crc, XReg base) implements CrcSteps {
    private static final int TABLE_BYTES = Integer.BYTES << Byte.SIZE;
    private static final int BYTE_MASK = 0xff;

    /** Where the base register points, so that a load's offset reaches all four tables. */
    private static final int BIAS = 3 * TABLE_BYTES / 2;

    static Table constants(Crc kind) {
        return Table.ofInts(kind.prefix + "_slices", kind.byteTables(Integer.BYTES))
                .definedAs(
                        "Four tables. Entry b of table t is b / z^(8 t + 8) modulo P, the"
                                + " checksum's polynomial with its bits reflected.");
    }

    static CrcSteps load(Assembler asm, XReg crc, Table constants) {
        XReg base = asm.pool().x("tables");
        asm.la(base, constants);
        asm.addi(base, base, BIAS);
        return new TableSteps(asm, crc, base);
    }

    /** Sets {@code entry} to {@code base + 4 * (byte number index of value)}. */
    static void addressEntry(Assembler asm, XReg entry, XReg base, XReg value, int index) {
        if (index == 0 && asm.has(Extension.ZBA)) {
            asm.andi(entry, value, BYTE_MASK);
            asm.sh2add(entry, entry, base);
            return;
        }
        if (index == 0) {
            asm.slli(entry, value, 2);
        } else {
            asm.srli(entry, value, index * Byte.SIZE - 2);
        }
        asm.andi(entry, entry, BYTE_MASK << 2);
        asm.add(entry, entry, base);
    }

    @Override
    public void absorb(XReg value, int bytes) {
        if (bytes == 1) {
            asm.xor(value, value, crc);
            addressEntry(asm, value, base, value, 0);
            asm.lwu(value, value, -BIAS);
            asm.srli(crc, crc, Byte.SIZE);
            asm.xor(crc, crc, value);
            return;
        }
        absorbLowHalf(value);
        if (bytes == Long.BYTES) {
            asm.srli(value, value, Integer.SIZE);
            absorbLowHalf(value);
        }
    }

    private void absorbLowHalf(XReg value) {
        XReg[] entry = asm.pool().xs("entry", Integer.BYTES);
        asm.xor(crc, crc, value);
        for (int i = 0; i < entry.length; i++) {
            addressEntry(asm, entry[i], base, crc, i);
        }
        for (int i = 0; i < entry.length; i++) {
            asm.lwu(entry[i], entry[i], (entry.length - 1 - i) * TABLE_BYTES - BIAS);
        }
        asm.xor(entry[0], entry[0], entry[1]);
        asm.xor(entry[2], entry[2], entry[3]);
        asm.xor(crc, entry[0], entry[2]);
        asm.pool().free(entry);
    }
}
