package org.riscv.intrinsics.tools.report.page;

import org.apache.commons.text.WordUtils;
import org.riscv.intrinsics.tools.chart.LetsPlot;
import org.riscv.intrinsics.tools.report.page.Document.Mark;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * Draws a chart with a line for each mark: its label, its value with the interval, and its text.
 */
final class ChartDrawing {
    /** No interval stretches the axis further than this factor beyond the values. */
    private static final double REACH = 2;

    private static final Map<String, String> TONES =
            Map.of("faster", "#0f80c8", "slower", "#d55e00");
    private static final int CHARACTER_WIDTH = 8;
    private static final int LINE_HEIGHT = 16;
    private static final int GAP = 8;
    private static final int TICK_WIDTH = 90;

    /** Lets-Plot gives up the axis in a lower chart. */
    private static final int LEAST_HEIGHT = 48;

    private static final int AXIS_HEIGHT = 30;

    private static final String POINTS =
            """
            {"geom": "point", "size": 4, "sampling": "none", "mapping": {"x": "value", "color": "colour"}}
            """;
    private static final String BARS =
            """
            {"geom": "segment", "size": 7, "color": "#56b4e9", "alpha": 0.55, "sampling": "none",
             "x": 0, "mapping": {"xend": "value", "yend": "y"}}
            """;

    private record Line(
            double y,
            String label,
            String text,
            String colour,
            double value,
            double low,
            double high,
            double cutLow,
            double cutHigh) {}

    private final boolean ratios;
    private final List<Mark> marks;
    private final double from;
    private final double to;

    ChartDrawing(boolean ratios, List<Mark> marks) {
        this.ratios = ratios;
        this.marks = marks;
        double least = extent(Mark::value).getMin();
        double most = extent(Mark::value).getMax();
        double lowest = extent(mark -> Math.max(mark.low(), least / REACH)).getMin();
        double highest = extent(mark -> Math.min(mark.high(), most * REACH)).getMax();
        from = ratios ? Math.min(Math.min(lowest, least), 0.99) : 0;
        double last = Math.max(highest, most);
        to = ratios ? Math.max(last, 1.01) : last > 0 ? last : 1;
    }

    /** Labels and texts are wrapped, so that a third of the width stays for the marks. */
    String svg(int width) {
        List<Line> lines = new ArrayList<>();
        int height = 0;
        int left = 0;
        int right = 0;
        for (Mark mark : marks) {
            String label = wrapped(mark.label(), 0.42 * width);
            String text = wrapped(mark.text(), 0.25 * width);
            int pitch =
                    GAP + LINE_HEIGHT * (int) Math.max(label.lines().count(), text.lines().count());
            lines.add(line(mark, label, text, -height - pitch / 2.0));
            height += pitch;
            left = Math.max(left, widthOf(label));
            right = Math.max(right, widthOf(text));
        }
        height = Math.max(height, LEAST_HEIGHT);
        String plot = plot(width, height, left, right);
        String svg = LetsPlot.svg(plot, Line.class, lines, width, height + AXIS_HEIGHT);
        return svg.replaceAll("\n *", " ");
    }

    /** The labels and texts stand in the plot's margins, where report.css lets them show. */
    private String plot(int width, int height, int left, int right) {
        String shapes = ratios ? POINTS : BARS;
        String axis = axis(width - left - right);
        return """
        {"mapping": {"y": "y"},
         "layers": [
           {"geom": "vline", "xintercept": %s, "color": "#7b8490", "size": 0.7},
           %s,
           {"geom": "segment", "size": 1.1, "sampling": "none",
            "mapping": {"x": "low", "xend": "high", "yend": "y", "color": "colour"}},
           {"geom": "segment", "size": 1.1, "sampling": "none", "arrow": {"name": "arrow", "length": 7},
           "mapping": {"x": "value", "xend": "cutLow", "yend": "y", "color": "colour"}},
          {"geom": "segment", "size": 1.1, "sampling": "none", "arrow": {"name": "arrow", "length": 7},
           "mapping": {"x": "value", "xend": "cutHigh", "yend": "y", "color": "colour"}},
          {"geom": "text", "hjust": 1, "size": 6.5, "lineheight": 1.2, "sampling": "none",
            "x": %s, "mapping": {"label": "label"}},
           {"geom": "text", "hjust": 0, "size": 6.5, "lineheight": 1.2, "sampling": "none",
            "x": %s, "mapping": {"label": "text"}}],
         "scales": [
           {"aesthetic": "x", %s, "expand": [0, 0]},
           {"aesthetic": "y", "limits": [%s, 0], "expand": [0, 0]},
           {"aesthetic": "color", "scale_mapper_kind": "identity", "guide": "none"}],
         "theme": {"axis_title": "blank", "axis_y": "blank", "axis_line": "blank", "axis_ticks": "blank",
                   "panel_grid_major_y": "blank", "panel_grid": {"color": "rgba(136,136,136,0.27)"},
                   "plot_background": "blank", "plot_margin": {"r": %s, "l": %s}}}
        """
                .formatted(origin(), shapes, at(-0.06), at(1.06), axis, -height, right, left);
    }

    /** The value at a share of the axis. */
    private double at(double share) {
        return ratios ? from * Math.pow(to / from, share) : to * share;
    }

    /** Ratios that span much get a logarithmic axis, with half and double equally far from 1. */
    private String axis(int width) {
        if (ratios && to / from > 4) {
            return LetsPlot.powersOfTwo(from, to, 1 + width / TICK_WIDTH, "x");
        }
        int decimals = Math.max(1, 1 - (int) Math.floor(Math.log10(to - from)));
        return ratios ? "\"format\": \"{." + decimals + "f}x\"" : "\"trans\": \"identity\"";
    }

    private Line line(Mark mark, String label, String text, double y) {
        boolean drawable = isDrawable(mark.value());
        double value = drawable ? mark.value() : Double.NaN;
        // An interval that does not fit ends with the axis, in an arrow.
        double low = drawable ? Math.max(mark.low(), from) : Double.NaN;
        double high = drawable ? Math.min(mark.high(), to) : Double.NaN;
        String colour = TONES.getOrDefault(mark.tone(), "#7b8490");
        return new Line(
                y,
                label,
                text,
                colour,
                value,
                low,
                high,
                mark.low() < low ? low : Double.NaN,
                mark.high() > high ? high : Double.NaN);
    }

    private static String wrapped(String text, double width) {
        String printable = text.replaceAll("\\p{Cc}", " ");
        return WordUtils.wrap(printable, (int) width / CHARACTER_WIDTH, "\n", true);
    }

    private static int widthOf(String text) {
        return CHARACTER_WIDTH * text.lines().mapToInt(String::length).max().orElse(0);
    }

    private double origin() {
        return ratios ? 1 : 0;
    }

    private static boolean isDrawable(double value) {
        return Double.isFinite(value) && value > 0;
    }

    private DoubleSummaryStatistics extent(ToDoubleFunction<Mark> part) {
        DoubleStream values = marks.stream().mapToDouble(part).filter(ChartDrawing::isDrawable);
        return DoubleStream.concat(values, DoubleStream.of(origin())).summaryStatistics();
    }
}
