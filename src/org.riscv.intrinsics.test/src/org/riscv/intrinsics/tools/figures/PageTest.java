package org.riscv.intrinsics.tools.figures;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.tools.compare.CompareReport;
import org.riscv.intrinsics.tools.compare.Cost;
import org.riscv.intrinsics.tools.compare.Row;
import org.riscv.intrinsics.tools.lab.cost.CostRow;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

public class PageTest {
    private static final List<Row> ROWS =
            List.of(
                    row("crc32", 64, 100),
                    row("crc32", 16384, 8),
                    row("adler32", 16384, 0.5),
                    row("tls-aes128-gcm-enc", 16384, 100));
    private static final List<Row> STUB_ROWS =
            ROWS.stream().map(row -> row(row.operation(), row.size(), 2 * row.ratio())).toList();
    private static final List<Row> NEWEST_ROWS =
            ROWS.stream().map(row -> row(row.operation(), row.size(), row.ratio() / 2)).toList();
    private static final Page PAGE =
            new Page(
                    List.of(
                            new Page.Cpu(
                                    report("graal", ROWS),
                                    report("stubs", STUB_ROWS),
                                    report("graal", NEWEST_ROWS),
                                    report("stubs", List.of(row("p256-sign", 1, 4))),
                                    Map.of(
                                            "crc32",
                                            new CostRow(
                                                    "zlib crc32",
                                                    "k1",
                                                    16384,
                                                    1,
                                                    3.0 * 16384,
                                                    "X60")))),
                    "28");

    @Test
    public void theSummaryIsTheGeometricMeanOfLongUpdates() throws IOException {
        String page = PAGE.markdown().replaceAll(" +", " ");
        assertTrue(
                page,
                page.contains(
                        "% | 2.00x (0.500 to 8.00) | 4.00x (1.00 to 16.0) | 1.00x (0.250 to 4.00) |"
                                + " 3.00x (3.00 to 3.00) |"));
        assertTrue(
                page,
                page.contains(
                        "| crc32 | 64 | kernel | 3.00 | 1.00 | 100 | 100x | 200x | 50.0 | |"));
        assertTrue(page, page.contains("| 8.00x | 16.0x | 4.00 | 3.00 zlib |"));
        assertTrue(page, page.contains("| p256-sign | 1.00 (4.00x) |"));
        assertTrue(page, page.contains("the X60's median error is"));
        assertFalse(page, page.contains("${"));
    }

    @Test
    public void barsAreLogarithmicAndGoLeftForALoss() {
        String svg = Chart.svg(PAGE);
        MatchResult gain = bar(svg, "0,114,178");
        MatchResult loss = bar(svg, "213,94,0");
        double halving = Double.parseDouble(loss.group(2));
        assertEquals(3 * halving, Double.parseDouble(gain.group(2)), 0.01);
        assertEquals(
                Double.parseDouble(gain.group(1)) - halving,
                Double.parseDouble(loss.group(1)),
                0.01);
        assertTrue(svg.contains("modelled") && svg.contains("adler32") && svg.contains("8.00x"));
    }

    /** The left edge and the width of the bar in a colour. */
    private static MatchResult bar(String svg, String rgb) {
        return Pattern.compile("<rect x=\"(.*?)\".* width=\"(.*?)\".* fill=\"rgb\\(" + rgb)
                .matcher(svg)
                .results()
                .findFirst()
                .orElseThrow();
    }

    private static CompareReport report(String mode, List<Row> rows) {
        return new CompareReport(1, "k1", "X60", mode, "c2-best", 0, rows);
    }

    private static Row row(String operation, int size, double ratio) {
        Cost ours = new Cost(3.0, 1.0, null);
        Cost c2 = new Cost(5.0, ratio, null);
        return new Row(
                operation, size, List.of("kernel"), true, ours, c2, ratio, List.of(), List.of());
    }
}
