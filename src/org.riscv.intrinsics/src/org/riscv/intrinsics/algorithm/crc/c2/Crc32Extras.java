package org.riscv.intrinsics.algorithm.crc.c2;

import org.riscv.intrinsics.algorithm.crc.Crc;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.c2.Extras;
import org.riscv.intrinsics.c2.Routes;
import org.riscv.intrinsics.c2.StubTable;
import org.riscv.intrinsics.hotspot.Native;

import java.util.List;

/** For a single byte, C1 and C2 look a table up inline whenever the flag for CRC32 is on. */
public final class Crc32Extras extends Extras {
    private static final String TABLE = "crc_table_adr";

    private boolean isOurs;

    @Override
    protected List<String> slots() {
        return List.of(TABLE);
    }

    @Override
    protected String prepare(Intrinsic intrinsic, Routes routes, StubTable table) {
        isOurs = table.isEmpty(TABLE);
        if (isOurs) {
            byte[] entries = Table.ofInts("crc32", Crc.CRC32.byteTables(1)).bytes();
            table.fill(TABLE, Native.keep(entries, Table.ALIGNMENT));
        }
        return "";
    }

    @Override
    protected String withoutStub(StubTable table) throws Declined {
        if (table.isEmpty(TABLE)) {
            throw new Declined("it shares its flag with the stub for CRC32, which was declined");
        }
        if (!isOurs) {
            throw new Declined("C2's own inline code stays, as it is faster than any call");
        }
        return "crc32-table";
    }
}
