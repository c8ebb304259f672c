package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Format {@code hotspot}: a file for each stub that a kernel belongs in, two that register them,
 * and a program that edits their Java callers.
 */
final class HotSpotExporter implements Exporter {
    @Override
    public List<Kernel> all(Cpu cpu) {
        Map<String, Kernel> byName = new LinkedHashMap<>();
        bindings()
                .flatMap(binding -> binding.stubKernels(cpu).stream())
                .forEach(kernel -> byName.putIfAbsent(kernel.name(), kernel));
        return List.copyOf(byName.values());
    }

    @Override
    public List<SourceFile> export(List<Kernel> kernels, Cpu cpu) {
        List<ExportedStub> stubs = stubs(kernels, cpu);
        Registration registration = new Registration(stubs, cpu);
        List<SourceFile> files = new ArrayList<>(stubs.stream().map(ExportedStub::file).toList());
        files.add(registration.stubsFile());
        files.add(registration.flagsFile());
        List<ChunkedCall> calls = ChunkedCall.of(ExportedStub.callersOf(stubs));
        if (!calls.isEmpty()) {
            files.add(JavaEditor.file(calls));
        }
        return files;
    }

    /** A stub with two kernels, of which only one is named, gets the other that the CPU picks. */
    static List<ExportedStub> stubs(List<Kernel> kernels, Cpu cpu) {
        Map<Contract, Kernel> named = byContract(kernels, cpu);
        List<ExportedStub> stubs = new ArrayList<>();
        for (List<Intrinsic> callers : Catalog.stubs().values()) {
            Binding binding = callers.getFirst().binding();
            if (binding.contracts().stream().anyMatch(named::containsKey)) {
                List<Kernel> chosen =
                        binding.stubKernels(cpu).stream()
                                .map(picked -> named.getOrDefault(picked.contract(), picked))
                                .toList();
                stubs.add(ExportedStub.of(callers, chosen, cpu));
            }
        }
        kernels.forEach(kernel -> requireSameCache(kernel, kernels, cpu));
        return stubs;
    }

    /** Kernels agree on the form of a cache only if one CPU picks them all. */
    private static void requireSameCache(Kernel kernel, List<Kernel> kernels, Cpu cpu) {
        Kernel picked = kernel.contract().pick(cpu, true).orElse(kernel);
        for (Kernel other : kernels) {
            if (!other.equals(kernel)
                    && !picked.name().equals(kernel.name())
                    && Catalog.sharingCacheWith(kernel.contract()).contains(other.contract())) {
                throw new ToolException(
                        other + " shares its cache with " + picked + ", not with " + kernel);
            }
        }
    }

    private static Stream<Binding> bindings() {
        return Catalog.stubs().values().stream().map(callers -> callers.getFirst().binding());
    }

    private static Map<Contract, Kernel> byContract(List<Kernel> kernels, Cpu cpu) {
        Map<Contract, Kernel> named = new HashMap<>();
        for (Kernel kernel : kernels) {
            boolean hasStub =
                    bindings().anyMatch(one -> one.contracts().contains(kernel.contract()));
            if (!kernel.dialect().isEmpty() || !hasStub) {
                throw new ToolException(
                        kernel + " fits none of C2's stubs; " + alternative(kernel, cpu));
            }
            Kernel rival = named.put(kernel.contract(), kernel);
            if (rival != null) {
                throw new ToolException(
                        rival + " and " + kernel + " are for the same stub; name one of them");
            }
        }
        return named;
    }

    private static String alternative(Kernel kernel, Cpu cpu) {
        return Catalog.intrinsicOf(kernel.contract())
                .map(Intrinsic::binding)
                .filter(binding -> binding.stub().isPresent())
                .flatMap(binding -> binding.stubKernels(cpu).stream().findFirst())
                .map(other -> "for that intrinsic, export " + other)
                .orElse("only --format gas has it");
    }
}
