package org.riscv.intrinsics.tools.report;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.tools.report.data.Metric;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The columns that say which benchmark a row is about.
 *
 * @param sharedPackage the start that all names have, which is left out as JMH leaves it out
 */
record JmhColumns(String sharedPackage, List<String> parameters, boolean showsMode) {
    static JmhColumns all(List<Metric> metrics) {
        Set<String> parameters = new TreeSet<>();
        metrics.forEach(metric -> parameters.addAll(metric.parameters().keySet()));
        return new JmhColumns(sharedPackage(metrics), List.copyOf(parameters), true);
    }

    /** Only those that tell the rows apart. */
    static JmhColumns telling(List<Metric> metrics) {
        JmhColumns all = all(metrics);
        List<String> varying =
                all.parameters.stream().filter(name -> tellsApart(metrics, name)).toList();
        return new JmhColumns(all.sharedPackage, varying, varies(metrics, Metric::mode));
    }

    List<String> headings() {
        return row("Benchmark", name -> "(" + name + ")", "Mode");
    }

    List<String> cells(Metric metric) {
        return row(
                metric.name().substring(sharedPackage.length()),
                name -> metric.parameters().getOrDefault(name, ""),
                metric.mode());
    }

    String label(Metric metric) {
        return cells(metric).stream().filter(cell -> !cell.isEmpty()).collect(joining(" "));
    }

    private List<String> row(String benchmark, Function<String, String> parameter, String mode) {
        List<String> row = new ArrayList<>(List.of(benchmark));
        parameters.stream().map(parameter).forEach(row::add);
        if (showsMode) {
            row.add(mode);
        }
        return row;
    }

    /** A parameter that some benchmarks lack does not count as varying for that alone. */
    private static boolean tellsApart(List<Metric> metrics, String parameter) {
        Function<Metric, String> value = metric -> metric.parameters().getOrDefault(parameter, "");
        List<Metric> having =
                metrics.stream().filter(m -> m.parameters().containsKey(parameter)).toList();
        var byName = metrics.stream().collect(Collectors.groupingBy(Metric::name));
        return varies(having, value)
                || byName.values().stream().anyMatch(same -> varies(same, value));
    }

    private static boolean varies(List<Metric> metrics, Function<Metric, String> cell) {
        return metrics.stream().map(cell).distinct().count() > 1;
    }

    private static String sharedPackage(List<Metric> metrics) {
        List<String> packages = metrics.stream().map(m -> packageOf(m.name())).distinct().toList();
        return packages.size() == 1 ? packages.getFirst() : "";
    }

    /** Up to the first part with a capital letter, which by convention is a class. */
    private static String packageOf(String name) {
        Matcher match = Pattern.compile("(\\p{Ll}[^.]*+\\.)++(?=\\p{Lu})").matcher(name);
        return match.lookingAt() ? match.group() : "";
    }
}
