package org.riscv.intrinsics.tools.study;

import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.data.Score;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;

/** Any Java command that prints its score. The last match counts, so warm-up lines do no harm. */
record JavaWorkload(List<String> arguments, Pattern pattern, String unit, boolean higherIsBetter)
        implements ScoredWorkload {
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d{0,2},\\d{3}");
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}(,\\d{3})+(\\.\\d+)?");

    /** Each named group is a score; with none, the only group is. */
    static Pattern pattern(String regex) {
        Pattern pattern;
        try {
            pattern = Pattern.compile(regex);
        } catch (PatternSyntaxException e) {
            throw new ToolException("--score is no regular expression: " + e.getMessage(), e);
        }
        if (pattern.namedGroups().isEmpty() && pattern.matcher("").groupCount() != 1) {
            throw new ToolException(
                    "--score needs one group round the figure, as in 'took ([0-9.]+) ms', or named"
                            + " groups");
        }
        return pattern;
    }

    @Override
    public Command command(Jvm jvm, Path folder) {
        return jvm.command().with(arguments);
    }

    @Override
    public List<Score> scores(Path folder) throws IOException, InvalidRunException {
        Map<Integer, String> groups = new TreeMap<>(Map.of(1, "score"));
        if (!pattern.namedGroups().isEmpty()) {
            groups.clear();
            pattern.namedGroups().forEach((name, group) -> groups.put(group, name));
        }
        List<MatchResult> latestFirst = RunLog.matches(folder, pattern).reversed();
        List<Score> scores = new ArrayList<>();
        for (Map.Entry<Integer, String> group : groups.entrySet()) {
            String figure =
                    latestFirst.stream()
                            .map(match -> match.group(group.getKey()))
                            .filter(Objects::nonNull)
                            .findFirst()
                            .orElseThrow(() -> noMatch(group.getValue()));
            Metric metric = new Metric(group.getValue(), Map.of(), "", unit, higherIsBetter);
            scores.add(RunLog.score(metric, ungrouped(figure.strip())));
        }
        return scores;
    }

    private static InvalidRunException noMatch(String name) {
        return new InvalidRunException("no line matches --score for '" + name + "'");
    }

    private static String ungrouped(String figure) throws InvalidRunException {
        if (AMBIGUOUS.matcher(figure).matches()) {
            String problem = "the comma in '" + figure + "' may mark thousands or decimals";
            throw new InvalidRunException(
                    problem + "; print the score with a point and no grouping");
        }
        boolean grouped = GROUPED.matcher(figure).matches() && !figure.startsWith("0");
        return grouped ? figure.replace(",", "") : figure;
    }
}
