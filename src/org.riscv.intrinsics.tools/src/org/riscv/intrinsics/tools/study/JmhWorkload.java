package org.riscv.intrinsics.tools.study;

import org.riscv.intrinsics.tools.bench.Jmh;
import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.cli.TextFile;
import org.riscv.intrinsics.tools.report.data.Score;
import org.riscv.intrinsics.tools.report.jmh.JmhResults;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * This project's JMH benchmarks, or the user's. A run has one fork of each benchmark, since the
 * rounds do the repeating.
 */
record JmhWorkload(Optional<Path> jar, List<String> options) implements ScoredWorkload {
    private static final String RESULTS = "jmh.json";

    JmhWorkload {
        for (String own : List.of("-rf", "-rff", "-o")) {
            if (Jmh.has(options, own)) {
                throw new ToolException(
                        "leave out JMH's " + own + ": the study keeps each run's files");
            }
        }
    }

    @Override
    public Command command(Jvm jvm, Path folder) throws IOException {
        List<String> all =
                new ArrayList<>(List.of("-rf", "json", "-rff", folder.resolve(RESULTS).toString()));
        if (!Jmh.has(options, "-f")) {
            all.addAll(List.of("-f", "1"));
        }
        all.addAll(options);
        return Jmh.command(jvm, jar, all, folder);
    }

    @Override
    public List<Score> scores(Path folder) throws InvalidRunException {
        Path file = folder.resolve(RESULTS);
        try {
            return JmhResults.parse(file, TextFile.read(file)).rows().stream()
                    .map(row -> new Score(row.metric(), row.summary().mean()))
                    .toList();
        } catch (ToolException | IllegalArgumentException e) {
            throw new InvalidRunException("JMH wrote no usable results");
        }
    }
}
