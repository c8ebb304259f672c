package org.riscv.intrinsics.tools.report;

import org.riscv.intrinsics.tools.report.data.Configuration;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.page.Document.Mark;
import org.riscv.intrinsics.tools.report.stats.Summary;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * The scores of any workload but JMH, with the configurations side by side as SPEC studies have.
 */
record PercentTables(Sheet sheet, Findings findings) {
    /** With more measures than this, they become the rows. */
    private static final int MOST_COLUMNS = 5;

    void add(boolean withRatioChart) {
        String baseline = findings.label(findings.baseline().name());
        sheet.page().heading(3, "Absolute scores");
        addGrid(
                metric ->
                        metric.name() + (metric.unit().isEmpty() ? "" : " (" + metric.unit() + ")"),
                (one, metric) -> sheet.figures().score(findings.score(one, metric)));
        sheet.page().heading(3, "% of " + baseline);
        sheet.page().paragraph("Speed as a percentage of " + baseline + ": under 100% is slower.");
        addGrid(Metric::name, this::percent);
        addVerdicts(baseline, withRatioChart);
        findings.metrics().forEach(this::addBars);
    }

    private String percent(Configuration configuration, Metric metric) {
        if (configuration.equals(findings.baseline())) {
            return findings.score(configuration, metric).exists() ? "100%" : Figures.NONE;
        }
        return sheet.figures()
                .percent(findings.compare(configuration, metric, sheet.confidence()).speed());
    }

    private void addGrid(
            Function<Metric, String> heading, BiFunction<Configuration, Metric, String> cell) {
        List<Metric> metrics = findings.metrics();
        List<Configuration> configurations = findings.configurations();
        List<List<String>> rows = new ArrayList<>();
        List<String> headings;
        if (metrics.size() <= MOST_COLUMNS) {
            headings =
                    Sheet.joined(List.of("Configuration"), metrics.stream().map(heading).toList());
            configurations.forEach(
                    one ->
                            rows.add(
                                    Sheet.joined(
                                            List.of(findings.label(one.name())),
                                            metrics.stream()
                                                    .map(metric -> cell.apply(one, metric))
                                                    .toList())));
        } else {
            headings =
                    Sheet.joined(
                            List.of("Measure"),
                            configurations.stream()
                                    .map(one -> findings.label(one.name()))
                                    .toList());
            metrics.forEach(
                    metric ->
                            rows.add(
                                    Sheet.joined(
                                            List.of(heading.apply(metric)),
                                            configurations.stream()
                                                    .map(one -> cell.apply(one, metric))
                                                    .toList())));
        }
        sheet.page().table(Sheet.caution(List.of(findings)), headings, rows);
    }

    private void addVerdicts(String baseline, boolean withChart) {
        List<List<String>> rows = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        for (Metric metric : findings.metrics()) {
            for (Configuration variant : findings.variants()) {
                Comparison one = findings.compare(variant, metric, sheet.confidence());
                String label = findings.label(variant.name());
                String runs = one.subjectScore().count() + " and " + one.referenceScore().count();
                rows.add(
                        List.of(
                                metric.name(),
                                label,
                                sheet.figures().percent(one.speed()),
                                Figures.interval(one.speed(), sheet.figures()::roughPercent),
                                Sheet.verdict(findings, one),
                                runs));
                marks.add(sheet.mark(findings, metric.name() + ", " + label, one));
            }
        }
        sheet.page().heading(3, "Verdicts");
        sheet.page()
                .table(
                        Sheet.caution(List.of(findings)),
                        List.of(
                                "Measure",
                                "Configuration",
                                "% of " + baseline,
                                sheet.interval(),
                                "Verdict",
                                "Runs"),
                        rows);
        if (withChart) {
            sheet.addRatioChart("Speed relative to " + baseline, List.of(findings), marks);
        }
    }

    private void addBars(Metric metric) {
        List<Mark> bars = new ArrayList<>();
        for (Configuration configuration : findings.configurations()) {
            Summary score = findings.score(configuration, metric);
            double mean = score.mean();
            String text = sheet.figures().score(mean, score.error());
            bars.add(
                    new Mark(
                            findings.label(configuration.name()),
                            mean,
                            mean - score.error(),
                            mean + score.error(),
                            text,
                            ""));
        }
        String unit = metric.unit().isEmpty() ? "" : ", " + metric.unit();
        String better = metric.higherIsBetter() ? "higher" : "lower";
        String title = "%s%s (%s is better)".formatted(metric.name(), unit, better);
        sheet.page().chart(title, Sheet.caution(List.of(findings)), false, bars);
    }
}
