package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Flag;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Stub;
import org.riscv.intrinsics.hotspot.CodeCache;
import org.riscv.intrinsics.hotspot.FaultGuard;
import org.riscv.intrinsics.hotspot.FaultTable;
import org.riscv.intrinsics.hotspot.JdkLayout;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.StubAdapter;
import org.riscv.intrinsics.hotspot.UserOptions;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;

import java.lang.instrument.ClassDefinition;
import java.lang.instrument.Instrumentation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;

/**
 * Generates each stub for this CPU, with the ways to it, and then puts them all in place. What can
 * fail for one intrinsic comes before the first flag is set.
 */
final class StubInstaller {
    private final Symbols symbols;
    private final StubTable table;
    private final Map<Algorithm, Extras> extras = new HashMap<>();
    private final UserOptions options = UserOptions.current();
    private final Cpu cpu;
    private final CodeCache cache;
    private final Routes routes;

    /** A stub in the code cache, and HotSpot's numbers for the intrinsics that are to call it. */
    private record Placed(
            Stub stub, Flag flag, String kernel, long entry, Map<Intrinsic, Integer> ids) {}

    StubInstaller(Symbols symbols, StubTable table, Cpu cpu) throws Declined {
        this.symbols = symbols;
        this.table = table;

        this.cpu = cpu;
        this.cache = new CodeCache(symbols.all());
        this.routes = new Routes(cpu, cache, symbols);
    }

    /** With {@code isAwaited}, the program has not started, and leaves a second core free. */
    void install(List<Algorithm> algorithms, Instrumentation instrumentation, boolean isAwaited)
            throws Declined {
        Map<Stub, List<Intrinsic>> stubs = Catalog.stubsOf(algorithms);
        Generator generator = new Generator(cpu, options, stubs.values());
        if (isAwaited && Runtime.getRuntime().availableProcessors() > 1) {
            Startup.startBeside(generator, "rvi kernels");
        }
        extras.putAll(Extras.find(algorithms));
        table.awaitHotSpotsStubs();
        List<Placed> placed = new ArrayList<>();
        for (Map.Entry<Stub, List<Intrinsic>> stub : stubs.entrySet()) {
            if (stub.getKey().isAsFastInHotSpot() && !table.isEmpty(stub.getKey().routine())) {
                for (Intrinsic intrinsic : stub.getValue()) {
                    Log.left(intrinsic, "whose own stub is as fast");
                }
            } else {
                prepare(stub.getKey(), stub.getValue(), generator, placed);
            }
        }
        publish(placed, instrumentation);
        for (Intrinsic intrinsic : Catalog.intrinsicsOf(algorithms)) {
            if (!intrinsic.isInHotSpot()) {
                Log.left(intrinsic, "which has no slot for a stub");
            } else if (intrinsic.binding().stub().isEmpty()) {
                enableWithoutStub(intrinsic);
            }
        }
        for (Placed stub : placed) {
            for (Intrinsic intrinsic : stub.ids().keySet()) {
                Log.installed(intrinsic, stub.kernel());
            }
        }
    }

    private void publish(List<Placed> placed, Instrumentation instrumentation) throws Declined {
        List<ClassDefinition> definitions = routes.definitions();
        try {
            for (Placed stub : placed) {
                table.publish(stub.stub(), stub.flag(), stub.entry());
                for (int id : stub.ids().values()) {
                    table.makeAvailable(id);
                }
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
    }

    private void prepare(
            Stub stub, List<Intrinsic> callers, Generator generator, List<Placed> placed) {
        Intrinsic first = callers.getFirst();
        List<Kernel> kernels = first.binding().stubKernels(cpu);
        Map<Intrinsic, Integer> ids = new LinkedHashMap<>();
        for (Intrinsic intrinsic : callers) {
            try {
                options.requireEnabled(intrinsic);
                if (kernels.isEmpty()) {
                    throw new Declined(whyNoKernel(intrinsic));
                }
                ids.put(intrinsic, table.idOf(intrinsic));
            } catch (Declined e) {
                Log.declined(intrinsic, String.valueOf(e.getMessage()));
            }
        }
        long entry = 0;
        for (Intrinsic intrinsic : List.copyOf(ids.keySet())) {
            try {
                JdkLayout.require(intrinsic);
                entry = entry == 0 ? generate(callers, kernels, generator) : entry;
                routes.prepare(intrinsic);
            } catch (Declined e) {
                Log.failed(intrinsic, String.valueOf(e.getMessage()));
                ids.remove(intrinsic);
            } catch (RuntimeException e) {
                Log.failed(intrinsic, "generating it failed: " + e);
                ids.remove(intrinsic);
            }
        }
        if (!ids.isEmpty()) {
            String name = kernels.getFirst().name() + extrasOf(first).prepare(first, routes, table);
            placed.add(new Placed(stub, first.flag(), name, entry, ids));
        }
    }

    private String whyNoKernel(Intrinsic intrinsic) {
        StringJoiner parts =
                new StringJoiner(" and ", "the stubs for ", " do its work on this CPU");
        for (Intrinsic part : intrinsic.parts()) {
            parts.add(part.group().toUpperCase(Locale.ROOT));
        }
        return parts.setEmptyValue("no kernel runs on " + cpu.isa()).toString();
    }

    private long generate(List<Intrinsic> callers, List<Kernel> kernels, Generator generator)
            throws Declined {
        List<KernelCode> codes = new ArrayList<>();
        for (Kernel kernel : kernels) {
            codes.add(generator.code(kernel));
        }
        Binding binding = StubAdapter.widest(callers);
        FaultTable faults = binding.readsOffHeap() ? new FaultTable(symbols.all()) : null;
        FaultGuard guard = faults == null ? null : faults.guard(cpu);
        StubAdapter.Function function = StubAdapter.of(binding, cpu, codes, guard);
        Binary binary = function.code().link();
        long entry =
                cache.place(
                        "rvi " + kernels.getFirst().name(), binary.bytes(), function.frameBytes());
        if (faults != null && guard != null) {
            faults.register(guard, binary, entry);
        }
        return entry;
    }

    private void enableWithoutStub(Intrinsic intrinsic) {
        try {
            options.requireEnabled(intrinsic);
            String name = extrasOf(intrinsic).withoutStub(table);
            table.makeAvailable(table.idOf(intrinsic));
            Log.installed(intrinsic, name);
        } catch (Declined e) {
            Log.declined(intrinsic, String.valueOf(e.getMessage()));
        }
    }

    private Extras extrasOf(Intrinsic intrinsic) {
        return Objects.requireNonNull(extras.get(Catalog.algorithmOf(intrinsic)));
    }
}
