package org.riscv.intrinsics.tools.lab.cost;

import org.riscv.intrinsics.tools.chart.LetsPlot;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Draws the cost of a byte against the size of a call, on logarithmic axes. */
public final class Plot {
    private static final double MARGIN = 1.15;
    private static final int LEGEND_LINE = 20;

    private record Point(String name, double size, double cost) {}

    private Plot() {}

    /** It shows modelled cycles if every row has them, and otherwise instructions. */
    public static String svg(List<CostRow> rows) {
        boolean modelled = rows.stream().allMatch(row -> row.modelledCycles() != null);
        List<Point> points = new ArrayList<>();
        for (CostRow row : rows) {
            double cost = (modelled ? row.best() : row.instructions()) / row.size();
            points.add(new Point(row.name() + " on " + row.cpu(), row.size(), cost));
        }
        String unit = modelled ? "modelled cycles" : "instructions";
        // The colours are Okabe and Ito's, which the colour-blind can tell apart.
        String plot =
                """
                {"mapping": {"x": "size", "y": "cost", "color": "name", "linetype": "name"},
                 "layers": [{"geom": "line", "size": 1, "sampling": "none"},
                            {"geom": "point", "size": 3, "sampling": "none"}],
                 "scales": [
                   {"aesthetic": "x", %s, "name": "bytes in a call"},
                   {"aesthetic": "y", %s, "name": "%s per byte"},
                   {"aesthetic": "linetype", "name": "", "guide": {"name": "legend", "ncol": 1}},
                   {"aesthetic": "color", "name": "", "guide": {"name": "legend", "ncol": 1}, "values":
                     ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"]}],
                 "theme": {"name": "light", "text": {"family": "sans-serif"}}}
                """
                        .formatted(
                                axis(points, Point::size, 8), axis(points, Point::cost, 16), unit);
        int series = (int) points.stream().map(Point::name).distinct().count();
        int height = Math.max(480, 80 + LEGEND_LINE * series);
        return LetsPlot.svg(plot, Point.class, points, 1000, height);
    }

    /** From just under one power of two to just over another. */
    private static String axis(List<Point> points, ToDoubleFunction<Point> value, int ticks) {
        DoubleSummaryStatistics range = points.stream().mapToDouble(value).summaryStatistics();
        double from = Math.scalb(1 / MARGIN, Math.getExponent(range.getMin()));
        double to = Math.scalb(2 * MARGIN, Math.getExponent(Math.nextDown(range.getMax())));
        return LetsPlot.powersOfTwo(from, to, ticks, "") + ", \"limits\": " + List.of(from, to);
    }
}
