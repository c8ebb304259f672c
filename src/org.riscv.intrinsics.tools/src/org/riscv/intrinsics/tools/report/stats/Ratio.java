package org.riscv.intrinsics.tools.report.stats;

import org.apache.commons.math3.stat.StatUtils;

import java.util.stream.IntStream;

/**
 * The ratio of two means that are not negative, with its confidence interval. The bounds are NaN
 * where a side has no known spread; the upper one may be infinite.
 */
public record Ratio(double value, double low, double high) {
    /**
     * For independent means, Fieller's interval: every r for which {@code top - r * bottom} is
     * within t standard errors of zero. Unlike a sum of relative errors, it stays valid when the
     * errors are large.
     */
    public static Ratio of(Summary top, Summary bottom, double confidencePercent) {
        double value = top.mean() / bottom.mean();
        if (!top.hasSpread() || !bottom.hasSpread()) {
            return new Ratio(value, Double.NaN, Double.NaN);
        }
        if (top.error() == 0 && bottom.error() == 0) {
            return new Ratio(value, value, value);
        }
        double squaredT = Math.pow(Summary.quantile(confidencePercent, freedom(top, bottom)), 2);
        double topMargin = top.mean() * top.mean() - squaredT * top.varianceOfMean();
        double bottomMargin = bottom.mean() * bottom.mean() - squaredT * bottom.varianceOfMean();
        double product = top.mean() * bottom.mean();
        double far = product + Math.sqrt(Math.max(0, product * product - topMargin * bottomMargin));
        double low = topMargin > 0 ? topMargin / far : 0;
        double high = bottomMargin > 0 ? far / bottomMargin : Double.POSITIVE_INFINITY;
        // With next to no spread, rounding could leave the value just outside its own interval.
        return new Ratio(value, low > value ? value : low, high < value ? value : high);
    }

    /**
     * For positive samples that come in pairs, Student's interval of the logarithms of their
     * ratios. What slows both of a pair, as a board that warms up does, then cancels.
     */
    public static Ratio ofPairs(double[] top, double[] bottom, double confidencePercent) {
        double value = StatUtils.mean(top) / StatUtils.mean(bottom);
        if (top.length < 2) {
            return new Ratio(value, Double.NaN, Double.NaN);
        }
        double[] logs =
                IntStream.range(0, top.length)
                        .mapToDouble(i -> Math.log(top[i] / bottom[i]))
                        .toArray();
        if (StatUtils.min(logs) == StatUtils.max(logs)) {
            return new Ratio(value, value, value);
        }
        double margin =
                Summary.quantile(confidencePercent, top.length - 1)
                        * Math.sqrt(StatUtils.variance(logs) / top.length);
        double middle = StatUtils.mean(logs);
        return new Ratio(
                value,
                Math.min(value, Math.exp(middle - margin)),
                Math.max(value, Math.exp(middle + margin)));
    }

    public Ratio inverse() {
        return new Ratio(1 / value, 1 / high, 1 / low);
    }

    /** Reads this as a ratio of speeds. */
    public SpeedVerdict verdict() {
        if (Double.isNaN(low)) {
            return Double.isNaN(value) ? SpeedVerdict.NO_SCORE : SpeedVerdict.TOO_FEW_RUNS;
        }
        if (low == high && value > 0) {
            return SpeedVerdict.NO_SPREAD;
        }
        if (low > 1) {
            return SpeedVerdict.FASTER;
        }
        return high < 1 ? SpeedVerdict.SLOWER : SpeedVerdict.WITHIN_NOISE;
    }

    /** Welch and Satterthwaite's degrees of freedom, which assume no common variance. */
    private static double freedom(Summary top, Summary bottom) {
        double first = top.varianceOfMean() * bottom.mean() * bottom.mean();
        double second = bottom.varianceOfMean() * top.mean() * top.mean();
        double share = first / (first + second);
        if (Double.isNaN(share)) {
            return Math.min(top.freedom(), bottom.freedom());
        }
        return 1 / (share * share / top.freedom() + (1 - share) * (1 - share) / bottom.freedom());
    }
}
