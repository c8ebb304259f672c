package org.riscv.intrinsics.tools.report;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.report.stats.Summary;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine.Option;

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

    /** The format that was asked for, or else the usual one. */
    public Report.Format format(Report.Format usual) {
        return json ? Report.Format.JSON : requireNonNullElse(format, usual);
    }

    public double confidence() {
        if (!(confidence >= LEAST_CONFIDENCE && confidence <= MOST_CONFIDENCE)) {
            String range = Figures.score(LEAST_CONFIDENCE) + " to " + MOST_CONFIDENCE;
            throw new ToolException(
                    "--confidence is a percentage from " + range + ", not " + confidence);
        }
        return confidence;
    }

    public boolean emulated() {
        return emulated;
    }
}
