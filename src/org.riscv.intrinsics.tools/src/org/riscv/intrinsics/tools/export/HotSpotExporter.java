package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.c2.Stub;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KeySchedule;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Format {@code hotspot}: a file for each stub that a kernel belongs in, two that register them,
 * and a program that edits their Java callers.
 */
final class HotSpotExporter implements Exporter {
    @Override
    public List<Kernel> all(Cpu cpu) {
        return Arrays.stream(Stub.values()).flatMap(stub -> stub.kernels(cpu).stream()).toList();
    }

    @Override
    public List<SourceFile> export(List<Kernel> kernels, Cpu cpu) {
        List<ExportedStub> stubs = stubs(kernels, cpu);
        Registration registration = new Registration(stubs, cpu);
        List<SourceFile> files = new ArrayList<>(stubs.stream().map(ExportedStub::file).toList());
        files.add(registration.stubsFile());
        files.add(registration.flagsFile());
        List<ChunkedCall> calls = ChunkedCall.of(stubs);
        if (!calls.isEmpty()) {
            files.add(JavaEditor.file(calls));
        }
        return files;
    }

    /** A stub with two kernels, of which only one is named, gets the other that the CPU picks. */
    static List<ExportedStub> stubs(List<Kernel> kernels, Cpu cpu) {
        Map<Contract, Kernel> named = byContract(kernels, cpu);
        List<ExportedStub> stubs = new ArrayList<>();
        for (Stub stub : Stub.values()) {
            if (stub.contracts().stream().anyMatch(named::containsKey)) {
                List<Kernel> chosen =
                        stub.kernels(cpu).stream()
                                .map(picked -> named.getOrDefault(picked.contract(), picked))
                                .toList();
                stubs.add(ExportedStub.of(stub, chosen, cpu));
            }
        }
        Kernel ghash = named.get(Contract.GHASH);
        if (ghash != null && stubs.stream().anyMatch(each -> each.stub() == Stub.GCM)) {
            Kernel partner = Stub.GHASH.kernels(cpu).getFirst();
            if (!ghash.name().equals(partner.name())) {
                throw new ToolException(
                        "the GCM stub shares its powers of H with "
                                + partner
                                + ", not with "
                                + ghash);
            }
        }
        return stubs;
    }

    private static Map<Contract, Kernel> byContract(List<Kernel> kernels, Cpu cpu) {
        Map<Contract, Kernel> named = new EnumMap<>(Contract.class);
        for (Kernel kernel : kernels) {
            if (kernel.keySchedule() != KeySchedule.FORWARD
                    || Arrays.stream(Stub.values())
                            .noneMatch(stub -> stub.contracts().contains(kernel.contract()))) {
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
        return Arrays.stream(Stub.values())
                .filter(
                        stub ->
                                stub.intrinsics()
                                        .getFirst()
                                        .contracts()
                                        .contains(kernel.contract()))
                .flatMap(stub -> stub.kernels(cpu).stream())
                .findFirst()
                .map(other -> "for that intrinsic, export " + other)
                .orElse("only --format gas has it");
    }
}
