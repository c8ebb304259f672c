package org.riscv.intrinsics.tools.figures;

import static org.riscv.intrinsics.tools.compare.Report.figure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import org.apache.commons.text.StringSubstitutor;
import org.riscv.intrinsics.tools.cli.TextTable;
import org.riscv.intrinsics.tools.compare.Report;
import org.riscv.intrinsics.tools.compare.Row;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;

/** The page of figures: the prose of {@code page.md}, with tables from a report for each CPU. */
record Page(List<Report> reports) {
    private static final int HEADLINE_SIZE = 16384;

    String markdown() throws IOException {
        String details = reports.stream().map(Page::details).collect(joining("\n"));
        Map<String, String> parts =
                Map.of(
                        "summary", summary().strip(),
                        "details", details.strip(),
                        "operations", FiguresCommand.OPERATIONS);
        try (InputStream prose = requireNonNull(Page.class.getResourceAsStream("page.md"))) {
            return StringSubstitutor.replace(new String(prose.readAllBytes(), UTF_8), parts);
        }
    }

    /** The rows that the summary and the chart show. */
    static List<Row> headline(Report report) {
        return report.rows().stream()
                .filter(row -> row.size() == HEADLINE_SIZE && !row.operation().startsWith("tls-"))
                .toList();
    }

    private String summary() {
        TextTable table =
                new TextTable(List.of("CPU", "Model", "Geometric mean", "Least", "Greatest"));
        for (Report report : reports) {
            var logs =
                    headline(report).stream()
                            .mapToDouble(row -> Math.log(row.ratio()))
                            .summaryStatistics();
            table.add(
                    report.cpu(),
                    String.valueOf(report.model()),
                    times(Math.exp(logs.getAverage())),
                    times(Math.exp(logs.getMin())),
                    times(Math.exp(logs.getMax())));
        }
        return table.markdown();
    }

    private static String details(Report report) {
        String headings =
                "Operation,Bytes,Kernel,Our insns/B,C2 insns/B,Our cycles/B,C2 cycles/B,Ratio";
        TextTable table = new TextTable(List.of(headings.split(",")));
        StringBuilder notes = new StringBuilder();
        for (Row row : report.rows()) {
            table.add(
                    row.operation(),
                    row.size(),
                    String.join("+", row.kernels()),
                    figure(row.cost().instructionsPerByte()),
                    figure(row.baselineCost().instructionsPerByte()),
                    figure(row.cost().modelledCyclesPerByte()),
                    figure(row.baselineCost().modelledCyclesPerByte()),
                    times(row.ratio()));
            for (String warning : row.warnings()) {
                notes.append("\n- " + row.operation() + " at " + row.size() + ": " + warning);
            }
        }
        String after = notes.isEmpty() ? "" : notes + "\n";
        return "### " + report.cpu() + "\n\n" + table.markdown() + after;
    }

    static String times(double ratio) {
        return figure(ratio) + "x";
    }
}
