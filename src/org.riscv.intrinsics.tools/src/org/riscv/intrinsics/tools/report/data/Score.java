package org.riscv.intrinsics.tools.report.data;

import static java.util.Objects.requireNonNull;

/** What one run measured of one metric. */
public record Score(Metric metric, Double value) {
    public Score {
        requireNonNull(metric, "a score has no metric");
        requireNonNull(value, "a score has no value");
        if (!Double.isFinite(value) || value < 0) {
            throw new IllegalArgumentException(value + " is no valid score for " + metric);
        }
    }
}
