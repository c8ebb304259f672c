package org.riscv.intrinsics.tools.lab;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.lab.cost.C2Peers;
import org.riscv.intrinsics.tools.lab.cost.CostReport;
import org.riscv.intrinsics.tools.lab.cost.CostRow;
import org.riscv.intrinsics.tools.lab.cost.Explanation;
import org.riscv.intrinsics.tools.lab.cost.LibraryPeers;
import org.riscv.intrinsics.tools.lab.cost.Plot;
import org.riscv.intrinsics.tools.lab.cost.Sample;
import org.riscv.intrinsics.tools.lab.cost.Setting;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.model.CycleModel;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** {@code rvi cost}. */
@CommandLine.Command(
        name = "cost",
        description =
                "Count the instructions and modelled cycles of kernels, at 64, 1024 and 16384"
                        + " bytes.")
public final class CostCommand extends LabCommand {
    private static final List<Integer> PLOTTED_SIZES = List.of(16, 64, 256, 1024, 4096, 16384);

    private record Job(Targets.Target target, int size) {
        Sample sample(Setting setting) {
            return Sample.of(target.generate(), size, setting);
        }
    }

    @Parameters(paramLabel = "KERNEL", description = "Default: those that the CPU picks.")
    List<String> names = List.of();

    @Option(names = "--cpu", paramLabel = "CPU", description = CPU_OR_ALL_HELP)
    @Nullable String cpu;

    @Mixin CostOptions options;

    @Option(
            names = "--explain",
            description = "List the loops at the greatest size, with their cycles.")
    boolean explain;

    @Option(names = "--save", paramLabel = "FILE", description = "Store the costs, for --against.")
    @Nullable Path save;

    @Option(
            names = "--against",
            paramLabel = "FILE",
            description = "Show the change from stored costs.")
    @Nullable Path against;

    @Option(names = "--peers", description = "Add C2, OpenSSL and zlib. This starts riscv64 JVMs.")
    boolean peers;

    @Option(names = "--plot", paramLabel = "FILE.svg", description = "Draw cost against size.")
    @Nullable Path plot;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    int run() throws IOException {
        Setting setting = options.setting();
        List<Integer> sizes =
                options.sizesOr(plot == null ? CostOptions.USUAL_SIZES : PLOTTED_SIZES);
        Stream.of(save, plot).filter(Objects::nonNull).forEach(CostCommand::requirePlaceFor);
        List<Targets.Target> chosen = new ArrayList<>(targets().select(names, cpu));
        if (names.isEmpty()) {
            chosen.removeIf(target -> !Targets.isPicked(target.kernel(), target.profile().cpu()));
        }
        Optional<CostReport> earlier =
                against == null ? Optional.empty() : Optional.of(earlier(against, setting));
        if (json && (explain || against != null)) {
            throw new ToolException("--json goes with neither --explain nor --against");
        }
        List<Job> jobs = chosen.stream().flatMap(target -> jobs(target, sizes).stream()).toList();
        List<CostRow> rows =
                Workers.map(jobs, job -> CostRow.of(job.target().profile(), job.sample(setting)));
        if (peers) {
            rows.addAll(peersOf(chosen, sizes, setting));
        }
        CostReport report = new CostReport(setting, rows);
        if (explain) {
            int greatest = Collections.max(sizes);
            Workers.forEach(chosen, target -> explanation(target, greatest, setting), this::print);
        }
        print(json ? Json.of(report) : report.table(earlier));
        if (save != null) {
            Files.writeString(save, Json.of(report));
        }
        if (plot != null) {
            Files.writeString(plot, Plot.svg(rows));
        }
        return 0;
    }

    private static void requirePlaceFor(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (Files.isDirectory(file)) {
            throw new ToolException("cannot write " + file + ": it is a folder");
        }
        if (folder == null || !Files.isDirectory(folder)) {
            throw new ToolException("cannot write " + file + ": its folder does not exist");
        }
    }

    private static List<CostRow> peersOf(
            List<Targets.Target> chosen, List<Integer> sizes, Setting setting) throws IOException {
        Map<Profile, Set<Contract>> contracts = new LinkedHashMap<>();
        for (Targets.Target target : chosen) {
            Contract contract = target.kernel().contract();
            contracts.computeIfAbsent(target.profile(), _ -> new LinkedHashSet<>()).add(contract);
        }
        List<CostRow> rows = new ArrayList<>();
        for (Map.Entry<Profile, Set<Contract>> entry : contracts.entrySet()) {
            Progress.say("tracing the peers on " + entry.getKey());
            rows.addAll(C2Peers.of(entry.getKey(), entry.getValue(), sizes, setting));
            rows.addAll(LibraryPeers.of(entry.getKey(), entry.getValue(), sizes, setting));
        }
        return rows;
    }

    private static List<Job> jobs(Targets.Target target, List<Integer> sizes) {
        return Sample.sizesFor(target.kernel().contract(), sizes).stream()
                .map(size -> new Job(target, size))
                .toList();
    }

    private static CostReport earlier(Path file, Setting setting) throws IOException {
        CostReport report = CostReport.read(file);
        if (report.keyBits() != setting.keyBits() || report.offset() != setting.offset()) {
            throw new ToolException(
                    "%s was saved with --key-bits %d --offset %d; give the same"
                            .formatted(file, report.keyBits(), report.offset()));
        }
        return report;
    }

    private static String explanation(Targets.Target target, int size, Setting setting) {
        Job job = jobs(target, List.of(size)).getFirst();
        Profile profile = target.profile();
        String heading = "%s on %s, %d bytes%n".formatted(target.kernel(), profile, job.size());
        return heading
                + profile.model()
                        .map(model -> Explanation.of(job.sample(setting), new CycleModel(model)))
                        .orElse("This CPU has no model, so there are no cycles to explain.");
    }
}
