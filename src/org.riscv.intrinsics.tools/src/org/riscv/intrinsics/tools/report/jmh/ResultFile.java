package org.riscv.intrinsics.tools.report.jmh;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonParseException;

import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.cli.TextFile;
import org.riscv.intrinsics.tools.report.jmh.Caption.Side;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** One file of JMH's results, as a run or as a pair of runs. */
public final class ResultFile {
    private static final int MAX_ROWS = 20_000;
    private static final int MOST_LISTED = 40;

    private final Path file;
    private final PrintedResults printed;
    private final List<PrintedRow> rows;

    public ResultFile(Path file, String text) {
        this.file = file;
        printed =
                naming(
                        () ->
                                JsonResults.read(text)
                                        .or(() -> CsvResults.read(text))
                                        .orElseGet(() -> TableResults.read(text)));
        rows = printed.rows().stream().filter(row -> !row.isSecondary()).toList();
        if (rows.isEmpty() && !printed.rows().isEmpty()) {
            throw new ToolException(
                    file
                            + " has secondary results only, such as "
                            + Excerpt.of(printed.rows().getFirst().name())
                            + "; include the benchmarks' own rows");
        }
        if (rows.isEmpty()) {
            String forms = "JSON, CSV, SCSV, Markdown or console text in " + TextFile.ENCODINGS;
            throw new ToolException(file + " holds no study, and no JMH results as " + forms);
        }
        if (rows.size() > MAX_ROWS) {
            throw new ToolException(file + " is over the limit of " + MAX_ROWS + " results");
        }
    }

    /** The results of disabled and of enabled: two files in that order, or one with both. */
    public static List<JmhResults> pair(List<ResultFile> files) {
        ResultFile first = files.getFirst();
        ResultFile last = files.getLast();
        if (files.size() == 1) {
            return first.sides();
        }
        if (files.size() > 2) {
            throw new ToolException(
                    "JMH results come as one file with both runs, or as two, disabled and then"
                            + " enabled; got "
                            + files.size());
        }
        if (first.isAll(Side.AFTER) && last.isAll(Side.BEFORE)) {
            throw new ToolException(
                    "%s is labelled \"%s\" and %s \"%s\"; give the disabled one first"
                            .formatted(
                                    first.file,
                                    first.rows.getFirst().caption().label(),
                                    last.file,
                                    last.rows.getFirst().caption().label()));
        }
        return List.of(
                first.whole(Notation.hasDecimalComma(last.rows)),
                last.whole(Notation.hasDecimalComma(first.rows)));
    }

    private boolean isAll(Side side) {
        return rows.stream().allMatch(row -> row.caption().side() == side);
    }

    JmhResults whole(boolean partnerHasDecimalComma) {
        Notation notation = new Notation(rows, printed.isAsJmhWrote() || partnerHasDecimalComma);
        return resultsOf(rows.stream().map(row -> naming(() -> JmhRow.of(row, notation))).toList());
    }

    private List<JmhResults> sides() {
        List<JmhRow> all = whole(false).rows();
        for (boolean bySection : List.of(false, true)) {
            Map<Side, List<JmhRow>> sides = new EnumMap<>(Side.class);
            for (int i = 0; i < all.size(); i++) {
                Caption caption = rows.get(i).caption();
                sides.computeIfAbsent(caption.side(), unused -> new ArrayList<>())
                        .add(
                                bySection
                                        ? all.get(i).with("section", caption.section())
                                        : all.get(i));
            }
            if (sides.keySet().equals(Set.of(Side.BEFORE, Side.AFTER))
                    && sides.values().stream().allMatch(ResultFile::hasOneOfEach)) {
                return sides.values().stream().map(this::resultsOf).toList();
            }
        }
        List<String> labels =
                rows.stream()
                        .map(row -> row.caption().label())
                        .distinct()
                        .filter(label -> !label.isEmpty())
                        .map(label -> '"' + label + '"')
                        .toList();
        String found = labels.isEmpty() ? "it has no labels" : "its labels are " + listed(labels);
        throw new ToolException(
                file
                        + " does not say which results are from before and which from after: "
                        + found
                        + ". Label them so, or give two files, disabled and then enabled");
    }

    private static boolean hasOneOfEach(List<JmhRow> some) {
        return some.stream().map(row -> List.of(row.metric(), row.threads())).distinct().count()
                == some.stream().distinct().count();
    }

    private JmhResults resultsOf(List<JmhRow> some) {
        List<String> notes = new ArrayList<>();
        List<String> secondary =
                printed.rows().stream()
                        .filter(PrintedRow::isSecondary)
                        .map(PrintedRow::name)
                        .distinct()
                        .toList();
        if (!secondary.isEmpty()) {
            notes.add("Secondary results are left out: " + listed(secondary) + ".");
        }
        if (!printed.others().isEmpty()) {
            notes.add(
                    "These rows of "
                            + file.getFileName()
                            + " have no scores of JMH's, and are left out: "
                            + listed(printed.others())
                            + ".");
        }
        return new JmhResults(
                some, printed.jvmVersion(), printed.launcher(), printed.flags(), notes);
    }

    private static String listed(List<String> names) {
        String more =
                names.size() > MOST_LISTED ? " and " + (names.size() - MOST_LISTED) + " more" : "";
        return names.stream().limit(MOST_LISTED).map(Excerpt::of).collect(joining(", ")) + more;
    }

    private <T> T naming(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (IllegalArgumentException | JsonParseException | UncheckedIOException e) {
            throw new ToolException(file + ": " + Excerpt.ofCause(e), e);
        }
    }
}
