package org.riscv.intrinsics.tools.report;

import org.riscv.intrinsics.tools.report.data.Configuration;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.page.Document;
import org.riscv.intrinsics.tools.report.page.Document.Mark;
import org.riscv.intrinsics.tools.report.stats.Summary;

import java.util.ArrayList;
import java.util.List;

/** The scores of any workload but JMH: each as a percentage of the default's, and as it is. */
record PercentTables(Document page, Findings findings, double confidence) implements ScoreTables {

    void add() {
        addPercentages();
        addScores();
        findings.metrics().forEach(this::addBars);
    }

    private void addPercentages() {
        String baseline = findings.baseline().name();
        List<List<String>> rows = new ArrayList<>();
        List<Mark> marks = new ArrayList<>();
        for (Metric metric : findings.metrics()) {
            for (Comparison one : findings.compareAll(confidence)) {
                if (one.metric().equals(metric)) {
                    String percent = Figures.percent(findings.percentOfDefault(one));
                    String range = Figures.interval(one.speed(), Figures::roughPercent);
                    rows.add(List.of(metric.name(), one.subject(), percent, range, verdict(one)));
                    marks.add(mark(metric.name() + ", " + one.subject(), one));
                }
            }
        }
        page.heading(3, "% of " + baseline);
        page.paragraph("Speed as a percentage of " + baseline + ": under 100% is slower.");
        List<String> headings =
                List.of("Measure", "Configuration", "% of " + baseline, interval(), "Verdict");
        page.table(caution(), headings, rows);
        addRatioChart("Speed relative to " + baseline, marks);
    }

    private void addScores() {
        List<List<String>> rows = new ArrayList<>();
        for (Metric metric : findings.metrics()) {
            for (Configuration configuration : findings.configurations()) {
                List<String> cells = scoreCells(findings.score(configuration, metric), metric);
                rows.add(joined(List.of(metric.name(), configuration.name()), cells));
            }
        }
        page.heading(3, "Absolute scores");
        List<String> headings =
                List.of("Measure", "Configuration", "Runs", "Score", "Error", "Units");
        page.table(caution(), headings, rows);
    }

    private void addBars(Metric metric) {
        List<Mark> bars = new ArrayList<>();
        for (Configuration configuration : findings.configurations()) {
            Summary score = findings.score(configuration, metric);
            double mean = score.mean();
            double low = mean - score.error();
            double high = mean + score.error();
            bars.add(new Mark(configuration.name(), mean, low, high, Figures.score(mean), ""));
        }
        String unit = metric.unit().isEmpty() ? "" : ", " + metric.unit();
        String better = metric.higherIsBetter() ? "higher" : "lower";
        String title = "%s%s (%s is better)".formatted(metric.name(), unit, better);
        page.chart(title, caution(), false, bars);
    }
}
