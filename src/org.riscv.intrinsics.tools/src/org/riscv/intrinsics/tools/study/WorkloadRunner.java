package org.riscv.intrinsics.tools.study;

import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.report.data.Conditions;
import org.riscv.intrinsics.tools.report.data.Run;
import org.riscv.intrinsics.tools.report.data.Score;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Runs the workload once, each time in a folder of its own, and judges the outcome. */
final class WorkloadRunner {
    /** The round of a run that counts for no score. */
    static final int PROBE = 0;

    private static final int LONGEST_FOLDER_NAME = 60;
    private static final Duration WAIT_AFTER_SUCCESS = Duration.ofMillis(100);
    private static final Duration WAIT_AFTER_FAILURE = Duration.ofSeconds(1);

    private final ScoredWorkload workload;
    private final Path studyFolder;
    private final Duration limit;
    private final Interruption interruption;
    private final Sensors sensors = new Sensors(Path.of("/"));
    private double lastSeconds;

    WorkloadRunner(
            ScoredWorkload workload, Path studyFolder, Duration limit, Interruption interruption)
            throws IOException {
        this.workload = workload;
        this.studyFolder = studyFolder;
        this.limit = limit;
        this.interruption = interruption;
    }

    Path folder(String configuration, int round) {
        String name = configuration.replaceAll("\\W", "-");
        if (name.length() > LONGEST_FOLDER_NAME) {
            name = name.substring(0, LONGEST_FOLDER_NAME) + Integer.toHexString(name.hashCode());
        }
        String prefix = round == PROBE ? "probe-" : round + "-";
        return studyFolder.resolve(StudyFolder.LOGS).resolve(prefix + name);
    }

    /** How long the latest run took, or 0 before the first. */
    double lastSeconds() {
        return lastSeconds;
    }

    Run run(Jvm jvm, String configuration, int round) throws IOException {
        Path folder = folder(configuration, round);
        Folders.delete(folder);
        Path log = Files.createDirectories(folder).resolve(RunLog.NAME);
        Command command = workload.command(jvm, folder).logTo(log).timeout(limit);
        String started = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        Outcome outcome;
        Conditions conditions;
        try (var region = new Orphans();
                Sensors.Watch watch = sensors.watch()) {
            long start = System.nanoTime();
            outcome = command.capture();
            lastSeconds = (double) TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start) / 1000;
            conditions = watch.conditions();
        }
        stopIfInterrupted(outcome);
        List<Score> scores = List.of();
        String failure = null;
        if (outcome.timedOut()) {
            failure = "stopped at the limit of " + limit.toSeconds() + " s";
        } else if (!outcome.succeeded()) {
            failure = "exit status " + outcome.status();
        } else {
            try {
                scores = workload.scores(folder);
            } catch (InvalidRunException e) {
                failure = "invalid: " + e.getMessage();
            }
        }
        String logName = studyFolder.relativize(log).toString();
        return new Run(
                configuration, round, started, lastSeconds, scores, failure, logName, conditions);
    }

    /**
     * A run that was cut short along with this command has neither failed nor scored. Ctrl-C
     * reaches both processes, and the workload may be the first to go, with any status.
     */
    private void stopIfInterrupted(Outcome outcome) {
        if (interruption.comesWithin(
                outcome.succeeded() ? WAIT_AFTER_SUCCESS : WAIT_AFTER_FAILURE)) {
            throw new ToolException("the run was interrupted");
        }
    }
}
