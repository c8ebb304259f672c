package org.riscv.intrinsics.tools.lab.cost;

import org.riscv.intrinsics.tools.chart.LetsPlot;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;

/** Draws the cost of a byte against the size of a call, on logarithmic axes. */
public final class Plot {
    private static final double MARGIN = 1.15;
    private static final int LEGEND_LINE = 20;

    /** The colours are Okabe and Ito's, which the colour-blind can tell apart. */
    private static final String PLOT =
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
            """;

    private Plot() {}

    /** It shows modelled cycles if every row has them, and otherwise instructions. */
    public static String svg(List<CostRow> rows) {
        boolean modelled = rows.stream().allMatch(row -> row.modelledCycles() != null);
        ToDoubleFunction<CostRow> cost =
                row -> (modelled ? row.best() : row.instructions()) / row.size();
        String plot =
                PLOT.formatted(
                        axis(rows, CostRow::size, 8),
                        axis(rows, cost, 16),
                        modelled ? "modelled cycles" : "instructions");
        List<Map<String, Object>> points =
                rows.stream().map(row -> point(row, cost.applyAsDouble(row))).toList();
        long series = points.stream().map(point -> point.get("name")).distinct().count();
        return LetsPlot.svg(plot, points, 1000, (int) Math.max(480, 80 + LEGEND_LINE * series));
    }

    /** From just under one power of two to just over another. */
    private static String axis(List<CostRow> rows, ToDoubleFunction<CostRow> value, int ticks) {
        DoubleSummaryStatistics range = rows.stream().mapToDouble(value).summaryStatistics();
        double from = Math.scalb(1 / MARGIN, Math.getExponent(range.getMin()));
        double to = Math.scalb(2 * MARGIN, Math.getExponent(Math.nextDown(range.getMax())));
        return LetsPlot.powersOfTwo(from, to, ticks, "") + ", \"limits\": " + List.of(from, to);
    }

    private static Map<String, Object> point(CostRow row, double cost) {
        return Map.of("name", row.name() + " on " + row.cpu(), "size", row.size(), "cost", cost);
    }
}
