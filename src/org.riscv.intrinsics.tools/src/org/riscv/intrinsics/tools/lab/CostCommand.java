package org.riscv.intrinsics.tools.lab;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.cli.Workers;
import org.riscv.intrinsics.tools.lab.cost.C2Peers;
import org.riscv.intrinsics.tools.lab.cost.CostReport;
import org.riscv.intrinsics.tools.lab.cost.CostRow;
import org.riscv.intrinsics.tools.lab.cost.Explanation;
import org.riscv.intrinsics.tools.lab.cost.LibraryPeers;
import org.riscv.intrinsics.tools.lab.cost.Plot;
import org.riscv.intrinsics.tools.lab.cost.Sample;
import org.riscv.intrinsics.tools.lab.cost.Setting;
import org.riscv.intrinsics.tools.lab.foreign.ForeignCode;
import org.riscv.intrinsics.tools.lab.foreign.Tracing;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.model.CycleModel;
import org.riscv.intrinsics.tools.model.Trace;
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
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
    @Mixin ForeignOptions foreign;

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

    @Option(
            names = "--peers",
            description = "Add C2 and native libraries. This starts riscv64 JVMs.")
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
        Optional<CostReport> earlier =
                against == null ? Optional.empty() : Optional.of(earlier(against, setting));
        if (json && (explain || against != null)) {
            throw new ToolException("--json goes with neither --explain nor --against");
        }
        UnaryOperator<Profile> modelled = modelFor(earlier);
        List<CostRow> rows = new ArrayList<>();
        List<Profile> profiles = new ArrayList<>();
        if (!foreign.isGiven() || !names.isEmpty()) {
            List<Targets.Target> chosen = chosen(modelled);
            chosen.forEach(target -> profiles.add(target.profile()));
            rows.addAll(kernels(chosen, sizes, setting));
        } else if (peers) {
            throw new ToolException("--peers needs a kernel, which says what the work is");
        }
        for (Profile profile : foreign.isGiven() ? Targets.profiles(cpu) : List.<Profile>of()) {
            profiles.add(modelled.apply(profile));
            rows.addAll(foreign(profiles.getLast(), sizes, setting));
        }
        CostReport report = new CostReport(setting, rows);
        print(json ? Json.of(report) : report.table(earlier) + trust(profiles));
        if (save != null) {
            Files.writeString(save, Json.of(report));
        }
        if (plot != null) {
            Files.writeString(plot, Plot.svg(rows));
        }
        return 0;
    }

    /** Like is compared with like, unless a model is named. */
    private UnaryOperator<Profile> modelFor(Optional<CostReport> earlier) {
        boolean byLlvm =
                !options.model.isGiven() && earlier.filter(CostReport::isByLlvm).isPresent();
        return byLlvm ? Profile::withLlvm : options.model::applyTo;
    }

    private static String trust(List<Profile> profiles) {
        return profiles.stream()
                .flatMap(profile -> profile.model().stream())
                .map(CycleModel::trust)
                .distinct()
                .collect(Collectors.joining("\n", "\n", ""));
    }

    private List<Targets.Target> chosen(UnaryOperator<Profile> modelled) {
        return targets().select(names, cpu).stream()
                .filter(
                        target ->
                                !names.isEmpty()
                                        || Targets.isPicked(
                                                target.kernel(), target.profile().cpu()))
                .map(target -> target.on(modelled))
                .toList();
    }

    private List<CostRow> kernels(List<Targets.Target> chosen, List<Integer> sizes, Setting setting)
            throws IOException {
        List<Job> jobs = chosen.stream().flatMap(target -> jobs(target, sizes).stream()).toList();
        List<CostRow> rows =
                Workers.map(jobs, job -> CostRow.of(job.target().profile(), job.sample(setting)));
        if (peers) {
            rows.addAll(peersOf(chosen, sizes, setting));
        }
        if (explain) {
            int greatest = Collections.max(sizes);
            Workers.forEach(chosen, target -> explanation(target, greatest, setting), this::print);
        }
        return rows;
    }

    private List<CostRow> foreign(Profile profile, List<Integer> sizes, Setting setting)
            throws IOException {
        List<Tracing.Job> jobs =
                sizes.stream().map(size -> new Tracing.Job(foreign.calls, size)).toList();
        List<Tracing.Result> results;
        try (ForeignCode code = foreign.open(profile)) {
            results = new Tracing(code).atOffset(setting.offset()).run(jobs);
        }
        if (explain) {
            int greatest = Collections.max(sizes);
            Trace trace = results.get(sizes.indexOf(greatest)).trace();
            print(
                    explanation(
                            foreign.name(),
                            profile,
                            greatest,
                            model -> Explanation.of(trace, model)));
        }
        return IntStream.range(0, sizes.size())
                .mapToObj(
                        i ->
                                CostRow.of(
                                        foreign.name(),
                                        profile,
                                        sizes.get(i),
                                        results.get(i).trace(),
                                        1))
                .toList();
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

    private List<CostRow> peersOf(List<Targets.Target> chosen, List<Integer> sizes, Setting setting)
            throws IOException {
        Map<Profile, Set<Contract>> contracts = new LinkedHashMap<>();
        for (Targets.Target target : chosen) {
            Contract contract = target.kernel().contract();
            contracts
                    .computeIfAbsent(target.profile(), unused -> new LinkedHashSet<>())
                    .add(contract);
        }
        List<CostRow> rows = new ArrayList<>();
        for (Map.Entry<Profile, Set<Contract>> entry : contracts.entrySet()) {
            Progress.say("tracing the peers on " + entry.getKey());
            rows.addAll(
                    C2Peers.of(entry.getKey(), foreign.debian, entry.getValue(), sizes, setting));
            rows.addAll(
                    LibraryPeers.cost(
                            LibraryPeers.of(entry.getValue(), sizes, setting),
                            entry.getKey(),
                            foreign.debian,
                            setting.offset()));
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
        return explanation(
                target.kernel().name(),
                target.profile(),
                job.size(),
                model -> Explanation.of(job.sample(setting), model));
    }

    private static String explanation(
            String name, Profile profile, int size, Function<CycleModel, String> explainer) {
        return "%s on %s, %d bytes%n".formatted(name, profile, size)
                + profile.model()
                        .map(explainer)
                        .orElse("This CPU has no model, so there are no cycles to explain.");
    }
}
