package org.riscv.intrinsics.tools.report.page;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/**
 * Draws a chart as a grid of labels and small SVG strips. Positions are percentages, so the browser
 * wraps the labels and fits the plot to any width.
 */
final class ChartDrawing {
    /** No interval stretches the axis further than this factor beyond the values. */
    private static final double REACH = 2;

    private static final double MARGIN_PERCENT = 4;
    private static final int TICKS = 5;

    private final Block.Chart chart;
    private final List<Block.Mark> marks;
    private final double from;
    private final double to;

    ChartDrawing(Block.Chart chart) {
        this.chart = chart;
        marks = chart.marks();
        double origin = chart.ratios() ? 1 : 0;
        double least = extent(Block.Mark::value, origin).getMin();
        double most = extent(Block.Mark::value, origin).getMax();
        double lowest = Math.clamp(extent(Block.Mark::low, origin).getMin(), least / REACH, least);
        double highest = Math.clamp(extent(Block.Mark::high, origin).getMax(), most, most * REACH);
        from = chart.ratios() ? Math.min(lowest, 0.99) : 0;
        to = chart.ratios() ? Math.max(highest, 1.01) : Math.max(highest, Double.MIN_NORMAL);
    }

    String html() {
        return "<figure><figcaption>%s</figcaption>%s<div class=\"chart\">%s\n<span></span><svg>%s</svg></div></figure>"
                .formatted(
                        Html.escaped(chart.title()),
                        Html.caution("p", chart.caution()),
                        marks.stream().map(this::line).collect(joining()),
                        ticks().mapToObj(this::tickLabel).collect(joining()));
    }

    private String line(Block.Mark mark) {
        StringBuilder shapes = new StringBuilder();
        ticks().forEach(tick -> shapes.append(upright(tick, "grid")));
        shapes.append(upright(chart.ratios() ? 1 : 0, "origin"));
        boolean drawable = isDrawable(mark.value());
        if (drawable && !chart.ratios()) {
            shapes.append(across(0, mark.value(), "bar"));
        }
        if (drawable && !Double.isNaN(mark.low())) {
            shapes.append(across(mark.low(), mark.high(), "interval"));
        }
        if (drawable && chart.ratios()) {
            shapes.append("<circle cx=\"%s\" cy=\"50%%\" r=\"4.5\"/>".formatted(at(mark.value())));
        }
        return "\n<span>%s</span><svg aria-hidden=\"true\" class=\"%s\">%s</svg><span>%s</span>"
                .formatted(
                        Html.escaped(mark.label()),
                        Html.escaped(mark.tone().replace(' ', '-')),
                        shapes,
                        Html.escaped(mark.text()));
    }

    private String upright(double value, String style) {
        return "<line class=\"%1$s\" x1=\"%2$s\" x2=\"%2$s\" y2=\"100%%\"/>"
                .formatted(style, at(value));
    }

    private String across(double start, double end, String style) {
        return "<line class=\"%s\" x1=\"%s\" x2=\"%s\" y1=\"50%%\" y2=\"50%%\"/>"
                .formatted(style, at(start), at(end));
    }

    private String tickLabel(double tick) {
        String text = new BigDecimal(tick, new MathContext(6)).stripTrailingZeros().toPlainString();
        return "<text x=\"%s\" y=\"16\">%s</text>"
                .formatted(at(tick), chart.ratios() ? text + "x" : text);
    }

    /** Round values: powers of a base where the ratios span much, and otherwise even steps. */
    private DoubleStream ticks() {
        if (chart.ratios() && to / from > 4) {
            double base = to / from > 200 ? 10 : 2;
            double first = Math.pow(base, Math.ceil(Math.log(from) / Math.log(base)));
            return DoubleStream.iterate(first, tick -> tick <= to, tick -> tick * base).limit(20);
        }
        double rough = (to - from) / TICKS;
        double power = Math.pow(10, Math.floor(Math.log10(rough)));
        double step =
                DoubleStream.of(1, 2, 5)
                        .map(d -> d * power)
                        .filter(s -> s >= rough)
                        .findFirst()
                        .orElse(10 * power);
        return DoubleStream.iterate(Math.ceil(from / step), n -> n + 1)
                .map(n -> n * step)
                .limit(TICKS + 1)
                .filter(tick -> tick <= to);
    }

    /** Ratios are on a logarithmic axis, so that half and double lie equally far from 1. */
    private String at(double value) {
        double share = chart.ratios() ? Math.log(value / from) / Math.log(to / from) : value / to;
        double percent = MARGIN_PERCENT + share * (100 - 2 * MARGIN_PERCENT);
        return String.format(Locale.ROOT, "%.2f%%", Math.clamp(percent, 0, 100));
    }

    private boolean isDrawable(double value) {
        return Double.isFinite(value) && value > 0;
    }

    private DoubleSummaryStatistics extent(ToDoubleFunction<Block.Mark> part, double origin) {
        DoubleStream values = marks.stream().mapToDouble(part).filter(this::isDrawable);
        return DoubleStream.concat(values, DoubleStream.of(origin)).summaryStatistics();
    }
}
