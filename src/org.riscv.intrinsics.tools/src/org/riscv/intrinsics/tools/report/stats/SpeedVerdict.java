package org.riscv.intrinsics.tools.report.stats;

import java.util.Locale;

/** What a confidence interval says, in plain words. */
public enum SpeedVerdict {
    FASTER,
    SLOWER,
    WITHIN_NOISE,
    /** There is a ratio, but nothing to tell it from noise with. */
    TOO_FEW_RUNS,
    /** All samples are the same, so the timer is too coarse to show the noise. */
    NO_SPREAD,
    /** One side has no valid score. */
    NO_SCORE;

    public boolean isClear() {
        return this == FASTER || this == SLOWER;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
