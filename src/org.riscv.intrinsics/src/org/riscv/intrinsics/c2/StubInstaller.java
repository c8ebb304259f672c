package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.hotspot.CodeCache;
import org.riscv.intrinsics.hotspot.CpuProbe;
import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.FaultGuard;
import org.riscv.intrinsics.hotspot.FaultTable;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.hotspot.JdkLayout;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.hotspot.UserOptions;
import org.riscv.intrinsics.kernel.Catalog;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.kernel.checksum.Crc;

import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Generates each stub for this CPU, with the ways to it, and then puts them all in place. What can
 * fail for one intrinsic comes before the first write.
 */
final class StubInstaller {
    private final Symbols symbols;
    private final StubTable table;
    private final UserOptions options = UserOptions.current();
    private final JdkLayout layout = new JdkLayout();
    private final Cpu cpu;
    private final CodeCache cache;
    private final Routes routes;

    /** A stub in the code cache, and HotSpot's numbers for the intrinsics that are to call it. */
    private record Placed(Stub stub, String kernel, long entry, Map<Intrinsic, Integer> ids) {}

    StubInstaller(Symbols symbols, StubTable table) throws Declined {
        this.symbols = symbols;
        this.table = table;
        this.cpu = CpuProbe.cpu(options);
        Log.badAesPolicy();
        this.cache = new CodeCache(symbols.all());
        this.routes = new Routes(cpu, cache, symbols);
    }

    void installAll(Instrumentation instrumentation) throws Declined {
        table.awaitHotSpotsStubs();
        List<Placed> placed = new ArrayList<>();
        for (Stub stub : Stub.values()) {
            prepare(stub, placed);
        }
        List<ClassDefinition> definitions = routes.definitions();
        boolean hadCrcTable = table.hasCrcTable();
        try {
            for (Placed stub : placed) {
                publish(stub);
            }
            routes.open(instrumentation, definitions);
        } catch (Declined e) {
            for (Placed stub : placed) {
                for (int id : stub.ids().values()) {
                    table.withdraw(id);
                }
            }
            throw e;
        }
        enableCrc32Byte(hadCrcTable);
        for (Placed stub : placed) {
            for (Intrinsic intrinsic : stub.ids().keySet()) {
                Log.installed(intrinsic, stub.kernel());
            }
        }
    }

    private void prepare(Stub stub, List<Placed> placed) {
        Map<Intrinsic, Integer> ids = new EnumMap<>(Intrinsic.class);
        for (Intrinsic intrinsic : stub.intrinsics()) {
            try {
                options.requireEnabled(intrinsic);
                ids.put(intrinsic, table.idOf(intrinsic));
            } catch (Declined e) {
                Log.declined(intrinsic, String.valueOf(e.getMessage()));
            }
        }
        List<Kernel> kernels = stub.kernels(cpu);
        if (kernels.isEmpty()) {
            String why =
                    stub == Stub.GCM
                            ? "the stubs for CTR and GHASH do its work on this CPU"
                            : "no kernel runs on " + cpu.isa();
            for (Intrinsic intrinsic : ids.keySet()) {
                Log.declined(intrinsic, why);
            }
            return;
        }
        long entry = 0;
        String name = kernels.getFirst().name();
        for (Intrinsic intrinsic : List.copyOf(ids.keySet())) {
            try {
                layout.require(intrinsic);
                entry = entry == 0 ? generate(stub, kernels) : entry;
                routes.prepare(stub, intrinsic);
                if (stub == Stub.CHACHA20) {
                    name += fuseChaCha20();
                }
            } catch (Declined e) {
                Log.failed(intrinsic, String.valueOf(e.getMessage()));
                ids.remove(intrinsic);
            } catch (RuntimeException e) {
                Log.failed(intrinsic, "generating it failed: " + e);
                ids.remove(intrinsic);
            }
        }
        if (!ids.isEmpty()) {
            placed.add(new Placed(stub, name, entry, ids));
        }
    }

    private long generate(Stub stub, List<Kernel> kernels) throws Declined {
        FaultTable faults = stub.readsOffHeap() ? new FaultTable(symbols.all()) : null;
        FaultGuard guard = faults == null ? null : faults.guard(cpu);
        StubAdapter.Function function = new StubAdapter(stub, cpu, kernels).function(guard);
        Binary binary = function.code().link();
        long entry =
                cache.place(
                        "rvi " + kernels.getFirst().name(), binary.bytes(), function.frameBytes());
        if (faults != null && guard != null) {
            faults.register(guard, binary, entry);
        }
        return entry;
    }

    /** Gives what to add to the kernel's name in the log. The stub does not depend on this. */
    private String fuseChaCha20() {
        try {
            Kernel kernel = Catalog.pick(Contract.CHACHA20_XOR, cpu).orElseThrow();
            KernelCode code = kernel.generate(cpu);
            byte[] function = code.asFunction(true).link().bytes();
            routes.prepareFusedChaCha20(
                    cache.place("rvi " + kernel.name(), function, code.frameBytes()));
            return "+" + kernel.name();
        } catch (Declined | RuntimeException e) {
            Log.warn("ChaCha20 makes two passes over long input: " + e.getMessage());
            return "";
        }
    }

    private void publish(Placed placed) throws Declined {
        if (placed.stub() == Stub.CRC32 && !table.hasCrcTable()) {
            table.setCrcTable(crcTable());
        }
        table.publish(placed.stub(), placed.entry());
        for (int id : placed.ids().values()) {
            table.makeAvailable(id);
        }
    }

    /** For a single byte, C1 and C2 look this table up inline whenever the flag for CRC32 is on. */
    private static long crcTable() {
        return Native.keep(Table.ofInts("crc32", Crc.CRC32.byteTables(1)).bytes(), Table.ALIGNMENT);
    }

    private void enableCrc32Byte(boolean hadTable) {
        try {
            options.requireEnabled(Intrinsic.CRC32_BYTE);
            if (hadTable) {
                throw new Declined("C2's own inline code stays, as it is faster than any call");
            }
            if (!table.hasCrcTable()) {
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
