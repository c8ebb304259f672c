package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.hotspot.CpuProbe;
import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.hotspot.UserOptions;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.checksum.Crc;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Generates each stub for this CPU and puts it in place. What can fail comes before the first
 * write.
 */
final class StubInstaller {
    private final StubTable table;
    private final UserOptions options = UserOptions.current();
    private final Cpu cpu;

    StubInstaller(StubTable table) throws Declined {
        this.table = table;
        this.cpu = CpuProbe.cpu(options);
        Log.badAesPolicy();
    }

    void installAll() throws Declined {
        table.awaitHotSpotsStubs();
        boolean hadCrcTable = table.hasCrcTable();
        for (Stub stub : Stub.values()) {
            boolean installed = install(stub);
            if (stub == Stub.CRC32) {
                enableCrc32Byte(hadCrcTable, installed);
            }
        }
    }

    private boolean install(Stub stub) {
        Map<Intrinsic, Integer> ids = new EnumMap<>(Intrinsic.class);
        for (Intrinsic intrinsic : stub.intrinsics()) {
            try {
                options.requireEnabled(intrinsic);
                ids.put(intrinsic, table.idOf(intrinsic));
            } catch (Declined e) {
                Log.declined(intrinsic, String.valueOf(e.getMessage()));
            }
        }
        if (ids.isEmpty()) {
            return false;
        }
        try {
            String kernel = generateAndPublish(stub);
            for (Map.Entry<Intrinsic, Integer> entry : ids.entrySet()) {
                table.makeAvailable(entry.getValue());
                Log.installed(entry.getKey(), kernel);
            }
            return true;
        } catch (Declined e) {
            for (Intrinsic intrinsic : ids.keySet()) {
                Log.declined(intrinsic, String.valueOf(e.getMessage()));
            }
        } catch (RuntimeException e) {
            Log.failed(stub.intrinsics().getFirst(), "generating it failed: " + e);
        }
        return false;
    }

    private String generateAndPublish(Stub stub) throws Declined {
        List<Kernel> kernels = stub.kernels(cpu);
        if (kernels.isEmpty()) {
            throw new Declined(
                    stub == Stub.GCM
                            ? "the stubs for CTR and GHASH do its work on this CPU"
                            : "no kernel runs on " + cpu.isa());
        }
        if (stub.intrinsics().getFirst().isAes()) {
            requireKeyLayout();
        }
        String name = kernels.getFirst().name();
        StubAdapter.Function function = new StubAdapter(stub, cpu, kernels).function();
        long entry =
                table.place("rvi " + name, function.code().link().bytes(), function.frameBytes());
        if (stub == Stub.CRC32 && !table.hasCrcTable()) {
            table.setCrcTable(crcTable());
        }
        table.publish(stub, entry);
        return name;
    }

    /** The AES stubs get {@code sessionK[0]}, and read its length from just before its elements. */
    private static void requireKeyLayout() throws Declined {
        int[] probe = new int[44];
        if (Native.UNSAFE.getInt(probe, Native.UNSAFE.arrayBaseOffset(int[].class) - Integer.BYTES)
                != probe.length) {
            throw new Declined("this JVM lays arrays out in a way that rvi does not know");
        }
        try {
            var _ =
                    Class.forName(Hook.AES_ENCRYPT_BLOCK.className(), false, null)
                            .getDeclaredField("sessionK");
        } catch (ReflectiveOperationException e) {
            throw new Declined("this JDK keeps AES keys in a way that rvi does not know", e);
        }
    }

    /** For a single byte, C1 and C2 look this table up inline whenever the flag for CRC32 is on. */
    private static long crcTable() {
        return Native.keep(Table.ofInts("crc32", Crc.CRC32.byteTables(1)).bytes(), Table.ALIGNMENT);
    }

    private void enableCrc32Byte(boolean hadTable, boolean stubInstalled) {
        try {
            options.requireEnabled(Intrinsic.CRC32_BYTE);
            if (hadTable) {
                throw new Declined("C2's own inline code stays, as it is faster than any call");
            }
            if (!stubInstalled) {
                throw new Declined(
                        "it shares its flag with the stub for CRC32, which was declined");
            }
            table.makeAvailable(table.idOf(Intrinsic.CRC32_BYTE));
            Log.installed(Intrinsic.CRC32_BYTE, "crc32-table");
        } catch (Declined e) {
            Log.declined(Intrinsic.CRC32_BYTE, String.valueOf(e.getMessage()));
        }
    }
}
