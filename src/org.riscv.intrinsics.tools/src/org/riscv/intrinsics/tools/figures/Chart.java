package org.riscv.intrinsics.tools.figures;

import org.riscv.intrinsics.tools.chart.LetsPlot;
import org.riscv.intrinsics.tools.compare.Row;

import java.util.ArrayList;
import java.util.List;

/** Mode graal's headline ratios as bars on a logarithmic axis, a panel for each CPU. */
final class Chart {
    private static final String PLOT =
            """
            {"ggtitle": {"text": "Times as fast as JDK 25's C2 at 16 KiB, by modelled cycles \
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

    private record Bar(
            String cpu,
            String operation,
            double log,
            String colour,
            String text,
            double end,
            double room) {}

    private Chart() {}

    static String svg(Page page) {
        List<Bar> bars = new ArrayList<>();
        // The names have a panel of their own, since an axis would cut the long ones short.
        for (Row row : Page.headline(page.cpus().getFirst().graal())) {
            bars.add(new Bar(" ", row.operation(), Double.NaN, "white", row.operation(), 0, 0));
        }
        int height = 80 + 22 * bars.size();
        for (Page.Cpu cpu : page.cpus()) {
            Page.headline(cpu.graal()).forEach(row -> bars.add(bar(cpu.graal().cpu(), row)));
        }
        return LetsPlot.svg(PLOT, Bar.class, bars, 220 * (page.cpus().size() + 1), height);
    }

    /** Bars start at parity, and go left where C2 is the faster. */
    private static Bar bar(String cpu, Row row) {
        double log = Math.log(row.ratio());
        double end = Math.max(0, log);
        String colour = log < 0 ? "#d55e00" : "#0072b2";
        String text = Page.times(row.ratio());
        return new Bar(cpu, row.operation(), log, colour, text, end, end + FIGURE_WIDTH);
    }
}
