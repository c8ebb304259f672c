package org.riscv.intrinsics.tools.study;

import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.report.data.Decimal;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.data.Score;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads lines of the form {@code Score on NAME: FIGURE UNIT}. */
final class ScoreLines {
    private static final Pattern LINE = Pattern.compile("^Score on ([^:]+): *(.*)");

    private ScoreLines() {}

    static List<Score> read(Path folder) throws IOException, InvalidRunException {
        Map<String, Score> scores = new LinkedHashMap<>();
        for (MatchResult line : Workload.matches(folder, LINE)) {
            String result = line.group(2).strip();
            String[] words = result.split(" +");
            if (words.length != 2 || !Decimal.matches(words[0])) {
                throw new InvalidRunException(line.group(1) + " is '" + Excerpt.of(result) + "'");
            }
            scores.put(
                    line.group(1),
                    Workload.score(Metric.throughput(line.group(1), words[1]), words[0]));
        }
        if (scores.isEmpty()) {
            throw new InvalidRunException("it printed no score");
        }
        return List.copyOf(scores.values());
    }
}
