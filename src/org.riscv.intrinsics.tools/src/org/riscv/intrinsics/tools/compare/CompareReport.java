package org.riscv.intrinsics.tools.compare;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.cli.TextTable;
import org.riscv.intrinsics.tools.machine.Profile;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The outcome of a comparison. These are the fields of {@code --json}.
 *
 * @param model the name of what gave the cycles, if anything did
 */
public record CompareReport(
        int version,
        String cpu,
        @Nullable String model,
        String mode,
        String baseline,
        int offset,
        List<Row> rows) {
    static final int FORMAT_VERSION = 1;

    /** With other names for the two sides, where their modes are the same. */
    public CompareReport between(String ours, String theirs) {
        return new CompareReport(version, cpu, model, ours, theirs, offset, rows);
    }

    private static final List<Unit> UNITS =
            List.of(
                    new Unit("insns/B", Cost::instructionsPerByte),
                    new Unit("cycles/B", Cost::modelledCyclesPerByte),
                    new Unit("ns/B", Cost::measuredNanosPerByte));

    private record Unit(String heading, Function<Cost, @Nullable Double> of) {}

    public boolean passed() {
        return rows.stream().allMatch(row -> row.problems().isEmpty());
    }

    public String text() {
        StringBuilder text = new StringBuilder(table().toString());
        text.append('\n').append(legend()).append('\n');
        for (Row row : rows) {
            String where = row.label() + ": ";
            row.warnings().forEach(warning -> text.append("Note: " + where + warning + "\n"));
            row.problems().forEach(problem -> text.append("FAILED: " + where + problem + "\n"));
        }
        return text.toString();
    }

    /** Three significant digits, which is more than a model deserves. */
    public static String figure(@Nullable Double value) {
        if (value == null) {
            return "-";
        }
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(3));
        return rounded.setScale(rounded.scale() + 3 - rounded.precision()).toPlainString();
    }

    private TextTable table() {
        Cost sample = rows.getFirst().cost();
        List<Unit> units = UNITS.stream().filter(unit -> unit.of().apply(sample) != null).toList();
        List<String> headings = new ArrayList<>(List.of("operation", "bytes", "kernel", "agree"));
        for (Unit unit : units) {
            headings.add(mode + " " + unit.heading());
            headings.add(baseline + " " + unit.heading());
        }
        headings.add("ratio");
        TextTable table = new TextTable(headings);
        for (Row row : rows) {
            String kernels = row.kernels().isEmpty() ? "none" : String.join("+", row.kernels());
            List<Object> cells =
                    new ArrayList<>(
                            List.of(row.operation(), row.isCall() ? "call" : row.size(), kernels));
            cells.add(row.agree() ? "yes" : "NO");
            for (Unit unit : units) {
                cells.add(figure(unit.of().apply(row.cost())));
                cells.add(figure(unit.of().apply(row.baselineCost())));
            }
            cells.add(figure(row.ratio()) + "x");
            table.add(cells.toArray());
        }
        return table;
    }

    private String legend() {
        String ratio = "%nThe ratio is " + baseline + "'s %s over " + mode + "'s.";
        if (rows.getFirst().cost().measuredNanosPerByte() != null) {
            return "Times are measured on this machine." + ratio.formatted("time");
        }
        String counted = "Instructions are counted on an emulated " + cpu + ". ";
        if (model == null) {
            return counted + "No model fits this CPU." + ratio.formatted("instructions");
        }
        return counted + Profile.modelledBy(List.of(model)) + ratio.formatted("cycles");
    }
}
