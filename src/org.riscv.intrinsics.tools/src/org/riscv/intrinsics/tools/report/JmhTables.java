package org.riscv.intrinsics.tools.report;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.tools.report.data.Configuration;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.page.Document;
import org.riscv.intrinsics.tools.report.stats.Summary;

import java.util.ArrayList;
import java.util.List;

/** JMH's scores: each variant against the default, and then each in JMH's own columns. */
record JmhTables(Document page, Findings findings, double confidence) implements ScoreTables {

    void add() {
        findings.variants().forEach(this::addComparison);
        findings.variants().forEach(this::addScores);
        addScores(findings.baseline());
    }

    private void addComparison(Configuration variant) {
        boolean onOff = findings.judgesTheDefault();
        String subject = onOff ? "enabled" : variant.name();
        String reference = onOff ? "disabled" : findings.baseline().name();
        List<Comparison> all = findings.compare(variant, confidence);
        List<Comparison> paired = all.stream().filter(Comparison::isPaired).toList();
        JmhColumns columns = JmhColumns.telling(paired.stream().map(Comparison::metric).toList());
        List<String> headings = new ArrayList<>(columns.headings());
        headings.addAll(List.of("Verdict", "Speed-up", interval()));
        headings.addAll(List.of("Difference", "Summed error", "Units"));
        headings.add("% of " + subject + " score");
        headings.add("% of " + (onOff ? "default" : reference));
        List<List<String>> rows = new ArrayList<>();
        paired.forEach(one -> rows.add(joined(columns.cells(one.metric()), derivedCells(one))));

        String against = onOff ? StringUtils.uncapitalize(heading(variant)) : reference;
        page.heading(3, (onOff ? "Enabled" : subject) + " against " + against);
        page.paragraph(
                "The difference is %1$s minus %2$s. Speed-up and verdict are those of %1$s: above 1x is faster, in every mode."
                                .formatted(subject, reference)
                        + (onOff ? " % of default is the speed that is left when disabled." : ""));
        addRatioChart(
                "Speed-up of " + subject + " over " + reference,
                paired.stream().map(one -> mark(columns.label(one.metric()), one)).toList());
        page.table(caution(), headings, rows);
        addUnpaired(all.stream().filter(one -> !one.isPaired()).toList());
    }

    private List<String> derivedCells(Comparison one) {
        return List.of(
                verdict(one),
                Figures.factor(one.speed().value()),
                Figures.interval(one.speed(), Figures::factor),
                Figures.signed(one.difference()),
                Figures.error(one.summedError()),
                one.metric().unit(),
                Figures.percent(one.percentOfScore()),
                Figures.roughPercent(findings.percentOfDefault(one) / 100));
    }

    private void addUnpaired(List<Comparison> unpaired) {
        if (unpaired.isEmpty()) {
            return;
        }
        List<List<String>> rows = new ArrayList<>();
        for (Comparison one : unpaired) {
            String lacking = one.subjectScore().exists() ? one.reference() : one.subject();
            rows.add(List.of(one.metric().toString(), one.metric().unit(), lacking));
        }
        page.warning("These rows do not pair up, and are not compared.");
        page.table("", List.of("Unpaired row", "Units", "Missing from"), rows);
    }

    private void addScores(Configuration configuration) {
        JmhColumns columns = JmhColumns.all(findings.metrics());
        List<List<String>> rows = new ArrayList<>();
        for (Metric metric : findings.metrics()) {
            Summary score = findings.score(configuration, metric);
            if (score.exists()) {
                rows.add(joined(columns.cells(metric), scoreCells(score, metric)));
            }
        }
        String count = findings.study().isPresent() ? "Runs" : "Cnt";
        List<String> headings = List.of(count, "Score", "Error", "Units");
        page.heading(3, heading(configuration));
        page.table(caution(), joined(columns.headings(), headings), rows);
    }

    private String heading(Configuration configuration) {
        if (!findings.switchedOff()) {
            return "Mode " + configuration.name();
        }
        String state = configuration.equals(findings.baseline()) ? "Enabled" : "Disabled";
        return findings.study().isPresent() ? state + " (" + configuration.name() + ")" : state;
    }
}
