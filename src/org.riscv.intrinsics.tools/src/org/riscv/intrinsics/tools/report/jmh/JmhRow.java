package org.riscv.intrinsics.tools.report.jmh;

import org.riscv.intrinsics.tools.report.data.Decimal;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.stats.Summary;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One line of JMH's results.
 *
 * @param summary its mean is NaN where JMH printed only an order of magnitude
 * @param threads 0 where the file does not say
 */
public record JmhRow(Metric metric, Summary summary, int threads) {
    /** JMH's short names, and then their long ones. */
    private static final List<String> MODES =
            List.of(
                    "thrpt",
                    "avgt",
                    "sample",
                    "ss",
                    "throughput",
                    "averagetime",
                    "sampletime",
                    "singleshottime");

    static final String MODE = String.join("|", MODES);

    private static final Map<String, Double> SECONDS =
            Map.of(
                    "ns", 1e-9, "us", 1e-6, "ms", 1e-3, "s", 1.0, "min", 60.0, "hr", 3600.0, "day",
                    86400.0);
    private static final Pattern UNIT = Pattern.compile("ops/(\\w+)|(\\w+)/op");

    /** Each format marks a parameter that is absent its own way. */
    static JmhRow of(PrintedRow row, Notation notation) {
        int index = MODES.indexOf(row.mode().toLowerCase(Locale.ROOT));
        if (index < 0) {
            throw new IllegalArgumentException("'" + row.mode() + "' is no mode of JMH's");
        }
        String mode = MODES.get(index % (MODES.size() / 2));
        String unit = row.unit().replaceAll("[µμ]s", "us");
        boolean isRate = mode.equals("thrpt");
        if (unit.isEmpty() || unit.matches(isRate ? "(?i).*/ops?" : "(?i)ops?/.*")) {
            throw new IllegalArgumentException(
                    "%s has the mode %s, which does not go with its unit '%s'"
                            .formatted(row.name(), mode, unit));
        }
        Map<String, String> given = new TreeMap<>(row.parameters());
        given.values().removeIf(value -> value.isEmpty() || value.equals("N/A"));
        String count = row.count().replaceAll("[.,' ](?=\\d{3}(?!\\d))", "");
        long samples =
                count.matches("-?|N/A") ? Summary.UNKNOWN_COUNT : (long) Decimal.parse(count);
        Summary summary =
                new Summary(
                        notation.read(row.score(), row), notation.read(row.error(), row), samples);
        return new JmhRow(
                new Metric(row.name(), given, mode, unit, isRate), summary, row.threads());
    }

    /** With one more parameter, to tell it from a row that is otherwise the same. */
    JmhRow with(String parameter, Object value) {
        Map<String, String> more = new TreeMap<>(metric.parameters());
        more.putIfAbsent(parameter, value.toString());
        return new JmhRow(
                new Metric(
                        metric.name(), more, metric.mode(), metric.unit(), metric.higherIsBetter()),
                summary,
                threads);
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
}
