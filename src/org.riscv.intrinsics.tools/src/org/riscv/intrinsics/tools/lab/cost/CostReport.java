package org.riscv.intrinsics.tools.lab.cost;

import com.google.gson.JsonParseException;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.cli.TextFile;
import org.riscv.intrinsics.tools.cli.TextTable;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The costs of one run, as {@code --json} prints them and {@code --save} stores them. */
public record CostReport(int version, int keyBits, int offset, List<CostRow> rows) {
    private static final int FORMAT_VERSION = 1;

    public CostReport(Setting setting, List<CostRow> rows) {
        this(FORMAT_VERSION, setting.keyBits(), setting.offset(), rows);
    }

    /** Reads a saved report, or says what is wrong with the file. */
    public static CostReport read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new ToolException("there is no file " + file + "; make one with --save");
        }
        try {
            return complete(
                    Json.readVersion(FORMAT_VERSION, TextFile.read(file), CostReport.class));
        } catch (JsonParseException | NumberFormatException e) {
            throw new ToolException(
                    file + " does not hold costs from rvi cost --save: " + Excerpt.ofCause(e), e);
        }
    }

    /** Gson leaves what a file lacks at null or zero. */
    private static boolean isIncomplete(@Nullable CostRow row) {
        if (row == null || row.name() == null || row.cpu() == null) {
            return true;
        }
        return row.size() <= 0 || row.instructions() <= 0;
    }

    private static CostReport complete(CostReport report) {
        if (report.rows == null || report.rows.stream().anyMatch(CostReport::isIncomplete)) {
            throw new JsonParseException(
                    "it needs rows, each with name, cpu, size and instructions");
        }
        return report;
    }

    public String table(Optional<CostReport> earlier) {
        List<String> headings = new ArrayList<>(List.of("kernel", "cpu", "size"));
        headings.addAll(List.of("insns", "cycles", "insns/B", "cycles/B"));
        earlier.ifPresent(unused -> headings.addAll(List.of("insns change", "cycles change")));
        TextTable table = new TextTable(headings);
        for (CostRow row : rows) {
            List<Object> cells = new ArrayList<>(List.of(row.name(), row.cpu(), row.size()));
            cells.add(per(row.instructions(), 1, 0));
            cells.add(per(row.modelledCycles(), 1, 0));
            cells.add(per(row.instructions(), row.size(), 3));
            cells.add(per(row.modelledCycles(), row.size(), 3));
            if (earlier.isPresent()) {
                Optional<CostRow> old =
                        earlier.get().rows.stream().filter(row::measuresSameAs).findFirst();
                cells.add(change(row.instructions(), old.map(CostRow::instructions)));
                cells.add(
                        change(
                                row.modelledCycles(),
                                old.filter(one -> one.madeBy().equals(row.madeBy()))
                                        .map(CostRow::modelledCycles)));
            }
            table.add(cells.toArray());
        }
        String saved = earlier.map(report -> "\nOf the saved costs: " + report.legend()).orElse("");
        return table + legend() + saved;
    }

    /** Whether its cycles all come from llvm-mca. */
    public boolean isByLlvm() {
        List<String> models = models();
        return !models.isEmpty() && models.stream().allMatch(Profile::isLlvmModel);
    }

    private List<String> models() {
        return rows.stream().flatMap(row -> row.madeBy().stream()).distinct().toList();
    }

    private String legend() {
        return models().isEmpty() ? "No model fits this CPU." : Profile.modelledBy(models());
    }

    private static String per(@Nullable Double amount, int size, int decimals) {
        return amount == null
                ? "-"
                : String.format(Locale.ROOT, "%." + decimals + "f", amount / size);
    }

    private static String change(@Nullable Double now, Optional<Double> before) {
        return now == null
                ? "-"
                : before.map(old -> String.format(Locale.ROOT, "%+.1f%%", 100 * (now / old - 1)))
                        .orElse("-");
    }
}
