package org.riscv.intrinsics.tools.study;

import static java.util.Objects.requireNonNull;

import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.data.Score;
import org.riscv.intrinsics.tools.setup.Command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The user's SPECjbb2015 kit, in its composite mode: all in one JVM. */
record SpecJbb2015(Path jar, List<String> options) implements ScoredWorkload {
    static final String JAR = "specjbb2015.jar";

    private static final Pattern RESULT =
            Pattern.compile("RUN RESULT:.* max-jOPS = ([^,]*), critical-jOPS = (.*)");
    private static final Pattern INVALID =
            Pattern.compile(".*\\b(INVALID|[Vv]alidation.* FAILED)\\b.*");

    @Override
    public Command command(Jvm jvm, Path folder) {
        return jvm.command()
                .with("-jar", jar, "-m", "COMPOSITE", options)
                .in(requireNonNull(jar.getParent()));
    }

    @Override
    public List<Score> scores(Path folder) throws IOException, InvalidRunException {
        List<MatchResult> complaints = RunLog.matches(folder, INVALID);
        if (!complaints.isEmpty()) {
            throw new InvalidRunException(Excerpt.of(complaints.getFirst().group().strip()));
        }
        List<MatchResult> results = RunLog.matches(folder, RESULT);
        if (results.isEmpty()) {
            throw new InvalidRunException("it printed no RUN RESULT");
        }
        MatchResult last = results.getLast();
        return List.of(
                RunLog.score(Metric.throughput("max-jOPS", "jOPS"), last.group(1).strip()),
                RunLog.score(Metric.throughput("critical-jOPS", "jOPS"), last.group(2).strip()));
    }
}
