package org.riscv.intrinsics.tools.lab;

import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.cli.TextTable;
import org.riscv.intrinsics.tools.machine.Profile;

import picocli.CommandLine;
import picocli.CommandLine.Option;

import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** {@code rvi list}. */
@CommandLine.Command(name = "list", description = "List the kernels, and the CPUs that pick each.")
public final class ListCommand extends LabCommand {
    /** The JSON of one kernel. */
    private record Entry(
            String kernel,
            String contract,
            String hook,
            List<String> needs,
            List<String> mayUse,
            boolean constantTime,
            @Nullable Integer constantTimeFrom,
            List<String> constantTimeRestsOn,
            List<String> pickedBy) {}

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    int run() {
        List<Entry> entries = catalog.stream().map(ListCommand::entry).toList();
        var table =
                new TextTable("kernel", "hook", "needs (may use)", "constant time", "picked by");
        for (Entry entry : entries) {
            String optional =
                    entry.mayUse().isEmpty() ? "" : " (" + String.join(" ", entry.mayUse()) + ")";
            String needs = (String.join(" ", entry.needs()) + optional).strip();
            String pickedBy = String.join(" ", entry.pickedBy());
            table.add(entry.kernel(), entry.hook(), needs, constantTime(entry), pickedBy);
        }
        print(json ? Json.of(entries) : table + "\n" + promises());
        return 0;
    }

    private static Entry entry(Kernel kernel) {
        return new Entry(
                kernel.name(),
                kernel.contract().name(),
                Catalog.intrinsicOf(kernel.contract())
                        .map(Intrinsic::hotSpotName)
                        .orElse("snippets"),
                names(kernel.needs()),
                names(kernel.mayUse()),
                kernel.isConstantTime(),
                kernel.isConstantTime() ? 0 : null,
                names(restsOn(kernel)),
                Profile.where(cpu -> Targets.isPicked(kernel, cpu)).stream()
                        .map(Profile::name)
                        .toList());
    }

    /** The extensions by which a CPU promises what the kernel's constant time assumes. */
    private static Set<Extension> restsOn(Kernel kernel) {
        if (!kernel.isConstantTime()) {
            return Set.of();
        }
        boolean vector =
                Stream.concat(kernel.needs().stream(), kernel.mayUse().stream())
                        .anyMatch(Extension::isVector);
        return vector ? Set.of(Extension.ZKT, Extension.ZVKT) : Set.of(Extension.ZKT);
    }

    private static String constantTime(Entry entry) {
        return entry.constantTime()
                ? "yes, by " + String.join(" ", entry.constantTimeRestsOn())
                : "no";
    }

    private static String promises() {
        return """
        A CPU promises constant time by Zkt for scalar arithmetic, and by Zvkt for vector arithmetic.
        Zkt: %s. Zvkt: %s. Yours: see rvi doctor.
        """
                .formatted(profilesWith(Extension.ZKT), profilesWith(Extension.ZVKT));
    }

    private static String profilesWith(Extension extension) {
        return StringUtils.join(Profile.where(cpu -> cpu.has(extension)), " ");
    }

    private static List<String> names(Set<Extension> extensions) {
        return extensions.stream().sorted().map(Extension::isaName).toList();
    }
}
