package org.riscv.intrinsics.tools.report;

import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.stats.Ratio;
import org.riscv.intrinsics.tools.report.stats.SpeedVerdict;
import org.riscv.intrinsics.tools.report.stats.Summary;

import java.util.Optional;

/**
 * One metric under two configurations. The verdict is about the subject. A side with no score makes
 * every figure NaN.
 *
 * @param speed the subject's speed over the reference's: above 1 is faster in every unit
 */
public record Comparison(Metric metric, Side subject, Side reference, Ratio speed) {
    /** A configuration's score, if it has one. */
    public record Side(String name, Optional<Summary> summary) {
        double mean() {
            return summary.map(Summary::mean).orElse(Double.NaN);
        }

        double error() {
            return summary.map(Summary::error).orElse(Double.NaN);
        }

        long count() {
            return summary.map(Summary::count).orElse(0L);
        }
    }

    static Comparison of(Metric metric, Side subject, Side reference, double confidence) {
        Ratio ratio = Ratio.UNKNOWN;
        if (subject.summary.isPresent() && reference.summary.isPresent()) {
            Summary top = (metric.higherIsBetter() ? subject : reference).summary.orElseThrow();
            Summary bottom = (metric.higherIsBetter() ? reference : subject).summary.orElseThrow();
            ratio = Ratio.of(top, bottom, confidence);
        }
        return new Comparison(metric, subject, reference, ratio);
    }

    boolean isPaired() {
        return subject.summary.isPresent() && reference.summary.isPresent();
    }

    /** Whether "within noise" says more about the noise than about the effect. */
    boolean isVague() {
        return speed.verdict() == SpeedVerdict.WITHIN_NOISE && speed.high() >= 2 * speed.low();
    }

    double difference() {
        return subject.mean() - reference.mean();
    }

    double summedError() {
        return subject.error() + reference.error();
    }

    /** The difference as a percentage of the subject's score. */
    double percentOfScore() {
        return 100 * difference() / subject.mean();
    }
}
