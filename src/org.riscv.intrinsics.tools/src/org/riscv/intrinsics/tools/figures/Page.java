package org.riscv.intrinsics.tools.figures;

import static org.riscv.intrinsics.tools.compare.CompareReport.figure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import org.apache.commons.text.StringSubstitutor;
import org.riscv.intrinsics.tools.cli.TextTable;
import org.riscv.intrinsics.tools.compare.CompareReport;
import org.riscv.intrinsics.tools.compare.Operations;
import org.riscv.intrinsics.tools.compare.Row;

import java.io.IOException;
import java.io.InputStream;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** The page of figures: the prose of {@code page.md}, with tables for each CPU. */
record Page(List<BothModes> cpus) {
    private static final int HEADLINE_SIZE = 16384;

    /** One plan's outcome in each mode, so both have the same rows. */
    record BothModes(CompareReport graal, CompareReport stubs) {}

    String markdown() throws IOException {
        String details = cpus.stream().map(Page::details).collect(joining("\n"));
        Map<String, String> parts =
                Map.of(
                        "summary", summary().strip(),
                        "details", details.strip(),
                        "operations", Operations.featured(true));
        try (InputStream prose = requireNonNull(Page.class.getResourceAsStream("page.md"))) {
            return StringSubstitutor.replace(new String(prose.readAllBytes(), UTF_8), parts);
        }
    }

    /** The rows that the summary and the chart show. */
    static List<Row> headline(CompareReport report) {
        return report.rows().stream()
                .filter(row -> row.size() == HEADLINE_SIZE && !row.operation().startsWith("tls-"))
                .toList();
    }

    private String summary() {
        var table = new TextTable("CPU", "Model", "Mode", "Geometric mean", "Least", "Greatest");
        for (BothModes cpu : cpus) {
            summarise(cpu.graal(), table);
            summarise(cpu.stubs(), table);
        }
        return table.markdown();
    }

    private static void summarise(CompareReport report, TextTable table) {
        DoubleStream ratios = headline(report).stream().mapToDouble(Row::ratio);
        DoubleSummaryStatistics logs = ratios.map(Math::log).summaryStatistics();
        table.add(
                report.cpu(),
                String.valueOf(report.model()),
                report.mode(),
                times(Math.exp(logs.getAverage())),
                times(Math.exp(logs.getMin())),
                times(Math.exp(logs.getMax())));
    }

    private static String details(BothModes cpu) {
        String headings =
                "Operation,Bytes,Kernel,Our insns/B,C2 insns/B,Our cycles/B,C2 cycles/B,Ratio,In"
                        + " stubs";
        TextTable table = new TextTable(headings.split(","));
        for (int i = 0; i < cpu.graal().rows().size(); i++) {
            Row row = cpu.graal().rows().get(i);
            table.add(
                    row.operation(),
                    row.size(),
                    String.join("+", row.kernels()),
                    figure(row.cost().instructionsPerByte()),
                    figure(row.baselineCost().instructionsPerByte()),
                    figure(row.cost().modelledCyclesPerByte()),
                    figure(row.baselineCost().modelledCyclesPerByte()),
                    times(row.ratio()),
                    times(cpu.stubs().rows().get(i).ratio()));
        }
        String notes = warnings(cpu.graal()) + warnings(cpu.stubs());
        String after = notes.isEmpty() ? "" : notes + "\n";
        return "### " + cpu.graal().cpu() + "\n\n" + table.markdown() + after;
    }

    private static String warnings(CompareReport report) {
        StringBuilder notes = new StringBuilder();
        for (Row row : report.rows()) {
            for (String warning : row.warnings()) {
                notes.append("\n- " + row.operation() + " at " + row.size() + ": " + warning);
            }
        }
        return notes.toString();
    }

    static String times(double ratio) {
        return figure(ratio) + "x";
    }
}
