package org.riscv.intrinsics.tools.figures;

import org.riscv.intrinsics.tools.chart.LetsPlot;
import org.riscv.intrinsics.tools.compare.Row;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Mode graal's headline ratios as bars on a logarithmic axis, a panel for each CPU. */
final class Chart {
    private static final String PLOT =
            """
            {"ggtitle": {"text": "Times as fast as C2 at 16 KiB, by modelled cycles \
            (logarithmic; not measured on hardware)"},
             "mapping": {"y": "operation"},
             "facet": {"name": "grid", "x": "cpu", "x_order": 0},
             "layers": [
               {"geom": "bar", "stat": "identity", "orientation": "y", "width": 0.75,
                "mapping": {"x": "log", "fill": "colour"}},
               {"geom": "text", "hjust": 0, "nudge_x": 0.1, "size": 6, "color": "black",
                "mapping": {"x": "end", "label": "text"}},
               {"geom": "point", "alpha": 0, "mapping": {"x": "room"}}],
             "scales": [{"aesthetic": "y", "reverse": true},
                        {"aesthetic": "fill", "scale_mapper_kind": "identity", "guide": "none"}],
             "theme": {"text": {"family": "sans-serif", "color": "black"}, "panel_grid": "blank",
                       "axis": "blank", "plot_title": {"size": 14},
                       "strip_text": {"face": "bold"}}}
            """;

    /** Where a bar's figure ends, on the scale of the logarithms. */
    private static final double FIGURE_WIDTH = 1.2;

    private Chart() {}

    static String svg(Page page) {
        List<Map<String, Object>> bars = new ArrayList<>();
        List<Row> operations = Page.headline(page.cpus().getFirst().graal());
        operations.forEach(row -> bars.add(name(row)));
        for (Page.Cpu cpu : page.cpus()) {
            Page.headline(cpu.graal()).forEach(row -> bars.add(bar(cpu.graal().cpu(), row)));
        }
        return LetsPlot.svg(
                PLOT, bars, 220 * (page.cpus().size() + 1), 80 + 22 * operations.size());
    }

    /** The names have a panel of their own, since an axis would cut the long ones short. */
    private static Map<String, Object> name(Row row) {
        return Map.of(
                "cpu",
                " ",
                "operation",
                row.operation(),
                "log",
                Double.NaN,
                "colour",
                "white",
                "text",
                row.operation(),
                "end",
                0,
                "room",
                0);
    }

    /** Bars start at parity, and go left where C2 is the faster. */
    private static Map<String, Object> bar(String cpu, Row row) {
        double log = Math.log(row.ratio());
        return Map.of(
                "cpu",
                cpu,
                "operation",
                row.operation(),
                "log",
                log,
                "colour",
                log < 0 ? "#d55e00" : "#0072b2",
                "text",
                Page.times(row.ratio()),
                "end",
                Math.max(0, log),
                "room",
                Math.max(0, log) + FIGURE_WIDTH);
    }
}
