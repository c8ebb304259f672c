package org.riscv.intrinsics.tools.study;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.report.data.Decimal;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.data.Score;
import org.riscv.intrinsics.tools.setup.Command;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Something that runs on a JVM and gives scores. */
interface Workload {
    /** The name of a run's output in its folder. */
    String LOG = "output.log";

    /** The command of one run, which may keep files in its own folder. */
    Command command(Jvm jvm, Path folder) throws IOException;

    /** Reads the scores of a run that ended with status 0. */
    List<Score> scores(Path folder) throws IOException, InvalidRunException;

    /** Every match of a pattern within a line of a run's output. */
    static List<MatchResult> matches(Path folder, Pattern pattern) throws IOException {
        // Unlike Files.lines, this reader passes over bytes that are not UTF-8.
        try (BufferedReader log =
                new BufferedReader(
                        new InputStreamReader(Files.newInputStream(folder.resolve(LOG)), UTF_8))) {
            return log.lines().flatMap(line -> pattern.matcher(line).results()).toList();
        }
    }

    /** The score in a text that has a decimal point or comma. */
    static Score score(Metric metric, String text) throws InvalidRunException {
        if (!Decimal.matches(text)) {
            throw new InvalidRunException(metric + " is '" + Excerpt.of(text) + "'");
        }
        return new Score(metric, Decimal.parse(text));
    }
}
