package org.riscv.intrinsics.tools.study;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.report.data.Decimal;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.data.Score;

import java.io.BufferedReader;
import java.io.FileReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads the output of a run, which lies in the run's folder. */
final class RunLog {
    static final String NAME = "output.log";

    private static final Pattern SCORE_LINE = Pattern.compile("^Score on ([^:]+): *(.*)");
    private static final int SHOWN_LINES = 15;

    private RunLog() {}

    /** Every match of a pattern within a line. */
    static List<MatchResult> matches(Path folder, Pattern pattern) throws IOException {
        try (var log = new BufferedReader(new FileReader(folder.resolve(NAME).toFile(), UTF_8))) {
            return log.lines().flatMap(line -> pattern.matcher(line).results()).toList();
        }
    }

    /** The end of the output, without stack frames. */
    static String lastLines(Path folder) throws IOException {
        List<MatchResult> lines = matches(folder, Pattern.compile("^(?!\\s+at ).*\\S"));
        return lines.stream()
                .skip(Math.max(0, lines.size() - SHOWN_LINES))
                .map(line -> "  | " + Excerpt.of(line.group()))
                .collect(joining("\n"));
    }

    /** The scores in lines of the form {@code Score on NAME: FIGURE UNIT}. */
    static List<Score> scores(Path folder) throws IOException, InvalidRunException {
        Map<String, Score> scores = new LinkedHashMap<>();
        for (MatchResult line : matches(folder, SCORE_LINE)) {
            String result = line.group(2).strip();
            String[] words = result.split(" +");
            if (words.length != 2 || !Decimal.matches(words[0])) {
                throw new InvalidRunException(line.group(1) + " is '" + Excerpt.of(result) + "'");
            }
            scores.put(line.group(1), score(Metric.throughput(line.group(1), words[1]), words[0]));
        }
        if (scores.isEmpty()) {
            throw new InvalidRunException("it printed no score");
        }
        return List.copyOf(scores.values());
    }

    /** The score in a text that has a decimal point or comma. */
    static Score score(Metric metric, String text) throws InvalidRunException {
        if (!Decimal.matches(text)) {
            throw new InvalidRunException(metric + " is '" + Excerpt.of(text) + "'");
        }
        return new Score(metric, Decimal.parse(text));
    }
}
