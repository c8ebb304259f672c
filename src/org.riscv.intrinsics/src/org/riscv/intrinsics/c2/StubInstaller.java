package org.riscv.intrinsics.c2;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.binding.Stub;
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
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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
    private final Placement placement;
    private final Routes routes;
    private @Nullable FaultTable faults;

    /**
     * A stub that has passed its trials.
     *
     * @param ids HotSpot's numbers for those of its callers that C2 is to call it for
     */
    private record Placed(List<Intrinsic> callers, String kernel, long entry, List<Integer> ids) {}

    StubInstaller(Symbols symbols, StubTable table, Cpu cpu, Instrumentation instrumentation)
            throws Declined {
        this.symbols = symbols;
        this.table = table;

        this.cpu = cpu;
        this.placement = new Placement(symbols, cpu);
        this.routes = new Routes(cpu, placement, symbols, instrumentation);
    }

    /** With {@code isAwaited}, the program has not started, and leaves a second core free. */
    void install(List<Algorithm> algorithms, boolean isAwaited) throws Declined {
        Map<Stub, List<Intrinsic>> stubs = Catalog.stubsOf(algorithms);
        Generator generator = new Generator(cpu, options, stubs.values());
        if (isAwaited && Runtime.getRuntime().availableProcessors() > 1) {
            Startup.startBeside(generator, "rvi kernels");
        }
        extras.putAll(Extras.find(algorithms));
        table.awaitHotSpotsStubs();
        List<Placed> placed = new ArrayList<>();
        List<Integer> withoutStubs = new ArrayList<>();
        for (List<Intrinsic> callers : stubs.values()) {
            Placed stub = prepare(callers, generator);
            Intrinsic first = callers.getFirst();
            List<Intrinsic> declined = new ArrayList<>(callers);
            if (stub != null) {
                placed.add(stub);
                declined.removeAll(stub.callers());
            }
            if (hasSlot(first)
                    && !first.isShared()
                    && (stub != null || table.isEmpty(routineOf(first)))) {
                withoutStubs.addAll(table.idsOf(declined));
            }
        }
        publish(placed, withoutStubs);
        for (Intrinsic intrinsic : Catalog.intrinsicsOf(algorithms)) {
            if (intrinsic.binding().stub().isEmpty()) {
                enableWithoutStub(intrinsic);
            }
        }
        for (Algorithm algorithm : algorithms) {
            logAbsent(algorithm);
        }
        for (Placed stub : placed) {
            for (Intrinsic intrinsic : stub.callers()) {
                Log.installed(intrinsic, stub.kernel());
            }
        }
    }

    private static void logAbsent(Algorithm algorithm) {
        Set<String> named = new HashSet<>();
        for (Intrinsic intrinsic : algorithm.intrinsics()) {
            named.add(intrinsic.hotSpotName());
        }
        for (Intrinsic intrinsic : algorithm.intrinsicsOfAnyJdk()) {
            if (named.add(intrinsic.hotSpotName())) {
                Log.left(intrinsic, "which has no such intrinsic");
            }
        }
    }

    private static String routineOf(Intrinsic intrinsic) {
        return intrinsic.binding().stub().orElseThrow().routine();
    }

    private boolean hasSlot(Intrinsic intrinsic) {
        return placement.isInCodeCache() && table.serves(intrinsic, extrasOf(intrinsic).slots());
    }

    /** A flag may switch on more than one intrinsic, so those with no stub are withdrawn first. */
    private void publish(List<Placed> placed, List<Integer> withoutStubs) throws Declined {
        List<ClassDefinition> definitions = routes.definitions();
        table.withdraw(withoutStubs);
        try {
            for (Placed stub : placed) {
                Intrinsic first = stub.callers().getFirst();
                if (!stub.ids().isEmpty()) {
                    extrasOf(first).beforeFlag(first, table);
                    table.publish(
                            routineOf(first), first.flag(), placement.compiledEntry(stub.entry()));
                }
                for (int id : stub.ids()) {
                    table.makeAvailable(id);
                }
            }
            routes.open(definitions);
        } catch (Declined e) {
            for (Placed stub : placed) {
                table.withdraw(stub.ids());
            }
            throw e;
        }
    }

    private @Nullable Placed prepare(List<Intrinsic> callers, Generator generator) {
        List<Kernel> kernels = callers.getFirst().binding().stubKernels(cpu);
        List<Intrinsic> wanted = new ArrayList<>();
        for (Intrinsic intrinsic : callers) {
            if (isWanted(intrinsic, kernels)) {
                wanted.add(intrinsic);
            }
        }
        long entry = 0;
        List<Intrinsic> passed = new ArrayList<>();
        List<Integer> ids = new ArrayList<>();
        for (Intrinsic intrinsic : wanted) {
            try {
                JdkLayout.require(intrinsic);
                List<Integer> id = hasSlot(intrinsic) ? List.of(table.idOf(intrinsic)) : List.of();
                entry = entry == 0 ? generate(wanted, kernels, generator) : entry;
                extrasOf(intrinsic).require(intrinsic, routes);
                routes.prepare(intrinsic, entry, id.isEmpty());
                passed.add(intrinsic);
                ids.addAll(id);
            } catch (Declined e) {
                Log.failed(intrinsic, String.valueOf(e.getMessage()));
            } catch (RuntimeException | LinkageError e) {
                Log.failed(intrinsic, "generating it failed: " + e);
            }
        }
        if (passed.isEmpty()) {
            return null;
        }
        Intrinsic first = passed.getFirst();
        String name = kernels.getFirst().name() + extrasOf(first).prepare(first, routes);
        return new Placed(passed, name, entry, ids);
    }

    /** If not, it logs why, which is no fault. */
    private boolean isWanted(Intrinsic intrinsic, List<Kernel> kernels) {
        Binding binding = intrinsic.binding();
        Stub stub = binding.stub().orElseThrow();
        try {
            options.requireEnabled(intrinsic);
            if (hasSlot(intrinsic) && stub.isAsFastInHotSpot() && !table.isEmpty(stub.routine())) {
                throw new Declined(Log.LEFT + "whose own stub is as fast");
            }
            if (kernels.isEmpty()) {
                throw new Declined(whyNoKernel(intrinsic));
            }
            if (!hasSlot(intrinsic) && stub.isTooBriefForJni()) {
                throw new Declined(Log.LEFT + "since JNI would cost more than the kernel saves");
            }
            if (intrinsic.mayBeMissingIn(Jdk.RUNNING)) {
                binding.method().find();
            }
            if (!Jdk.isKnown() && !Trial.suffices(intrinsic)) {
                throw new Declined(Log.LEFT + "since it can't be verified on an unknown JDK");
            }
            if (binding.readsOffHeap()) {
                faults();
            }
            return true;
        } catch (Declined e) {
            Log.declined(intrinsic, String.valueOf(e.getMessage()));
            return false;
        }
    }

    private FaultTable faults() throws Declined {
        if (faults == null) {
            faults = new FaultTable(symbols.all());
        }
        return faults;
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
        FaultGuard guard = binding.readsOffHeap() ? faults().guard(cpu) : null;
        StubAdapter.Function function = StubAdapter.of(binding, cpu, codes, guard);
        Binary binary = function.code().link();
        long entry =
                placement.placeStub(
                        "rvi " + kernels.getFirst().name(), binary.bytes(), function.frameBytes());
        if (guard != null) {
            faults().register(guard, binary, entry);
        }
        return entry;
    }

    private void enableWithoutStub(Intrinsic intrinsic) {
        try {
            options.requireEnabled(intrinsic);
            if (!hasSlot(intrinsic)) {
                throw new Declined(Log.LEFT + "which has no slot for a stub");
            }
            String name = extrasOf(intrinsic).withoutStub();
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
