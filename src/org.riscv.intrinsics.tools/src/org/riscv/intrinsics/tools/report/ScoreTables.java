package org.riscv.intrinsics.tools.report;

import org.riscv.intrinsics.tools.report.data.Configuration;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.page.Block;
import org.riscv.intrinsics.tools.report.stats.Ratio;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The tables and charts of a report's scores and ratios. */
record ScoreTables(Findings findings, double confidence) {
    List<Block> blocks() {
        List<Block> page = new ArrayList<>();
        if (findings.metrics().isEmpty()) {
            page.add(new Block.Paragraph("No run gave a valid score."));
        } else if (findings.jmh()) {
            findings.variants().forEach(variant -> addJmhComparison(page, variant));
            findings.variants().forEach(variant -> addJmhScores(page, variant));
            addJmhScores(page, findings.baseline());
        } else {
            addPercentages(page);
            addScores(page);
        }
        return page;
    }

    private void addPercentages(List<Block> page) {
        String baseline = findings.baseline().name();
        List<List<String>> rows = new ArrayList<>();
        List<Block.Mark> marks = new ArrayList<>();
        for (Metric metric : findings.metrics()) {
            for (Comparison one : findings.compareAll(confidence)) {
                if (one.metric().equals(metric)) {
                    rows.add(
                            List.of(
                                    metric.name(),
                                    one.subject().name(),
                                    Figures.percent(findings.percentOfDefault(one)),
                                    Figures.interval(one.speed(), Figures::roughPercent),
                                    verdict(one)));
                    marks.add(mark(metric.name() + ", " + one.subject().name(), one));
                }
            }
        }
        page.add(new Block.Heading(3, "% of " + baseline));
        page.add(
                new Block.Paragraph(
                        "Speed as a percentage of " + baseline + ": under 100% is slower."));
        List<String> headings =
                List.of("Measure", "Configuration", "% of " + baseline, interval(), "Verdict");
        page.add(new Block.Table(caution(), headings, rows));
        page.add(ratioChart("Speed relative to " + baseline, marks));
    }

    private void addScores(List<Block> page) {
        List<List<String>> rows = new ArrayList<>();
        List<Block> charts = new ArrayList<>();
        for (Metric metric : findings.metrics()) {
            List<Block.Mark> bars = new ArrayList<>();
            for (Configuration configuration : findings.configurations()) {
                Comparison.Side side = findings.side(configuration, metric);
                rows.add(joined(List.of(metric.name(), side.name()), scoreCells(side, metric)));
                double mean = side.mean();
                double error = side.error();
                bars.add(
                        new Block.Mark(
                                side.name(),
                                mean,
                                mean - error,
                                mean + error,
                                Figures.score(mean),
                                ""));
            }
            String unit = metric.unit().isEmpty() ? "" : ", " + metric.unit();
            String better = metric.higherIsBetter() ? "higher" : "lower";
            String title = "%s%s (%s is better)".formatted(metric.name(), unit, better);
            charts.add(new Block.Chart(title, caution(), false, bars));
        }
        page.add(new Block.Heading(3, "Absolute scores"));
        List<String> headings =
                List.of("Measure", "Configuration", "Runs", "Score", "Error", "Units");
        page.add(new Block.Table(caution(), headings, rows));
        page.addAll(charts);
    }

