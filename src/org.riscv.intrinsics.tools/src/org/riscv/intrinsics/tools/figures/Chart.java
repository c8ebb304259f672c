package org.riscv.intrinsics.tools.figures;

import org.riscv.intrinsics.tools.compare.CompareReport;
import org.riscv.intrinsics.tools.compare.Row;

import java.util.List;
import java.util.Locale;

/** Mode graal's headline ratios as bars on a logarithmic axis, a panel for each CPU. */
final class Chart {
    private static final int LABELS = 160;
    private static final int PANEL = 250;
    private static final int LONGEST_BAR = 170;
    private static final int TOP = 60;
    private static final int LINE = 22;

    private final List<CompareReport> reports;
    private final StringBuilder svg = new StringBuilder();
    private final double least;
    private final double scale;

    Chart(Page page) {
        reports = page.cpus().stream().map(Page.Cpu::graal).toList();
        var logs =
                reports.stream()
                        .flatMap(report -> Page.headline(report).stream())
                        .mapToDouble(row -> Math.log(row.ratio()))
                        .summaryStatistics();
        least = Math.min(0, logs.getMin());
        scale = LONGEST_BAR / (Math.max(1, logs.getMax()) - least);
    }

    String svg() {
        List<Row> operations = Page.headline(reports.getFirst());
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'"
                        + " font-family='sans-serif' font-size='12'>",
                LABELS + PANEL * reports.size(), TOP + LINE * operations.size() + 10);
        add("<rect width='100%%' height='100%%' fill='white'/>");
        add(
                "<text x='10' y='20' font-size='14'>Times as fast as C2 at 16 KiB, by modelled"
                        + " cycles (logarithmic; not measured on hardware)</text>");
        for (int i = 0; i < operations.size(); i++) {
            add(
                    "<text x='10' y='%d'>%s</text>",
                    TOP + LINE * i + 13, operations.get(i).operation());
        }
        for (int i = 0; i < reports.size(); i++) {
            panel(reports.get(i), LABELS + PANEL * i - least * scale);
        }
        add("</svg>");
        return svg.toString();
    }

    /** Bars start at {@code parity}, and go left where C2 is the faster. */
    private void panel(CompareReport report, double parity) {
        add("<text x='%.1f' y='%d' font-weight='bold'>%s</text>", parity, TOP - 10, report.cpu());
        int y = TOP;
        for (Row row : Page.headline(report)) {
            double length = Math.log(row.ratio()) * scale;
            String colour = length < 0 ? "#d55e00" : "#0072b2";
            add("<path d='M%.1f %dh%.1fv16H%.1fz' fill='%s'/>", parity, y, length, parity, colour);
            double end = parity + Math.max(0, length) + 5;
            add("<text x='%.1f' y='%d'>%s</text>", end, y + 13, Page.times(row.ratio()));
            y += LINE;
        }
        add("<path d='M%.1f %dV%d' stroke='black'/>", parity, TOP - 4, y);
    }

    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
