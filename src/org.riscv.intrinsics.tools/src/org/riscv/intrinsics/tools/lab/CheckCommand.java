package org.riscv.intrinsics.tools.lab;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.cli.Workers;
import org.riscv.intrinsics.tools.lab.check.BuildPlan;
import org.riscv.intrinsics.tools.lab.check.Checker;
import org.riscv.intrinsics.tools.lab.check.Difference;
import org.riscv.intrinsics.tools.lab.check.Effort;
import org.riscv.intrinsics.tools.lab.check.Finding;
import org.riscv.intrinsics.tools.lab.check.KernelBuild;
import org.riscv.intrinsics.tools.lab.check.SavedCase;
import org.riscv.intrinsics.tools.lab.check.Verdict;
import org.riscv.intrinsics.tools.lab.foreign.ForeignCode;
import org.riscv.intrinsics.tools.lab.foreign.ForeignKernel;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** {@code rvi check}. */
@CommandLine.Command(
        name = "check",
        description = "Run kernels against their references, at every VLEN.")
public final class CheckCommand extends LabCommand {
    private static final int DETAIL_COLUMN = 16;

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
            String repeat,
            @Nullable Difference difference,
            @Nullable String file) {}

    @Parameters(paramLabel = "KERNEL", description = "Default: all that run on the CPU.")
    List<String> names = List.of();

    @Option(names = "--cpu", paramLabel = "CPU", description = CPU_OR_ALL_HELP)
    @Nullable String cpu;

    @Mixin ForeignOptions foreign;

    @Option(names = "--contract", paramLabel = "NAME", description = "What that code must do.")
    @Nullable String contract;

    @Option(names = "--seed", paramLabel = "N", description = "Draw other cases. Default: 1.")
    long seed = Effort.USUAL_SEED;

    @Option(names = "--long", description = "Many more cases, and input of megabytes.")
    boolean isLong;

    @Option(
            names = "--case",
            paramLabel = "FILE",
            description = "Run just a case that a failed check saved.")
    @Nullable Path savedCase;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Override
    int run() throws IOException {
        if (foreign.isGiven() != (contract != null)) {
            throw new ToolException("--code, --call and --contract go together");
        }
        List<Report> reports = new ArrayList<>();
        Consumer<Report> sink =
                report -> {
                    reports.add(report);
                    if (!json) {
                        print(text(report));
                    }
                };
        if (savedCase != null) {
            sink.accept(repeat(savedCase));
        } else if (contract == null) {
            checkKernels(sink);
        } else {
            sink.accept(checkForeign(contract));
        }
        long failed = reports.stream().filter(report -> !report.passed()).count();
        String totals = (reports.size() - failed) + " passed, " + failed + " failed";
        print(json ? Json.of(reports) : totals);
        return failed == 0 ? 0 : 1;
    }

    private Report repeat(Path file) {
        SavedCase saved = SavedCase.read(file);
        String kernel = saved.kernels().getFirst();
        if (cpu != null || contract != null || !List.of(kernel).containsAll(names)) {
            throw new ToolException(
                    "--case names the kernel, " + kernel + ", and the CPU; give no others");
        }
        Verdict verdict = Checker.repeat(saved, catalog);
        Failure failure =
                verdict.finding().map(finding -> failure(verdict.build(), finding)).orElse(null);
        return new Report(kernel, verdict.passed(), 1, verdict.cases(), failure, null);
    }

    private void checkKernels(Consumer<Report> sink) {
        Map<Kernel, List<Cpu>> cpus = new LinkedHashMap<>();
        if (Targets.isAll(cpu)) {
            targets().kernels(names).forEach(one -> cpus.put(one, BuildPlan.everyCpuFor(one)));
        } else {
            for (Targets.Target target : targets().select(names, cpu)) {
                cpus.put(target.kernel(), List.of(target.profile().cpu()));
            }
        }
        Workers.forEach(
                List.copyOf(cpus.entrySet()),
                entry -> check(entry.getKey(), entry.getValue()),
                sink);
    }

    private Report checkForeign(String contractName) throws IOException {
        if (!names.isEmpty() || Targets.isAll(cpu)) {
            throw new ToolException("with --code, check takes no kernel, and one CPU");
        }
        List<Contract> known = catalog.stream().map(Kernel::contract).distinct().toList();
        Contract wanted = Names.pick("contract", contractName, known, Contract::name);
        Profile profile = Targets.profiles(cpu).getFirst();
        try (ForeignCode code = foreign.open(profile)) {
            KernelBuild build =
                    new KernelBuild(new ForeignKernel(code, foreign.calls, wanted), profile.cpu());
            Verdict verdict = Checker.checkFromOutside(build, new Effort(seed, isLong));
            Failure failure =
                    verdict.finding().map(finding -> failure(build, finding)).orElse(null);
            return new Report(foreign.name(), verdict.passed(), 1, verdict.cases(), failure, null);
        }
    }

    /** Stops at the first build that fails, since the others mostly fail alike. */
    private Report check(Kernel kernel, List<Cpu> cpus) {
        List<BuildPlan.Entry> plan = BuildPlan.of(kernel, cpus);
        if (plan.isEmpty()) {
            throw new ToolException(kernel + " runs on no CPU that QEMU has");
        }
        int builds = 0;
        int cases = 0;
        String untraced = null;
        for (BuildPlan.Entry entry : plan) {
            KernelBuild build = entry.build();
            Verdict verdict = Checker.check(build, entry.partners(), new Effort(seed, isLong));
            builds++;
            cases += verdict.cases();
            if (verdict.finding().isPresent()) {
                Failure failure = failure(build, verdict.finding().get());
                return new Report(kernel.name(), false, builds, cases, failure, untraced);
            }
            if (untraced == null && verdict.untraced().isPresent()) {
                untraced = verdict.untraced().get() + " on " + Targets.nameOf(build.cpu());
            }
        }
        return new Report(kernel.name(), true, builds, cases, null, untraced);
    }

    private Failure failure(KernelBuild build, Finding finding) {
        String where = Targets.nameOf(build.cpu());
        String options = " --cpu " + where + " --seed " + seed + (isLong ? " --long" : "");
        String what =
                contract == null
                        ? build.kernel().name()
                        : foreign.words() + " --contract " + build.kernel().contract();
        String repeat = "./rvi check " + what + options;
        SavedCase saved = finding.saved();
        String file =
                saved == null ? null : (savedCase == null ? save(saved) : savedCase).toString();
        if (file != null) {
            repeat = "./rvi check " + what + " --case " + Command.of(file).forShell();
        }
        return new Failure(
                where,
                finding.kind().words(),
                finding.message(),
                finding.example(),
                finding.instruction(),
                repeat,
                saved == null ? null : saved.difference(),
                file);
    }

    private static Path save(SavedCase saved) {
        try {
            return saved.save();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
                + sideBySide(failure.difference())
                + detail("case", failure.example())
                + detail("code", failure.instruction())
                + detail("repeat", failure.repeat())
                + detail(
                        "debug",
                        failure.file() == null
                                ? ""
                                : failure.repeat().replaceFirst("check", "debug"));
    }

    private static String sideBySide(@Nullable Difference difference) {
        return difference == null
                ? ""
                : detail("expected", difference.expected() + "  from " + difference.place())
                        + detail("actual", difference.actual())
                        + " ".repeat(DETAIL_COLUMN)
                        + difference.marker()
                        + "\n";
    }

    private static String detail(String label, String text) {
        return text.isEmpty() ? "" : "      %-9s %s%n".formatted(label + ":", text);
    }
}
