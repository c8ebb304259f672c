package org.riscv.intrinsics.tools.report;

import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.stats.Ratio;
import org.riscv.intrinsics.tools.report.stats.SpeedVerdict;
import org.riscv.intrinsics.tools.report.stats.Summary;

/**
 * One metric under two configurations. The verdict is about the subject. A side with no score makes
 * every figure NaN.
 *
 * @param subject the name of a configuration, as is {@code reference}
 * @param speed the subject's speed over the reference's: above 1 is faster in every unit
 */
public record Comparison(
        Metric metric,
        String subject,
        Summary subjectScore,
        String reference,
        Summary referenceScore,
        Ratio speed) {
    boolean isPaired() {
        return subjectScore.exists() && referenceScore.exists();
    }

    /** Whether "within noise" says more about the noise than about the effect. */
    boolean isVague() {
        return speed.verdict() == SpeedVerdict.WITHIN_NOISE && speed.high() >= 2 * speed.low();
    }

    double difference() {
        return subjectScore.mean() - referenceScore.mean();
    }

    double summedError() {
        return subjectScore.error() + referenceScore.error();
    }

    /** The difference as a percentage of the subject's score. */
    double percentOfScore() {
        return 100 * difference() / subjectScore.mean();
    }
}
