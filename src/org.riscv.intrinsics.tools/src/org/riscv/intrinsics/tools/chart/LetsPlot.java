package org.riscv.intrinsics.tools.chart;

import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jetbrains.letsPlot.commons.encoding.RGBEncoder;
import org.jetbrains.letsPlot.commons.geometry.DoubleVector;
import org.jetbrains.letsPlot.core.plot.base.render.svg.SvgUID;
import org.jetbrains.letsPlot.core.util.PlotSvgExportCommon;
import org.riscv.intrinsics.tools.cli.Json;

import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Draws SVG with Lets-Plot, which needs no fonts, no display and no native library. */
public final class LetsPlot {
    private static final RGBEncoder NO_BITMAPS =
            (unused, unusedToo, unusedAlso) -> {
                throw new UnsupportedOperationException("a chart has no bitmaps");
            };

    static {
        // Counted ids in place of random ones, so that the same command writes the same file.
        SvgUID.INSTANCE.setUpForTest();
    }

    private LetsPlot() {}

    /**
     * Draws one plot.
     *
     * @param plot Lets-Plot's JSON for the layers, scales and theme, which are those of ggplot2
     * @param rows whose fields the plot's mappings name; NaN is drawn as nothing
     */
    public static <R extends Record> String svg(
            String plot, Class<R> type, List<R> rows, int width, int height) {
        Map<String, List<?>> columns = new HashMap<>();
        for (RecordComponent field : type.getRecordComponents()) {
            String name = field.getName();
            Function<R, Object> value =
                    Failable.asFunction(row -> FieldUtils.readField(row, name, true));
            columns.put(name, rows.stream().map(value).toList());
        }
        Map<String, Object> spec = new HashMap<>(Map.of("kind", "plot", "data", columns));
        Map<?, ?> options = Json.readFirst(plot, Map.class);
        options.forEach((name, value) -> spec.put(name.toString(), value));
        return PlotSvgExportCommon.INSTANCE.buildSvgImageFromRawSpecs(
                spec, new DoubleVector(width, height), NO_BITMAPS, false);
    }

    /** A logarithmic scale's options. Lets-Plot's own ticks would round 5.66 to 6 and 0.03 to 0. */
    public static String powersOfTwo(double from, double to, int ticks, String unit) {
        int low = Math.getExponent(Math.nextDown(from)) + 1;
        int high = Math.getExponent(to);
        int step = Math.max(1, Math.ceilDiv(high - low, ticks));
        List<Double> breaks =
                IntStream.rangeClosed(low, high)
                        .filter(power -> power % step == 0)
                        .mapToObj(power -> Math.scalb(1.0, power))
                        .toList();
        List<String> labels =
                breaks.stream().map(tick -> new BigDecimal(tick).toPlainString() + unit).toList();
        return "\"trans\": \"log2\", \"breaks\": %s, \"labels\": %s"
                .formatted(breaks, Json.of(labels));
    }
}
