package org.riscv.intrinsics.tools.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Rows of cells, aligned for a terminal or as Markdown. Columns of figures go to the right. */
public final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();

    public TextTable(List<String> headings) {
        rows.add(headings);
    }

    public TextTable(String... headings) {
        this(List.of(headings));
    }

    public TextTable add(Object... cells) {
        rows.add(Arrays.stream(cells).map(String::valueOf).toList());
        return this;
    }

    public String markdown() {
        List<String> lines = lines("| ", " | ", " |");
        Stream<String> rules = columns().mapToObj(column -> isFigures(column) ? "---:" : "---");
        lines.add(1, rules.collect(joining("|", "|", "|")));
        return String.join("\n", lines) + "\n";
    }

    @Override
    public String toString() {
        return String.join("\n", lines("", "  ", "")) + "\n";
    }

    private List<String> lines(String start, String between, String end) {
        String format =
                columns()
                        .mapToObj(column -> (isFigures(column) ? "%" : "%-") + width(column) + "s")
                        .collect(joining(between, start, end));
        List<String> lines = new ArrayList<>();
        rows.forEach(row -> lines.add(format.formatted(row.toArray()).stripTrailing()));
        return lines;
    }

    private IntStream columns() {
        return IntStream.range(0, rows.getFirst().size());
    }

    private int width(int column) {
        return rows.stream().mapToInt(row -> row.get(column).length()).reduce(1, Math::max);
    }

    private boolean isFigures(int column) {
        return rows.stream().skip(1).allMatch(row -> row.get(column).matches("[-+0-9.%x]*"));
    }
}
