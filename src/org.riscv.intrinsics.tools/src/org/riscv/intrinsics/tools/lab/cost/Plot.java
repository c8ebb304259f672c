package org.riscv.intrinsics.tools.lab.cost;

import org.apache.commons.text.StringEscapeUtils;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Draws the cost of a byte against the size of a call, on logarithmic axes. It writes the SVG
 * itself, since Java's chart libraries measure text with fonts that a build machine often lacks.
 */
public final class Plot {
    private static final int LEFT = 70;
    private static final int TOP = 20;
    private static final int WIDTH = 560;
    private static final int HEIGHT = 380;
    private static final int LEGEND_WIDTH = 330;
    private static final int LINE_HEIGHT = 18;

    /** Okabe and Ito's colours, which the colour-blind can tell apart. */
    private static final List<String> COLOURS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");

    /** An axis from one power of two to another. */
    private record Axis(int low, int high) {
        static Axis around(DoubleStream values) {
            DoubleSummaryStatistics range = values.map(Axis::log2).summaryStatistics();
            int low = (int) Math.floor(range.getMin());
            return new Axis(low, Math.max(low + 1, (int) Math.ceil(range.getMax())));
        }

        double fraction(double value) {
            return (log2(value) - low) / (high - low);
        }

        DoubleStream ticks() {
            return IntStream.rangeClosed(low, high).mapToDouble(power -> Math.scalb(1.0, power));
        }

        private static double log2(double value) {
            return Math.log(value) / Math.log(2);
        }
    }

    private final StringBuilder svg = new StringBuilder();
    private final boolean modelled;
    private final Axis sizes;
    private final Axis costs;

    private Plot(List<CostRow> rows) {
        modelled = rows.stream().allMatch(row -> row.modelledCycles() != null);
        sizes = Axis.around(rows.stream().mapToDouble(CostRow::size));
        costs = Axis.around(rows.stream().mapToDouble(this::perByte));
    }

    /** It shows modelled cycles if every row has them, and otherwise instructions. */
    public static String svg(List<CostRow> rows) {
        Map<String, List<CostRow>> series =
                rows.stream()
                        .sorted(Comparator.comparingInt(CostRow::size))
                        .collect(
                                Collectors.groupingBy(
                                        row -> row.name() + " on " + row.cpu(),
                                        TreeMap::new,
                                        Collectors.toList()));
        Plot plot = new Plot(rows);
        int height = TOP + Math.max(HEIGHT + 50, (series.size() + 1) * LINE_HEIGHT);
        plot.add(
                "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d'"
                        + " font-family='sans-serif' font-size='12'>",
                LEFT + WIDTH + LEGEND_WIDTH, height);
        plot.add("<rect width='100%%' height='100%%' fill='white'/>");
        plot.axes();
        int index = 0;
        for (Map.Entry<String, List<CostRow>> each : series.entrySet()) {
            plot.series(index++, each.getKey(), each.getValue());
        }
        plot.add("</svg>");
        return plot.svg.toString();
    }

    private void axes() {
        sizes.ticks()
                .forEach(
                        size -> {
                            add("<path d='M%.1f %dv%d' stroke='#ddd'/>", x(size), TOP, HEIGHT);
                            add(
                                    "<text x='%.1f' y='%d' text-anchor='middle'>%.0f</text>",
                                    x(size), TOP + HEIGHT + 16, size);
                        });
        costs.ticks()
                .forEach(
                        cost -> {
                            add("<path d='M%d %.1fh%d' stroke='#ddd'/>", LEFT, y(cost), WIDTH);
                            add(
                                    "<text x='%d' y='%.1f' text-anchor='end'>%s</text>",
                                    LEFT - 6, y(cost) + 4, new BigDecimal(cost).toPlainString());
                        });
        add(
                "<text x='%d' y='%d' text-anchor='middle'>bytes in a call</text>",
                LEFT + WIDTH / 2, TOP + HEIGHT + 38);
        add(
                "<text transform='translate(14 %d) rotate(-90)' text-anchor='middle'>%s per"
                        + " byte</text>",
                TOP + HEIGHT / 2, modelled ? "modelled cycles" : "instructions");
    }

    private void series(int index, String name, List<CostRow> rows) {
        String colour = COLOURS.get(index % COLOURS.size());
        int dash = index / COLOURS.size() * 3;
        add(
                "<g stroke='%s' fill='%s' stroke-width='2' stroke-dasharray='%d'>",
                colour, colour, dash);
        String points =
                rows.stream()
                        .map(
                                row ->
                                        String.format(
                                                Locale.ROOT,
                                                "%.1f,%.1f",
                                                x(row.size()),
                                                y(perByte(row))))
                        .collect(Collectors.joining(" "));
        add("<polyline points='%s' fill='none'/>", points);
        rows.forEach(
                row ->
                        add(
                                "<circle cx='%.1f' cy='%.1f' r='3' stroke='none'/>",
                                x(row.size()), y(perByte(row))));
        int line = TOP + 6 + index * LINE_HEIGHT;
        add("<path d='M%d %dh24'/></g>", LEFT + WIDTH + 24, line);
        add(
                "<text x='%d' y='%d'>%s</text>",
                LEFT + WIDTH + 54, line + 4, StringEscapeUtils.escapeXml10(name));
    }

    private double perByte(CostRow row) {
        return (modelled ? row.best() : row.instructions()) / row.size();
    }

    private double x(double size) {
        return LEFT + WIDTH * sizes.fraction(size);
    }

    private double y(double cost) {
        return TOP + HEIGHT * (1 - costs.fraction(cost));
    }

    private void add(String format, Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }
}
