package org.riscv.intrinsics.tools.report.stats;

import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * A score in the form that JMH reports.
 *
 * @param error half the width of the mean's 99.9% confidence interval, or NaN if it is unknown
 * @param count the number of samples, or {@link #UNKNOWN_COUNT}
 */
public record Summary(double mean, double error, long count) {
    /** The confidence of {@link #error}, in percent. */
    public static final double ERROR_CONFIDENCE = 99.9;

    public static final long UNKNOWN_COUNT = -1;

    /** As good as infinitely many. */
    private static final double MOST_FREEDOM = 1e6;

    /** Stands for a missing score, and makes every figure that is derived from it NaN. */
    public static final Summary NONE = new Summary(Double.NaN, Double.NaN, 0);

    public static Summary of(double... samples) {
        int count = samples.length;
        double error =
                count < 2
                        ? Double.NaN
                        : quantile(ERROR_CONFIDENCE, count - 1)
                                * Math.sqrt(StatUtils.variance(samples) / count);
        return new Summary(StatUtils.mean(samples), error, count);
    }

    public boolean exists() {
        return !Double.isNaN(mean);
    }

    public Summary times(double factor) {
        return new Summary(mean * factor, error * factor, count);
    }

    boolean hasSpread() {
        return freedom() >= 1 && Double.isFinite(error);
    }

    /** An unknown count is taken as large, which reads the most variance into a given error. */
    double freedom() {
        return count == UNKNOWN_COUNT ? MOST_FREEDOM : (double) count - 1;
    }

    double varianceOfMean() {
        return Math.pow(error / quantile(ERROR_CONFIDENCE, freedom()), 2);
    }

    /** Student's t for a two-sided interval. */
    static double quantile(double confidencePercent, double freedom) {
        return new TDistribution(null, freedom)
                .inverseCumulativeProbability(0.5 + confidencePercent / 200);
    }
}
