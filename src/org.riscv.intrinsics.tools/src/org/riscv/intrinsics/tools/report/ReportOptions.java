package org.riscv.intrinsics.tools.report;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.report.data.Captions;
import org.riscv.intrinsics.tools.report.stats.Summary;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine.Option;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** The options that {@code rvi report} and {@code rvi ablate} share, as a picocli mixin. */
public final class ReportOptions {
    private static final double LEAST_CONFIDENCE = 50;
    private static final double MOST_CONFIDENCE = 99.999;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "markdown (default), html, csv or json.")
    private Report.@Nullable Format format;

    @Option(names = "--json", description = "Short for --format json.")
    private boolean json;

    @Option(
            names = "--confidence",
            paramLabel = "PERCENT",
            description = "Of the intervals behind the verdicts. Default: 99.9, as in JMH.")
    private double confidence = Summary.ERROR_CONFIDENCE;

    @Option(
            names = "--emulated",
            description = "Mark the times as an emulator's, where rvi cannot see that they are.")
    private boolean emulated;

    @Option(names = "--title", paramLabel = "TEXT", description = "The report's title.")
    private String title = "";

    @Option(
            names = "--note",
            paramLabel = "TEXT",
            description = "A paragraph for the report. It may be repeated.")
    private List<String> notes = List.of();

    @Option(
            names = "--label",
            paramLabel = "NAME=TEXT",
            description =
                    "What to call a configuration: default, a mode, or what --off names. In report,"
                            + " also a study's path.")
    private Map<String, String> labels = new LinkedHashMap<>();

    /** The user's words, with each label under the one of these names that it is for. */
    public Captions captions(List<String> names) {
        Map<String, String> named = new TreeMap<>();
        labels.forEach((key, text) -> named.put(nameFor(key, names), text));
        return new Captions(title, notes, named);
    }

    private static String nameFor(String key, List<String> names) {
        String off =
                key.equals("none")
                        ? "default again"
                        : "without " + key.strip().replaceAll("[,\\s]+", ",");
        return names.stream()
                .filter(name -> name.equals(key) || name.equalsIgnoreCase(off))
                .findFirst()
                .orElseThrow(
                        () ->
                                new ToolException(
                                        "--label names '"
                                                + key
                                                + "', which is none of: "
                                                + String.join("; ", new LinkedHashSet<>(names))));
    }

    /** The format that was asked for, or else the usual one. */
    public Report.Format format(Report.Format usual) {
        return json ? Report.Format.JSON : requireNonNullElse(format, usual);
    }

    public double confidence() {
        if (!(confidence >= LEAST_CONFIDENCE && confidence <= MOST_CONFIDENCE)) {
            String range = Figures.plain(LEAST_CONFIDENCE) + " to " + MOST_CONFIDENCE;
            throw new ToolException(
                    "--confidence is a percentage from " + range + ", not " + confidence);
        }
        return confidence;
    }

    public boolean emulated() {
        return emulated;
    }
}
