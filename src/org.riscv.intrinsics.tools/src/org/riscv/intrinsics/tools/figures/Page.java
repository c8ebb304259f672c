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
import org.riscv.intrinsics.tools.lab.cost.CostRow;
import org.riscv.intrinsics.tools.model.core.SimulatedCore;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The page of figures: the prose of {@code page.md}, with tables for each CPU.
 *
 * @param newestJdk its version
 */
record Page(List<Cpu> cpus, String newestJdk) {
    static final int HEADLINE_SIZE = 16384;

    /**
     * One plan's outcomes, so all have the same rows.
     *
     * @param newest mode graal against the newest JDK
     * @param calls mode stubs on the operations that have no size, which are a plan of their own
     * @param libraries by operation, the best at the headline's size
     */
    record Cpu(
            CompareReport graal,
            CompareReport stubs,
            CompareReport newest,
            CompareReport calls,
            Map<String, CostRow> libraries) {
        SimulatedCore model() {
            return SimulatedCore.named(requireNonNull(graal.model()));
        }

        /** The best library's cycles over ours. */
        Optional<Double> overLibrary(Row row) {
            return Optional.ofNullable(libraries.get(row.operation()))
                    .map(best -> best.best() / best.size() / row.cost().best());
        }
    }

    String markdown() throws IOException {
        String details = cpus.stream().map(this::details).collect(joining("\n"));
        Map<String, String> parts =
                Map.of(
                        "summary",
                        summary().strip(),
                        "calls",
                        calls().strip(),
                        "details",
                        details.strip(),
                        "newest",
                        newestJdk,
                        "operations",
                        Operations.inFigures(true),
                        "callOperations",
                        Operations.inFigures(false));
        try (InputStream prose = requireNonNull(Page.class.getResourceAsStream("page.md"))) {
            return StringSubstitutor.replace(new String(prose.readAllBytes(), UTF_8), parts);
        }
    }

    /** The rows that the summary and the chart show. */
    static List<Row> headline(CompareReport report) {
        return report.rows().stream().filter(Page::isHeadline).toList();
    }

    private static boolean isHeadline(Row row) {
        return row.size() == HEADLINE_SIZE && !row.operation().startsWith("tls-");
    }

    private String summary() {
        var table =
                new TextTable(
                        "CPU",
                        "Model's error",
                        "Over C2 25",
                        "With the agent",
                        "Over C2 " + newestJdk,
                        "Over the best library");
        for (Cpu cpu : cpus) {
            table.add(
                    cpu.graal().cpu(),
                    cpu.model()
                            .core()
                            .accuracy()
                            .map(known -> known.median() + "%, at most " + known.greatest() + "%")
                            .orElse("unknown"),
                    spread(headline(cpu.graal()).stream().map(Row::ratio)),
                    spread(headline(cpu.stubs()).stream().map(Row::ratio)),
                    spread(headline(cpu.newest()).stream().map(Row::ratio)),
                    spread(
                            headline(cpu.graal()).stream()
                                    .flatMap(row -> cpu.overLibrary(row).stream())));
        }
        return table.markdown();
    }

    /** Operations that have no size. */
    private String calls() {
        List<String> headings = new ArrayList<>(List.of("Operation"));
        cpus.forEach(cpu -> headings.add(cpu.calls().cpu()));
        TextTable table = new TextTable(headings);
        List<Row> rows = cpus.getFirst().calls().rows();
        for (int i = 0; i < rows.size(); i++) {
            List<String> cells = new ArrayList<>(List.of(rows.get(i).operation()));
            for (Cpu cpu : cpus) {
                Row row = cpu.calls().rows().get(i);
                cells.add(
                        figure(row.cost().modelledCyclesPerByte())
                                + " ("
                                + times(row.ratio())
                                + ")");
            }
            table.add(cells.toArray());
        }
        return table.markdown();
    }

    private static String spread(Stream<Double> ratios) {
        DoubleSummaryStatistics logs = ratios.mapToDouble(Math::log).summaryStatistics();
        return "%s (%s to %s)"
                .formatted(
                        times(Math.exp(logs.getAverage())),
                        figure(Math.exp(logs.getMin())),
                        figure(Math.exp(logs.getMax())));
    }

    private String details(Cpu cpu) {
        TextTable table =
                new TextTable(
                        "Operation",
                        "Bytes",
                        "Kernel",
                        "Insns/B",
                        "Cycles/B",
                        "C2 25",
                        "Ratio",
                        "In stubs",
                        "C2 " + newestJdk,
                        "Best library");
        for (int i = 0; i < cpu.graal().rows().size(); i++) {
            Row row = cpu.graal().rows().get(i);

            CostRow best = isHeadline(row) ? cpu.libraries().get(row.operation()) : null;
            table.add(
                    row.operation(),
                    row.size(),
                    String.join("+", row.kernels()),
                    figure(row.cost().instructionsPerByte()),
                    figure(row.cost().modelledCyclesPerByte()),
                    figure(row.baselineCost().modelledCyclesPerByte()),
                    times(row.ratio()),
                    times(cpu.stubs().rows().get(i).ratio()),
                    figure(cpu.newest().rows().get(i).baselineCost().modelledCyclesPerByte()),
                    best == null
                            ? ""
                            : figure(best.best() / best.size())
                                    + " "
                                    + best.name().replaceFirst(" .*", ""));
        }
        String notes = warnings(cpu.graal()) + warnings(cpu.stubs()) + warnings(cpu.calls());
        String after = notes.isEmpty() ? "" : notes + "\n";
        return "### "
                + cpu.graal().cpu()
                + "\n\n"
                + cpu.model().trust()
                + "\n\n"
                + table.markdown()
                + after;
    }

    private static String warnings(CompareReport report) {
        StringBuilder notes = new StringBuilder();
        for (Row row : report.rows()) {
            for (String warning : row.warnings()) {
                notes.append("\n- " + row.label() + ": " + warning);
            }
        }
        return notes.toString();
    }

    static String times(double ratio) {
        return figure(ratio) + "x";
    }
}
