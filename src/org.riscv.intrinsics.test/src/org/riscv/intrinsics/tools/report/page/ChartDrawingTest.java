package org.riscv.intrinsics.tools.report.page;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.tools.report.page.Document.Mark;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

public class ChartDrawingTest {
    private static final int WIDTH = 840;

    @Test
    public void ratiosAreLogarithmicAndAnUnboundedIntervalEndsWithTheAxis() {
        String svg = draw(true, List.of(mark(0.5), mark(2), mark(8)));
        List<Double> points = figures("<circle [^>]*cx=\"(.*?)\"", svg);
        assertEquals(points.get(1) - points.get(0), points.get(2) - points.get(1), 0.01);
        assertTrue(figures(" x2=\"(.*?)\"", svg).stream().allMatch(x -> x > 0 && x < WIDTH));
    }

    @Test
    public void noMarkOfALongChartIsSampledAway() {
        List<Mark> marks = IntStream.rangeClosed(1, 600).mapToObj(i -> mark(i)).toList();
        assertEquals(600, figures("row (\\S+) </text>", draw(true, marks)).size());
    }

    @Test
    public void aMarkOfAnyValueKeepsItsLabel() {
        for (double value : List.of(Double.NaN, 0.0, 1e-99, 1.0, 1e99, Double.POSITIVE_INFINITY)) {
            assertTrue(draw(true, List.of(mark(value))).contains("row " + value));
            assertTrue(draw(false, List.of(mark(value))).contains("row " + value));
        }
    }

    private static Mark mark(double value) {
        return new Mark("row " + value, value, 0, Double.POSITIVE_INFINITY, "text", "");
    }

    private static String draw(boolean ratios, List<Mark> marks) {
        return new ChartDrawing(ratios, marks).svg(WIDTH);
    }

    private static List<Double> figures(String regex, String svg) {
        return Pattern.compile(regex)
                .matcher(svg)
                .results()
                .map(one -> Double.valueOf(one.group(1)))
                .toList();
    }
}
