package org.riscv.intrinsics.algorithm.crc;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.Set;

/**
 * CRC-32 of one byte: {@code table[(crc ^ value) & 0xff] ^ crc >>> 8}. The contract's two
 * inversions are folded into the table.
 */
public final class Crc32Byte extends Kernel {
    public Crc32Byte() {
        super("crc32-byte", Crc32.UPDATE_BYTE);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBA);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg crc = asm.argument("crc");
        XReg value = asm.argument("value");
        XReg table = asm.pool().x("table");
        asm.la(table, invertedTable());
        asm.xor(value, value, crc);
        TableSteps.addressEntry(asm, value, table, value, 0);
        asm.lw(value, value, 0);
        asm.srliw(crc, crc, Byte.SIZE);
        asm.xor(crc, crc, value);
        asm.result(crc);
    }

    /** The inversions flip the index, and cancel in all of the result but its top byte. */
    private static Table invertedTable() {
        int[] plain = Crc.CRC32.byteTables(1);
        int[] inverted = new int[plain.length];
        for (int i = 0; i < plain.length; i++) {
            inverted[i] = plain[plain.length - 1 - i] ^ ~(-1 >>> Byte.SIZE);
        }
        return Table.ofInts("crc32_byte", inverted);
    }
}
