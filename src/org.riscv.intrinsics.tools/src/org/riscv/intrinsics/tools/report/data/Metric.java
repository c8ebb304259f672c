package org.riscv.intrinsics.tools.report.data;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.Map;
import java.util.TreeMap;

/**
 * One thing that a workload measures.
 *
 * @param parameters JMH's parameters, sorted by name; empty for other workloads
 * @param mode JMH's mode, such as {@code thrpt}; empty for other workloads
 */
public record Metric(
        String name,
        Map<String, String> parameters,
        String mode,
        String unit,
        boolean higherIsBetter) {
    public Metric {
        requireNonNull(name, "a metric has no name");
        requireNonNull(mode, "a metric has no mode");
        requireNonNull(unit, "a metric has no unit");
        parameters = new TreeMap<>(Map.copyOf(parameters));
    }

    public static Metric throughput(String name, String unit) {
        return new Metric(name, Map.of(), "", unit, true);
    }

    /** The parameters as {@code a=1 b=2}. */
    public String settings() {
        return parameters.entrySet().stream().map(Object::toString).collect(joining(" "));
    }

    @Override
    public String toString() {
        return (name + " " + settings()).strip() + (mode.isEmpty() ? "" : " (" + mode + ")");
    }
}
