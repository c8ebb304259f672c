package org.riscv.intrinsics.tools.lab;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.kernel.Parameter;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.cli.TextTable;
import org.riscv.intrinsics.tools.cli.Workers;
import org.riscv.intrinsics.tools.lab.check.BuildPlan;
import org.riscv.intrinsics.tools.lab.check.Checker;
import org.riscv.intrinsics.tools.lab.check.Effort;
import org.riscv.intrinsics.tools.lab.check.KernelBuild;
import org.riscv.intrinsics.tools.lab.check.Verdict;
import org.riscv.intrinsics.tools.lab.cost.CostRow;
import org.riscv.intrinsics.tools.lab.cost.Sample;
import org.riscv.intrinsics.tools.lab.cost.Setting;
import org.riscv.intrinsics.tools.lab.cost.Sweep;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;

/** {@code rvi tune}. */
@CommandLine.Command(
        name = "tune",
        description =
                "Check and cost a kernel at each value of its parameters, and rank the results.")
public final class TuneCommand extends LabCommand {
    /**
     * The JSON of one candidate.
     *
     * @param score the geometric mean, over the sizes, of the cost of a byte; absent if it failed
     */
    private record Candidate(
            Map<String, Integer> settings,
            boolean usual,
            int codeBytes,
            List<CostRow> costs,
            @Nullable Double score,
            @Nullable String failure) {
        double rank() {
            return score == null ? Double.POSITIVE_INFINITY : score;
        }
    }

    @Parameters(paramLabel = "KERNEL", description = "A name from rvi list.")
    String name = "";

    @Option(names = "--cpu", paramLabel = "CPU", description = CPU_HELP)
    @Nullable String cpu;

    @Mixin CostOptions options;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    int run() {
        Targets.Target target = targets().single(name, cpu).on(options.model::applyTo);
        Setting setting = options.setting();
        List<Integer> wanted = options.sizesOr(CostOptions.USUAL_SIZES);
        List<Integer> sizes = Sample.sizesFor(target.kernel().contract(), wanted);
        List<Parameter> parameters = target.generate().parameters();
        if (parameters.isEmpty()) {
            throw new ToolException(
                    target.kernel() + " declares no parameter on " + target.profile());
        }
        List<Candidate> candidates = new ArrayList<>();
        Sweep.run(
                parameters,
                batch -> {
                    boolean usual = candidates.isEmpty();
                    List<Candidate> judged =
                            Workers.map(batch, one -> judge(target, one, usual, sizes, setting));
                    candidates.addAll(judged);
                    return judged.stream().map(Candidate::rank).toList();
                });
        boolean usualPassed = candidates.getFirst().failure() == null;
        candidates.sort(Comparator.comparingDouble(Candidate::rank));
        print(json ? Json.of(candidates) : table(target, candidates, sizes));
        return usualPassed ? 0 : 1;
    }

    private static Candidate judge(
            Targets.Target target,
            Map<String, Integer> settings,
            boolean usual,
            List<Integer> sizes,
            Setting setting) {
        KernelBuild build = new KernelBuild(target.kernel(), target.profile().cpu(), settings);
        List<Kernel> partners = BuildPlan.partners(build.kernel(), build.cpu());
        Verdict verdict = Checker.check(build, partners, new Effort(Effort.USUAL_SEED, false));
        if (verdict.finding().isPresent()) {
            return new Candidate(
                    settings, usual, 0, List.of(), null, verdict.finding().get().line());
        }
        KernelCode code = build.generate();
        List<CostRow> costs = new ArrayList<>();
        sizes.forEach(
                size -> costs.add(CostRow.of(target.profile(), Sample.of(code, size, setting))));
        DoubleStream logs = costs.stream().mapToDouble(row -> Math.log(row.best() / row.size()));
        double score = Math.exp(logs.average().orElseThrow());
        int bytes = code.code().link().instructions().size() * Insn.BYTES;
        return new Candidate(settings, usual, bytes, costs, score, null);
    }

    private static String table(
            Targets.Target target, List<Candidate> candidates, List<Integer> sizes) {
        List<String> headings = new ArrayList<>(candidates.getFirst().settings().keySet());
        headings.add("code bytes");
        sizes.forEach(size -> headings.add("at " + size));
        headings.addAll(List.of("mean", ""));
        TextTable table = new TextTable(headings);
        StringBuilder failures = new StringBuilder();
        for (Candidate candidate : candidates) {
            if (candidate.failure() != null) {
                failures.append(
                        "FAIL  " + candidate.settings() + ": " + candidate.failure() + "\n");
                continue;
            }
            List<Object> cells = new ArrayList<>(candidate.settings().values());
            cells.add(candidate.codeBytes());
            candidate.costs().forEach(row -> cells.add(figure(row.best() / row.size())));
            cells.addAll(List.of(figure(candidate.rank()), candidate.usual() ? "as written" : ""));
            table.add(cells.toArray());
        }
        String unit = target.profile().model().isPresent() ? "modelled cycles" : "instructions";
        return "%s on %s, in %s per byte:%n%s%s"
                .formatted(target.kernel(), target.profile(), unit, table, failures);
    }

    private static String figure(double value) {
        return String.format(Locale.ROOT, "%.3f", value);
    }
}
