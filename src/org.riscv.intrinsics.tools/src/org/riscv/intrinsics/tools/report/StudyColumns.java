package org.riscv.intrinsics.tools.report;

import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.stats.Ratio;
import org.riscv.intrinsics.tools.report.stats.Summary;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Several studies beside each other, a column for each: boards, JDKs or modes. */
record StudyColumns(Sheet sheet, List<Findings> parts) {
    void add() {
        List<Metric> metrics =
                parts.stream().flatMap(part -> part.metrics().stream()).distinct().toList();
        JmhColumns columns = JmhColumns.telling(metrics);
        Map<String, String> labels = new LinkedHashMap<>();
        parts.forEach(
                part ->
                        part.configurations()
                                .forEach(
                                        one ->
                                                labels.putIfAbsent(
                                                        one.name(), part.label(one.name()))));
        Map<List<String>, List<String>> scores = new LinkedHashMap<>();
        Map<List<String>, List<String>> percents = new LinkedHashMap<>();
        for (Metric metric : metrics) {
            labels.forEach(
                    (name, label) -> {
                        scores.put(
                                List.of(columns.label(metric), label, metric.unit(), name),
                                parts.stream().map(part -> score(part, name, metric)).toList());
                        percents.put(
                                List.of(columns.label(metric), label, metric.unit(), name),
                                parts.stream().map(part -> percent(part, name, metric)).toList());
                    });
        }
        sheet.page().heading(2, "Side by side");
        sheet.page()
                .paragraph(
                        "Each configuration's speed as a percentage of the first one of its own"
                                + " study.");
        addTable(percents, List.of("Measure", "Configuration"));
        sheet.page()
                .paragraph(
                        "The scores. Studies did not take turns with each other, so no verdict"
                                + " compares them.");
        addTable(scores, List.of("Measure", "Configuration", "Units"));
    }

    private void addTable(Map<List<String>, List<String>> cells, List<String> headings) {
        List<List<String>> rows = new ArrayList<>();
        cells.forEach(
                (start, figures) -> {
                    if (!figures.stream().allMatch(Figures.NONE::equals)) {
                        rows.add(Sheet.joined(start.subList(0, headings.size()), figures));
                    }
                });
        sheet.page()
                .table(
                        Sheet.caution(parts),
                        Sheet.joined(headings, parts.stream().map(Findings::title).toList()),
                        rows);
    }

    private String score(Findings part, String name, Metric metric) {
        return sheet.figures()
                .score(
                        part.scores()
                                .getOrDefault(name, Map.of())
                                .getOrDefault(metric, Summary.NONE));
    }

    private String percent(Findings part, String name, Metric metric) {
        return part.variants().stream()
                .filter(one -> one.name().equals(name))
                .findFirst()
                .map(variant -> part.compare(variant, metric, sheet.confidence()))
                .filter(Comparison::isPaired)
                .map(
                        one -> {
                            Ratio share = part.shareOfDefault(one);
                            String remark =
                                    one.speed().verdict().isClear()
                                            ? ""
                                            : " (" + one.speed().verdict() + ")";
                            return sheet.figures().roughPercent(share, share.value()) + remark;
                        })
                .orElse(Figures.NONE);
    }
}
