package org.riscv.intrinsics.tools.study;

import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.bench.JvmOptions;
import org.riscv.intrinsics.tools.report.Findings;
import org.riscv.intrinsics.tools.report.Report;
import org.riscv.intrinsics.tools.report.ReportOptions;
import org.riscv.intrinsics.tools.report.data.Captions;
import org.riscv.intrinsics.tools.report.data.Reach;
import org.riscv.intrinsics.tools.report.data.Run;
import org.riscv.intrinsics.tools.report.data.Setup;
import org.riscv.intrinsics.tools.report.data.Study;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;

/** {@code rvi ablate}. */
@CommandLine.Command(
        name = "ablate",
        description = "Study a workload with intrinsics on and off, or across modes.",
        showEndOfOptionsDelimiterInUsageHelp = true,
        footer = "%nExample: rvi ablate jmh --java java --off NAME -- BENCHMARK -p dataSize=16384")
public final class AblateCommand implements Callable<Integer> {
    private static final int MAX_RUNS = 1000;
    private static final int INTERRUPTED = 130;

    @Mixin private final WorkloadOptions workload = new WorkloadOptions();
    @Mixin private final JvmOptions jvms = new JvmOptions();
    @Mixin private final ReportOptions reportOptions = new ReportOptions();

    @Option(
            names = "--off",
            completionCandidates = Group.ShortNames.class,
            paramLabel = "NAMES",
            description =
                    "Add a configuration with these off together, between commas: HotSpot's names,"
                            + " ${COMPLETION-CANDIDATES}, all (default) or none.")
    private List<String> off = List.of();

    @Option(
            names = Setup.MODES,
            split = ",",
            paramLabel = "MODE",
            description = "Compare these modes with the first of them.")
    private List<String> modes = List.of();

    @Option(names = "--runs", paramLabel = "N", description = "Of each configuration. Default: 5.")
    private int runs = 5;

    @Option(
            names = "--timeout",
            paramLabel = "SECONDS",
            description = "Fail a run that takes longer. Default: a day.")
    private int timeout = (int) Duration.ofDays(1).toSeconds();

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The study's folder; one that exists goes on. Default: rvi-study.")
    private Path out = Path.of("rvi-study");

    @Override
    public Integer call() throws IOException {
        if (runs < 1 || runs > MAX_RUNS || timeout < 1) {
            throw new ToolException("--runs takes 1 to " + MAX_RUNS + ", and --timeout 1 or more");
        }
        Interruption interruption = new Interruption();
        try {
            return study(interruption);
        } catch (ToolException e) {
            if (!interruption.hasCome()) {
                throw e;
            }
            Progress.say("interrupted; the same command resumes the study");
            return INTERRUPTED;
        } finally {
            interruption.close();
        }
    }

    private int study(Interruption interruption) throws IOException {
        double confidence = reportOptions.confidence();
        ScoredWorkload chosen = workload.workload();
        Design design = Design.of(jvms, off, modes);
        Jvm jvm = jvms.jvm(design.modes().getFirst());
        Set<String> known = design.knownIntrinsics(jvm);
        Setup setup = setup(design, jvm);
        try (StudyFolder folder = new StudyFolder(out)) {
            Duration limit = Duration.ofSeconds(timeout);
            WorkloadRunner runner = new WorkloadRunner(chosen, folder.path(), limit, interruption);
            Optional<Study> saved = folder.load(setup);
            List<String> names = new ArrayList<>(design.names());
            saved.ifPresent(one -> one.configurations().forEach(old -> names.add(old.name())));
            Captions captions = reportOptions.captions(names);
            Study study =
                    saved.isEmpty()
                            ? begun(setup, design, runner, known)
                            : resumed(saved.get(), design, runner, known);
            study = study.with(captions);
            study.reachWarnings().forEach(AblateCommand::warn);
            study = complete(study, design, runner, folder);
            Report report =
                    new Report(List.of(Findings.of(study, false)), confidence, Captions.NONE);
            folder.write(report);
            report.print(reportOptions.format(Report.Format.MARKDOWN));
            Progress.say("the study and its report.{md,html,csv,json} are in " + out);
            return study.failures().isEmpty() ? 0 : 1;
        } catch (InvalidRunException e) {
            Progress.say(String.valueOf(e.getMessage()));
            return 1;
        }
    }

    private Setup setup(Design design, Jvm jvm) throws IOException {
        Map<String, String> request = new TreeMap<>(design.request());
        request.putAll(workload.request());
        boolean emulated = jvm.emulated() || reportOptions.emulated();
        Setup setup =
                new Setup(workload.name(), workload.arguments(), request, jvm.version(), emulated);
        Findings.debugWarning(setup.jvmVersion()).forEach(AblateCommand::warn);
        if (emulated) {
            warn(Findings.EMULATED);
        }
        return setup;
    }

    private Study begun(Setup setup, Design design, WorkloadRunner runner, Set<String> known)
            throws IOException, InvalidRunException {
        Map<String, String> stand = Stand.describe(jvms.jvm(design.modes().getFirst()));
        List<Reach> reach = design.probe(runner, known);
        return new Study(
                setup,
                stand,
                reach,
                design.configurations(known, reach),
                runs,
                List.of(),
                Captions.NONE);
    }

    /**
     * {@code --off} may add to a study, and {@code --runs} lengthen or shorten it. No run is lost.
     */
    private Study resumed(Study saved, Design design, WorkloadRunner runner, Set<String> known)
            throws IOException, InvalidRunException {
        int begun = saved.runs().stream().mapToInt(Run::round).max().orElse(0);
        Study study = jvms.given("--runs") ? saved.withRounds(Math.max(runs, begun)) : saved;
        if (!off.isEmpty()) {
            boolean isProbed =
                    saved.reach().stream().map(Reach::intrinsic).toList().containsAll(known);
            List<Reach> reach = isProbed ? saved.reach() : design.probe(runner, known);
            study = study.grown(reach, design.configurations(known, reach));
        }
        Progress.say(
                "resuming the study in %s: %d of %d runs are done"
                        .formatted(out, study.runs().size(), study.plannedRuns()));
        return study;
    }

    private static Study complete(
            Study begun, Design design, WorkloadRunner runner, StudyFolder folder)
            throws IOException {
        Study study = begun;
        folder.save(study);
        for (Schedule.Slot slot : Schedule.remaining(begun)) {
            String name = slot.configuration().name();
            String number = "run %d of %d".formatted(study.runs().size() + 1, study.plannedRuns());
            String left = Schedule.timeLeft(study, runner.lastSeconds());
            Progress.say(number + ": " + name + "; " + left);
            Run run = runner.run(design.jvm(slot.configuration()), name, slot.round());
            study = study.with(run);
            folder.save(study);
            if (run.isThrottled()) {
                warn("the clock was throttled during that run");
            }
            if (run.failure() != null) {
                Path log = folder.path().resolve(run.log());
                warn("that run failed (" + run.failure() + "); see " + log);
            }
        }
        return study;
    }

    private static void warn(String text) {
        Progress.say("warning: " + text);
    }
}