    private void addJmhComparison(List<Block> page, Configuration variant) {
        boolean onOff = findings.judgesTheDefault();
        String subject = onOff ? "enabled" : variant.name();
        String reference = onOff ? "disabled" : findings.baseline().name();
        List<Comparison> all = findings.compare(variant, confidence);
        List<Comparison> paired = all.stream().filter(Comparison::isPaired).toList();
        JmhColumns columns = JmhColumns.telling(paired.stream().map(Comparison::metric).toList());
        List<String> headings =
                List.of(
                        "Verdict",
                        "Speed-up",
                        interval(),
                        "Difference",
                        "Summed error",
                        "Units",
                        "% of " + subject + " score",
                        "% of " + (onOff ? "default" : reference));
        List<List<String>> rows =
                paired.stream()
                        .map(one -> joined(columns.cells(one.metric()), derivedCells(one)))
                        .toList();
        page.add(
                new Block.Heading(
                        3,
                        onOff
                                ? "Enabled against " + lowered(heading(variant))
                                : subject + " against " + reference));
        page.add(
                new Block.Paragraph(
                        "The difference is %1$s minus %2$s. Speed-up and verdict are those of %1$s: above 1x is faster, in every mode."
                                        .formatted(subject, reference)
                                + (onOff
                                        ? " % of default is the speed that is left when disabled."
                                        : "")));
        page.add(
                ratioChart(
                        "Speed-up of " + subject + " over " + reference,
                        paired.stream()
                                .map(one -> mark(columns.label(one.metric()), one))
                                .toList()));
        page.add(new Block.Table(caution(), joined(columns.headings(), headings), rows));
        addUnpaired(page, all.stream().filter(one -> !one.isPaired()).toList());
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

    private static void addUnpaired(List<Block> page, List<Comparison> unpaired) {
        if (unpaired.isEmpty()) {
            return;
        }
        List<List<String>> rows = new ArrayList<>();
        for (Comparison one : unpaired) {
            Comparison.Side lacking =
                    one.subject().summary().isEmpty() ? one.subject() : one.reference();
            rows.add(List.of(one.metric().toString(), one.metric().unit(), lacking.name()));
        }
        page.add(new Block.Warning("These rows do not pair up, and are not compared."));
        page.add(new Block.Table("", List.of("Unpaired row", "Units", "Missing from"), rows));
    }

    private void addJmhScores(List<Block> page, Configuration configuration) {
        JmhColumns columns = JmhColumns.all(findings.metrics());
        List<List<String>> rows = new ArrayList<>();
        for (Metric metric : findings.metrics()) {
            Comparison.Side side = findings.side(configuration, metric);
            if (side.summary().isPresent()) {
                rows.add(joined(columns.cells(metric), scoreCells(side, metric)));
            }
        }
        String count = findings.study().isPresent() ? "Runs" : "Cnt";
        List<String> headings = List.of(count, "Score", "Error", "Units");
        page.add(new Block.Heading(3, heading(configuration)));
        page.add(new Block.Table(caution(), joined(columns.headings(), headings), rows));
    }

    private String heading(Configuration configuration) {
        if (!findings.switchedOff()) {
            return "Mode " + configuration.name();
        }
        String state = configuration.equals(findings.baseline()) ? "Enabled" : "Disabled";
        return findings.study().isPresent() ? state + " (" + configuration.name() + ")" : state;
    }

    private static List<String> scoreCells(Comparison.Side side, Metric metric) {
        return List.of(
                Long.toString(side.count()),
                Figures.score(side.mean()),
                Figures.error(side.error()),
                metric.unit());
    }

    private Block ratioChart(String title, List<Block.Mark> marks) {
        return new Block.Chart(title + ", with the " + interval(), caution(), true, marks);
    }

    private Block.Mark mark(String label, Comparison one) {
        Ratio speed = one.speed();
        String text = Figures.factor(speed.value()) + " " + verdict(one);
        String tone = findings.emulated() ? "" : speed.verdict().toString();
        return new Block.Mark(label, speed.value(), speed.low(), speed.high(), text, tone);
    }

    private String verdict(Comparison one) {
        return one.speed().verdict() + (findings.emulated() ? " (emulated)" : "");
    }

    private String interval() {
        return Figures.score(confidence) + "% interval";
    }

    private String caution() {
        return findings.emulated() ? Findings.EMULATED : "";
    }

    private static String lowered(String text) {
        return Character.toLowerCase(text.charAt(0)) + text.substring(1);
    }

    private static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
