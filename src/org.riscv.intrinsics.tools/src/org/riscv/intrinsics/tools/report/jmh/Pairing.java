package org.riscv.intrinsics.tools.report.jmh;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.stats.Summary;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The scores of two JMH files under common metrics. A row with no partner is in one map only.
 *
 * @param notes why rows that have a partner still cannot be compared
 */
public record Pairing(
        Map<Metric, Summary> disabled, Map<Metric, Summary> enabled, List<String> notes) {
    private record RowKey(String name, Map<String, String> parameters, String mode) {}

    public static Pairing of(JmhResults disabled, JmhResults enabled) {
        // The console drops and shortens packages, so they count only where they have to.
        boolean packages = needsPackages(disabled) || needsPackages(enabled);
        List<Integer> before = threadsOf(disabled);
        List<Integer> after = threadsOf(enabled);
        boolean byThreads =
                !before.contains(0)
                        && !after.contains(0)
                        && (before.size() > 1 || !before.equals(after));
        Map<RowKey, JmhRow> on = index(enabled, packages, byThreads, "second");
        Pairing pairing =
                new Pairing(new LinkedHashMap<>(), new LinkedHashMap<>(), new ArrayList<>());
        pairing.notes.addAll(disabled.notes());
        pairing.notes.addAll(enabled.notes());
        if (byThreads && !before.equals(after)) {
            pairing.notes.add(
                    "The thread counts differ, %s against %s, and rows are compared only at the same."
                            .formatted(
                                    StringUtils.join(before, ", "), StringUtils.join(after, ", ")));
        }
        on.values().forEach(row -> pairing.put(pairing.enabled, row.metric(), row.summary()));
        for (Map.Entry<RowKey, JmhRow> off :
                index(disabled, packages, byThreads, "first").entrySet()) {
            JmhRow row = off.getValue();
            Metric common = on.getOrDefault(off.getKey(), row).metric();
            Optional<Summary> converted = row.in(common.unit());
            Metric metric = converted.isPresent() ? common : row.metric();
            pairing.put(pairing.disabled, metric, converted.orElse(row.summary()));
        }
        return pairing;
    }

    private void put(Map<Metric, Summary> side, Metric metric, Summary summary) {
        if (!summary.exists()) {
            notes.add("JMH gave no exact score for " + metric + ": use -rf json or another -tu.");
        } else {
            side.put(metric, summary);
        }
    }

    private static List<Integer> threadsOf(JmhResults results) {
        return results.rows().stream().map(JmhRow::threads).distinct().sorted().toList();
    }

    private static boolean needsPackages(JmhResults results) {
        List<String> names =
                results.rows().stream().map(row -> row.metric().name()).distinct().toList();
        return names.stream().map(Pairing::classAndMethod).distinct().count() < names.size();
    }

    private static Map<RowKey, JmhRow> index(
            JmhResults results, boolean packages, boolean byThreads, String which) {
        Map<RowKey, JmhRow> rows = new LinkedHashMap<>();
        for (JmhRow own : results.rows()) {
            JmhRow row = byThreads ? own.with("threads", own.threads()) : own;
            Metric metric = row.metric();
            String name = packages ? metric.name() : classAndMethod(metric.name());
            JmhRow twin = rows.put(new RowKey(name, metric.parameters(), metric.mode()), row);
            if (twin != null && !twin.equals(row)) {
                throw new ToolException(
                        "the %s file has two results for %s; give each run a file of its own"
                                .formatted(which, metric));
            }
        }
        return rows;
    }

    static String classAndMethod(String name) {
        return name.substring(name.lastIndexOf('.', name.lastIndexOf('.') - 1) + 1);
    }
}
