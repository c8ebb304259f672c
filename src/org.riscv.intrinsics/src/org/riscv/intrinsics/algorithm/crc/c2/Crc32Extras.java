package org.riscv.intrinsics.algorithm.crc.c2;

import org.riscv.intrinsics.algorithm.crc.Crc;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.c2.Extras;
import org.riscv.intrinsics.c2.StubTable;
import org.riscv.intrinsics.hotspot.Native;

import java.util.List;

/** For a single byte, C1 and C2 look a table up inline whenever the flag for CRC32 is on. */
public final class Crc32Extras extends Extras {
    private static final String TABLE = "crc_table_adr";

    /** Later JDKs have a table of their own on every CPU, and no slot for one. */
    private static final boolean NEEDS_TABLE = Jdk.RUNNING <= Jdk.USUAL;

    private boolean hasStub;
    private boolean isOurs;

    @Override
    protected List<String> slots() {
        return NEEDS_TABLE ? List.of(TABLE) : List.of();
    }

    @Override
    protected void beforeFlag(Intrinsic intrinsic, StubTable table) {
        hasStub = true;
        isOurs = !table.isOn(intrinsic.flag().name());
        if (NEEDS_TABLE && table.isEmpty(TABLE)) {
            byte[] entries = Table.ofInts("crc32", Crc.CRC32.byteTables(1)).bytes();
            table.fill(TABLE, Native.keep(entries, Table.ALIGNMENT));
        }
    }

    @Override
    protected String withoutStub() throws Declined {
        if (!hasStub) {
            throw new Declined("it shares its flag with the stub for CRC32, which was declined");
        }
        if (!isOurs) {
            throw new Declined("C2's own inline code stays, as it is faster than any call");
        }
        return "crc32-table";
    }
}
