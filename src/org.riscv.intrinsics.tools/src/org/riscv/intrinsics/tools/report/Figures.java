package org.riscv.intrinsics.tools.report;

import org.riscv.intrinsics.tools.report.stats.Ratio;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.function.DoubleFunction;

/** Numbers as the tables write them, the same in every locale. */
final class Figures {
    static final String NONE = "-";

    private static final int SCORE_DECIMALS = 3;
    private static final int PERCENT_DECIMALS = 7;

    private Figures() {}

    /** Three decimals as in JMH, and more where that would leave under four digits. */
    static String score(double value) {
        boolean small = Math.abs(value) < 1 && value != 0;
        return small ? significant(value, 4) : rounded(value, SCORE_DECIMALS);
    }

    static String significant(double value, int digits) {
        return new BigDecimal(value, new MathContext(digits)).stripTrailingZeros().toPlainString();
    }

    static String error(double value) {
        return Double.isFinite(value) ? "± " + score(value) : NONE;
    }

    static String signed(double value) {
        return (value > 0 ? "+" : "") + score(value);
    }

    /** As many decimals as published studies give, so that their figures can be checked. */
    static String percent(double value) {
        return Double.isFinite(value) ? rounded(value, PERCENT_DECIMALS) + "%" : NONE;
    }

    static String roughPercent(double ratio) {
        return Double.isFinite(ratio) ? String.format(Locale.ROOT, "%.2f%%", 100 * ratio) : NONE;
    }

    static String factor(double ratio) {
        return Double.isFinite(ratio) ? String.format(Locale.ROOT, "%.3fx", ratio) : NONE;
    }

    static String interval(Ratio ratio, DoubleFunction<String> style) {
        if (!Double.isFinite(ratio.low())) {
            return NONE;
        }
        String low = style.apply(ratio.low());
        return Double.isFinite(ratio.high())
                ? low + " to " + style.apply(ratio.high())
                : low + " or more";
    }

    static String rounded(double value, int decimals) {
        if (!Double.isFinite(value)) {
            return NONE;
        }
        BigDecimal rounded = BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
        return rounded.stripTrailingZeros().toPlainString();
    }
}
