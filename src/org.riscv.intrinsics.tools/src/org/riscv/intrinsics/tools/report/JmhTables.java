package org.riscv.intrinsics.tools.report;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.tools.report.data.Configuration;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.stats.Ratio;
import org.riscv.intrinsics.tools.report.stats.Summary;

import java.util.ArrayList;
import java.util.List;

/** JMH's scores: each variant against the default, and then each in JMH's own columns. */
record JmhTables(Sheet sheet, Findings findings, boolean withCharts) {

    void add() {
        findings.variants().forEach(this::addComparison);
        findings.variants().forEach(this::addScores);
        addScores(findings.baseline());
    }

    private void addComparison(Configuration variant) {
        boolean onOff = findings.judgesTheDefault();
        String subject = findings.label(onOff ? "enabled" : variant.name());
        String reference = findings.label(onOff ? "disabled" : findings.baseline().name());
        List<Comparison> all = findings.compare(variant, sheet.confidence());
        List<Comparison> paired = all.stream().filter(Comparison::isPaired).toList();
        JmhColumns columns = JmhColumns.telling(paired.stream().map(Comparison::metric).toList());
        List<String> headings = new ArrayList<>(columns.headings());
        headings.addAll(List.of("Verdict", "Speed-up", sheet.interval()));
        headings.addAll(List.of("Difference", "Summed error", "Units"));
        headings.add("% of " + subject + " score");
        headings.add("% of " + (onOff ? "default" : reference));
        List<List<String>> rows = new ArrayList<>();
        paired.forEach(
                one -> rows.add(Sheet.joined(columns.cells(one.metric()), derivedCells(one))));

        String against = onOff ? StringUtils.uncapitalize(heading(variant)) : reference;
        sheet.page().heading(3, (onOff ? "Enabled" : subject) + " against " + against);
        sheet.page()
                .paragraph(
                        "The difference is %1$s minus %2$s. Speed-up and verdict are those of %1$s: above 1x is faster, in every mode."
                                        .formatted(subject, reference)
                                + (onOff
                                        ? " % of default is the speed that is left when disabled."
                                        : ""));
        if (withCharts) {
            sheet.addRatioChart(
                    "Speed-up of " + subject + " over " + reference,
                    List.of(findings),
                    paired.stream()
                            .map(one -> sheet.mark(findings, columns.label(one.metric()), one))
                            .toList());
        }
        sheet.page().table(Sheet.caution(List.of(findings)), headings, rows);
        addUnpaired(all.stream().filter(one -> !one.isPaired()).toList());
    }

    private List<String> derivedCells(Comparison one) {
        Figures figures = sheet.figures();
        Ratio left = findings.shareOfDefault(one);
        return List.of(
                Sheet.verdict(findings, one),
                sheet.factor(one.speed()),
                Figures.interval(one.speed(), figures::factor),
                figures.signed(one.difference(), one.summedError()),
                figures.error(one.summedError()),
                one.metric().unit(),
                figures.percent(
                        one.percentOfScore(), 100 * one.summedError() / one.subjectScore().mean()),
                figures.roughPercent(left, left.value()));
    }

    private List<String> scoreCells(Summary score, Metric metric) {
        return List.of(
                score.count() == Summary.UNKNOWN_COUNT
                        ? Figures.NONE
                        : Long.toString(score.count()),
                sheet.figures().score(score.mean(), score.error()),
                sheet.figures().error(score.error()),
                metric.unit());
    }

    private void addUnpaired(List<Comparison> unpaired) {
        if (unpaired.isEmpty()) {
            return;
        }
        List<List<String>> rows = new ArrayList<>();
        for (Comparison one : unpaired) {
            String lacking = one.subjectScore().exists() ? one.reference() : one.subject();
            rows.add(
                    List.of(one.metric().toString(), one.metric().unit(), findings.label(lacking)));
        }
        sheet.page().warning("These rows do not pair up, and are not compared.");
        sheet.page().table("", List.of("Unpaired row", "Units", "Missing from"), rows);
    }

    private void addScores(Configuration configuration) {
        JmhColumns columns = JmhColumns.all(findings.metrics());
        List<List<String>> rows = new ArrayList<>();
        for (Metric metric : findings.metrics()) {
            Summary score = findings.score(configuration, metric);
            if (score.exists()) {
                rows.add(Sheet.joined(columns.cells(metric), scoreCells(score, metric)));
            }
        }
        String count = findings.study().isPresent() ? "Runs" : "Cnt";
        List<String> headings = List.of(count, "Score", "Error", "Units");
        sheet.page().heading(3, heading(configuration));
        sheet.page()
                .table(
                        Sheet.caution(List.of(findings)),
                        Sheet.joined(columns.headings(), headings),
                        rows);
    }

    private String heading(Configuration configuration) {
        String label = findings.label(configuration.name());
        if (!findings.switchedOff()) {
            return label.equals(configuration.name()) ? "Mode " + label : label;
        }
        String state = configuration.equals(findings.baseline()) ? "Enabled" : "Disabled";
        return label.equalsIgnoreCase(state) ? state : state + " (" + label + ")";
    }
}
