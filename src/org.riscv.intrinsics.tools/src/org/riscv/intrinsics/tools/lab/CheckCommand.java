package org.riscv.intrinsics.tools.lab;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.lab.check.BuildPlan;
import org.riscv.intrinsics.tools.lab.check.Checker;
import org.riscv.intrinsics.tools.lab.check.Effort;
import org.riscv.intrinsics.tools.lab.check.Finding;
import org.riscv.intrinsics.tools.lab.check.KernelBuild;
import org.riscv.intrinsics.tools.lab.check.Verdict;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** {@code rvi check}. */
@CommandLine.Command(
        name = "check",
        description = "Run kernels against their references, at every VLEN.")
public final class CheckCommand extends LabCommand {
    /** The JSON of one kernel. */
    private record Report(
            String kernel,
            boolean passed,
            int builds,
            int cases,
            @Nullable Failure failure,
            @Nullable String untraced) {}

    private record Failure(
            String cpu,
            String kind,
            String message,
            String example,
            String instruction,
            String repeat) {}

    @Parameters(paramLabel = "KERNEL", description = "Default: all that run on the CPU.")
    List<String> names = List.of();

    @Option(
            names = "--cpu",
            paramLabel = "CPU",
            description = {CPU_HELP, "Or all."})
    @Nullable String cpu;

    @Option(names = "--seed", paramLabel = "N", description = "Draw other cases. Default: 1.")
    long seed = Effort.USUAL_SEED;

    @Option(names = "--long", description = "Many more cases, and input of megabytes.")
    boolean isLong;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    int run() {
        Map<Kernel, List<Cpu>> cpus = new LinkedHashMap<>();
        if (Targets.isAll(cpu)) {
            (names.isEmpty() ? catalog : names.stream().map(targets()::kernel).toList())
                    .forEach(kernel -> cpus.put(kernel, BuildPlan.everyCpuFor(kernel)));
        } else {
            targets()
                    .select(names, cpu)
                    .forEach(target -> cpus.put(target.kernel(), List.of(target.profile().cpu())));
        }
        List<Report> reports = new ArrayList<>();
        Workers.forEach(
                List.copyOf(cpus.entrySet()),
                entry -> check(entry.getKey(), entry.getValue()),
                report -> {
                    reports.add(report);
                    if (!json) {
                        print(text(report));
                    }
                });
        long failed = reports.stream().filter(report -> !report.passed()).count();
        print(
                json
                        ? Json.of(reports)
                        : (reports.size() - failed) + " passed, " + failed + " failed");
        return failed == 0 ? 0 : 1;
    }

    /** Stops at the first build that fails, since the others mostly fail alike. */
    private Report check(Kernel kernel, List<Cpu> cpus) {
        List<BuildPlan.Entry> plan = BuildPlan.of(kernel, cpus);
        if (plan.isEmpty()) {
            throw new ToolException(kernel + " runs on no CPU that QEMU has");
        }
        List<Verdict> verdicts = new ArrayList<>();
        for (BuildPlan.Entry entry : plan) {
            if (verdicts.isEmpty() || verdicts.getLast().passed()) {
                verdicts.add(
                        Checker.check(entry.build(), entry.partners(), new Effort(seed, isLong)));
            }
        }
        Verdict last = verdicts.getLast();
        return new Report(
                kernel.name(),
                last.passed(),
                verdicts.size(),
                verdicts.stream().mapToInt(Verdict::cases).sum(),
                last.finding().map(finding -> failure(last.build(), finding)).orElse(null),
                verdicts.stream()
                        .flatMap(
                                verdict ->
                                        verdict
                                                .untraced()
                                                .map(
                                                        text ->
                                                                text
                                                                        + " on "
                                                                        + Targets.nameOf(
                                                                                verdict.build()
                                                                                        .cpu()))
                                                .stream())
                        .findFirst()
                        .orElse(null));
    }

    private Failure failure(KernelBuild build, Finding finding) {
        String where = Targets.nameOf(build.cpu());
        String repeat =
                "./rvi check "
                        + build.kernel()
                        + " --cpu "
                        + where
                        + " --seed "
                        + seed
                        + (isLong ? " --long" : "");
        return new Failure(
                where,
                finding.kind().words(),
                finding.message(),
                finding.example(),
                finding.instruction(),
                repeat);
    }

    private static String text(Report report) {
        Failure failure = report.failure();
        if (failure == null) {
            String builds = report.builds() + (report.builds() == 1 ? " build" : " builds");
            return "ok    %-28s %s, %d cases%n".formatted(report.kernel(), builds, report.cases())
                    + detail("untraced", Objects.toString(report.untraced(), ""));
        }
        return "FAIL  %s on %s: %s%n".formatted(report.kernel(), failure.cpu(), failure.kind())
                + detail("fault", failure.message())
                + detail("case", failure.example())
                + detail("code", failure.instruction())
                + detail("repeat", failure.repeat());
    }

    private static String detail(String label, String text) {
        return text.isEmpty() ? "" : "      %-9s %s%n".formatted(label + ":", text);
    }
}
