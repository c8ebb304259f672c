package org.riscv.intrinsics.tools.report;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.tools.report.page.Document.Mark;
import org.riscv.intrinsics.tools.report.stats.Ratio;
import org.riscv.intrinsics.tools.report.stats.SpeedVerdict;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** What a report opens with: a sentence for each study, and one chart. */
record Answer(Sheet sheet, List<Findings> parts) {
    private static final int MOST_MARKS = 12;

    private record Row(Findings part, String measure, Comparison comparison) {
        boolean isClear() {
            return comparison.speed().verdict().isClear();
        }

        double size() {
            return Math.abs(Math.log(comparison.speed().value()));
        }

        String subject() {
            return part.label(comparison.subject());
        }

        String reference() {
            return part.label(comparison.reference());
        }
    }

    private static final Comparator<Row> WEIGHTIEST =
            Comparator.comparing(Row::isClear).thenComparingDouble(Row::size).reversed();

    /** Tells whether the chart has every comparison, so that no other needs to. */
    boolean add() {
        List<Row> all = new ArrayList<>();
        for (Findings part : parts) {
            List<Row> rows = rows(part);
            all.addAll(rows);
            String start =
                    (parts.size() > 1 ? part.title() + ": " : "")
                            + (part.emulated() ? Findings.EMULATED + " " : "");
            sheet.page().lead(start + sentence(rows));
        }

        List<Row> kept = all.stream().sorted(WEIGHTIEST).limit(MOST_MARKS).toList();
        List<Row> shown = all.stream().filter(kept::contains).toList();
        if (!shown.isEmpty()) {
            addChart(shown, all.size());
        }
        return all.size() <= MOST_MARKS;
    }

    private String sentence(List<Row> rows) {
        if (rows.isEmpty()) {
            return "There is nothing to compare yet.";
        }
        Row first = Collections.min(rows, WEIGHTIEST);
        Ratio speed = first.comparison().speed();
        String finding =
                "on %s, \"%s\" has %s the speed of \"%s\""
                        .formatted(
                                first.measure(),
                                first.subject(),
                                sheet.factor(speed),
                                first.reference());
        String range = " (" + Figures.interval(speed, sheet.figures()::factor) + ")";
        long clear = rows.stream().filter(Row::isClear).count();
        if (clear > 0) {
            String rank =
                    clear == 1
                            ? ", the only clear difference"
                            : ", the largest of " + clear + " clear differences";
            return StringUtils.capitalize(finding)
                    + range
                    + (rows.size() == 1 ? "" : rank + " in " + rows.size() + " comparisons")
                    + ".";
        }
        String most = rows.size() == 1 ? ": " : "; at the most, ";
        return speed.verdict() == SpeedVerdict.WITHIN_NOISE
                ? "No difference stands out from the noise" + most + finding + range + "."
                : "There is no verdict (" + speed.verdict() + ")" + most + finding + ".";
    }

    /** What all rows have in common goes into the title, and the rest into their labels. */
    private void addChart(List<Row> shown, int all) {
        boolean studies = shown.stream().map(row -> row.part().title()).distinct().count() > 1;
        boolean subjects = shown.stream().map(Row::subject).distinct().count() > 1;
        boolean references = shown.stream().map(Row::reference).distinct().count() > 1;
        List<Mark> marks = new ArrayList<>();
        for (Row row : shown) {
            String label =
                    (studies ? row.part().title() + ": " : "")
                            + row.measure()
                            + (subjects ? ", " + row.subject() : "")
                            + (references ? ", over " + row.reference() : "");
            marks.add(sheet.mark(row.part(), label, row.comparison()));
        }
        String title =
                "Speed"
                        + (subjects ? "" : " of " + shown.getFirst().subject())
                        + (references ? "" : " over " + shown.getFirst().reference());
        sheet.addRatioChart(
                title
                        + (all > shown.size()
                                ? ": the " + shown.size() + " largest differences of " + all
                                : ""),
                parts,
                marks);
    }

    private List<Row> rows(Findings part) {
        JmhColumns columns = JmhColumns.telling(part.metrics());
        return part.compareAll(sheet.confidence()).stream()
                .filter(one -> !Double.isNaN(one.speed().value()))
                .map(one -> new Row(part, columns.label(one.metric()), one))
                .toList();
    }
}
