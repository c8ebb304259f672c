package org.riscv.intrinsics.tools.report;

import org.riscv.intrinsics.tools.report.stats.Ratio;
import org.riscv.intrinsics.tools.report.stats.Summary;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.function.BiFunction;

/** Numbers as the tables write them, the same in every locale. */
enum Figures {
    /** As many digits as JMH and published studies give, so that their figures can be checked. */
    PUBLISHED,

    /** An error has two digits, and its figure ends at the same place. */
    SUPPORTED;

    static final String NONE = "-";
    private static final int SCORE_DECIMALS = 3;
    private static final int PERCENT_DECIMALS = 7;
    private static final int DIGITS_WITHOUT_ERROR = 4;

    String score(double value, double error) {
        return this == PUBLISHED ? plain(value) : supported(value, error);
    }

    String error(double error) {
        return Double.isFinite(error) ? "± " + score(error, error) : NONE;
    }

    /** The score with its error, if it has one. */
    String score(Summary score) {
        String mean = score(score.mean(), score.error());
        return Double.isFinite(score.error()) ? mean + " " + error(score.error()) : mean;
    }

    String signed(double value, double error) {
        return (value > 0 ? "+" : "") + score(value, error);
    }

    String percent(double percent, double error) {
        return with(
                "%",
                this == PUBLISHED ? rounded(percent, PERCENT_DECIMALS) : supported(percent, error));
    }

    String percent(Ratio ratio) {
        return percent(100 * ratio.value(), 100 * errorOf(ratio));
    }

    String roughPercent(Ratio ratio, double value) {
        return with(
                "%",
                this == PUBLISHED
                        ? fixed(100 * value, 2)
                        : supported(100 * value, 100 * errorOf(ratio)));
    }

    /** The ratio's value, or a bound of it. */
    String factor(Ratio ratio, double value) {
        return with(
                "x",
                this == PUBLISHED
                        ? fixed(value, SCORE_DECIMALS)
                        : supported(value, errorOf(ratio)));
    }

    static String interval(Ratio ratio, BiFunction<Ratio, Double, String> style) {
        if (!Double.isFinite(ratio.low())) {
            return NONE;
        }
        String low = style.apply(ratio, ratio.low());
        return Double.isFinite(ratio.high())
                ? low + " to " + style.apply(ratio, ratio.high())
                : low + " or more";
    }

    /** Three decimals as in JMH, and more where that would leave under four digits. */
    static String plain(double value) {
        boolean small = Math.abs(value) < 1 && value != 0;
        return small ? significant(value, DIGITS_WITHOUT_ERROR) : rounded(value, SCORE_DECIMALS);
    }

    static String significant(double value, int digits) {
        return new BigDecimal(value, new MathContext(digits)).stripTrailingZeros().toPlainString();
    }

    static String rounded(double value, int decimals) {
        return Double.isFinite(value)
                ? new BigDecimal(fixed(value, decimals)).stripTrailingZeros().toPlainString()
                : NONE;
    }

    private static double errorOf(Ratio ratio) {
        return Double.isFinite(ratio.high())
                ? (ratio.high() - ratio.low()) / 2
                : ratio.value() - ratio.low();
    }

    /** However large its error, a figure keeps two digits. */
    private static String supported(double value, double error) {
        if (!Double.isFinite(value) || value == 0) {
            return rounded(value, 0);
        }
        if (!Double.isFinite(error) || error <= 0) {
            return significant(value, DIGITS_WITHOUT_ERROR);
        }
        return fixed(value, 1 - (int) Math.floor(Math.log10(Math.min(error, Math.abs(value)))));
    }

    private static String fixed(double value, int decimals) {
        return Double.isFinite(value)
                ? BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).toPlainString()
                : NONE;
    }

    private static String with(String unit, String figure) {
        return figure.equals(NONE) ? NONE : figure + unit;
    }
}
