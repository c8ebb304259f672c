package org.riscv.intrinsics.tools.report.jmh;

import org.riscv.intrinsics.tools.report.data.Decimal;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.stats.Summary;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of JMH's results.
 *
 * @param summary its mean is NaN where JMH printed only an order of magnitude
 */
public record JmhRow(Metric metric, Summary summary) {
    static final List<String> MODES = List.of("thrpt", "avgt", "sample", "ss");

    private static final Map<String, Double> SECONDS =
            Map.of(
                    "ns", 1e-9, "us", 1e-6, "ms", 1e-3, "s", 1.0, "min", 60.0, "hr", 3600.0, "day",
                    86400.0);
    private static final Pattern UNIT = Pattern.compile("ops/(\\w+)|(\\w+)/op");

    /**
     * Makes a row of the texts of any format. Each marks a parameter that is absent its own way.
     */
    static JmhRow of(
            String name,
            Map<String, String> parameters,
            String mode,
            long count,
            String score,
            String error,
            String unit) {
        if (!MODES.contains(mode)) {
            throw new IllegalArgumentException("'" + mode + "' is no mode of JMH's");
        }
        Map<String, String> given = new TreeMap<>(parameters);
        given.values().removeIf(value -> value.isEmpty() || value.equals("N/A"));
        Metric metric = new Metric(name, given, mode, unit, mode.equals("thrpt"));
        return new JmhRow(metric, new Summary(figure(score), figure(error), count));
    }

    /** Profilers' figures and percentiles follow the benchmark's name after a colon. */
    static boolean isSecondary(String name) {
        return name.contains(":");
    }

    /** The summary in another time unit of the same mode, if it is one. */
    Optional<Summary> in(String unit) {
        if (unit.equals(metric.unit())) {
            return Optional.of(summary);
        }
        double factor = seconds(unit) / seconds(metric.unit());
        return Double.isNaN(factor)
                ? Optional.empty()
                : Optional.of(summary.times(metric.higherIsBetter() ? factor : 1 / factor));
    }

    private double seconds(String unit) {
        Matcher match = UNIT.matcher(unit);
        String time = match.matches() ? match.group(metric.higherIsBetter() ? 1 : 2) : null;
        return time == null ? Double.NaN : SECONDS.getOrDefault(time, Double.NaN);
    }

    private static double figure(String text) {
        return text.isEmpty() || text.equals("NaN") ? Double.NaN : Decimal.parse(text);
    }
}
