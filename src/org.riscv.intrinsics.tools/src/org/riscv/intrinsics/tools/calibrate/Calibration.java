package org.riscv.intrinsics.tools.calibrate;

import static org.riscv.intrinsics.tools.compare.CompareReport.figure;

import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.cli.TextTable;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * The model beside what boards have done. These are the fields of {@code --json}. An error is the
 * model's cycles over the board's, less 1.
 *
 * @param gigahertz on a board, its clock
 * @param instructions on a board, what single instructions take
 */
record Calibration(
        int version,
        List<Row> rows,
        List<Errors> cores,
        @Nullable Double gigahertz,
        @Nullable List<Timing> instructions) {
    private static final int FORMAT_VERSION = 1;

    /** From this error on, a rule is marked as off. */
    private static final double OFF = 0.15;

    /**
     * One figure, in cycles for each {@code per}.
     *
     * @param measured on this board
     */
    record Row(
            String core,
            String routine,
            String per,
            double published,
            double modelled,
            double error,
            @Nullable Double measured,
            double instructions,
            boolean handWritten,
            boolean weak,
            String source) {}

    /** The sizes of a core's errors, on the figures of one sort that are not weak. */
    record Errors(String core, boolean handWritten, int figures, double median, double greatest) {}

    /** The cycles of one instruction among many like it. */
    record Timing(String kind, String instruction, String test, double modelled, double measured) {}

    static Calibration of(
            List<Row> rows, @Nullable Double gigahertz, @Nullable List<Timing> instructions) {
        List<Errors> cores = new ArrayList<>();
        for (String core : rows.stream().map(Row::core).distinct().toList()) {
            for (boolean handWritten : List.of(true, false)) {
                DescriptiveStatistics sizes = new DescriptiveStatistics();
                rows.stream()
                        .filter(
                                row ->
                                        row.core().equals(core)
                                                && row.handWritten() == handWritten
                                                && !row.weak())
                        .forEach(row -> sizes.addValue(Math.abs(row.error())));
                if (sizes.getN() > 0) {
                    cores.add(
                            new Errors(
                                    core,
                                    handWritten,
                                    (int) sizes.getN(),
                                    sizes.getPercentile(50),
                                    sizes.getMax()));
                }
            }
        }
        return new Calibration(FORMAT_VERSION, rows, cores, gigahertz, instructions);
    }

    String text() {
        TextTable errors = new TextTable("core", "code", "figures", "median error", "greatest");
        for (Errors core : cores) {
            errors.add(
                    core.core(),
                    sort(core.handWritten()),
                    core.figures(),
                    percent("", core.median()),
                    percent("", core.greatest()));
        }
        return routines() + "\n" + errors + onBoard();
    }

    private TextTable routines() {
        List<String> headings =
                new ArrayList<>(
                        List.of(
                                "core",
                                "routine",
                                "code",
                                "cycles per",
                                "published",
                                "modelled",
                                "error"));
        headings.addAll(gigahertz == null ? List.of() : List.of("measured", "error"));
        TextTable table = new TextTable(headings);
        for (Row row : rows) {
            String sort = sort(row.handWritten()) + (row.weak() ? ", weak" : "");
            List<Object> cells =
                    new ArrayList<>(List.of(row.core(), row.routine(), sort, row.per()));
            cells.addAll(
                    List.of(
                            figure(row.published()),
                            figure(row.modelled()),
                            percent("+", row.error())));
            if (row.measured() != null) {
                cells.addAll(
                        List.of(
                                figure(row.measured()),
                                percent("+", row.modelled() / row.measured() - 1)));
            }
            table.add(cells.toArray());
        }
        return table;
    }

    private String onBoard() {
        if (instructions == null) {
            return "";
        }
        TextTable table =
                new TextTable("rule", "instruction", "test", "modelled", "measured", "error", "");
        for (Timing timing : instructions) {
            double error = timing.modelled() / timing.measured() - 1;
            table.add(
                    timing.kind(),
                    timing.instruction(),
                    timing.test(),
                    figure(timing.modelled()),
                    figure(timing.measured()),
                    percent("+", error),
                    Math.abs(error) < OFF ? "" : "off");
        }
        return "\n"
                + table
                + "Measured cycles are time at "
                + figure(gigahertz)
                + " GHz, which is the rate of a chain of additions.\n";
    }

    private static String sort(boolean handWritten) {
        return handWritten ? "hand-written" : "compiled";
    }

    private static String percent(String sign, double share) {
        return String.format(Locale.ROOT, "%" + sign + ".1f%%", 100 * share);
    }
}
