package org.riscv.intrinsics.tools.export.fold;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The conditions under which the lines of a {@link Template} go. */
final class Guards {
    private static final int LETTERS_OF_TERM = 7;
    static final int LETTERS_IN_ROW = 110;

    private Guards() {}

    /** Puts lines, one for each row, under their conditions. */
    static List<Line> around(
            List<Line> lines, List<Row> rows, BitSet variants, Conditions conditions) {
        List<Line> all = new ArrayList<>();
        BitSet left = new BitSet();
        for (int start = 0, end = 1; start < rows.size(); start = end++) {
            BitSet taking = rows.get(start).variants();
            while (end < rows.size() && rows.get(end).variants().equals(taking)) {
                end++;
            }
            List<Line> block =
                    IntStream.range(start, end)
                            .boxed()
                            .flatMap(
                                    i ->
                                            rows.get(i).example().settings().isEmpty()
                                                    ? Stream.of(lines.get(i))
                                                    : settings(rows.get(i), conditions).stream())
                            .toList();
            if (taking.equals(variants)) {
                all.addAll(block);
                left.clear();
                continue;
            }
            boolean isElse = taking.stream().allMatch(left::get);
            left = (BitSet) (isElse ? left : variants).clone();
            left.andNot(taking);
            String head =
                    (isElse ? "else " : "")
                            + (left.isEmpty()
                                    ? ""
                                    : "if (" + conditions.between(taking, left) + ") ");
            all.add(branch(isElse ? all.removeLast() : null, head, Line.joined(block)));
        }
        return all;
    }

    private static List<Line> settings(Row row, Conditions conditions) {
        List<Line> all = new ArrayList<>();
        for (Map.Entry<BitSet, SortedMap<Term, Term>> shared : Settings.shared(row.lines())) {
            BitSet others = row.variants();
            others.andNot(shared.getKey());
            List<Line> lines = Settings.lines(shared.getValue());
            all.addAll(
                    others.isEmpty()
                            ? lines
                            : List.of(
                                    branch(
                                            null,
                                            "if ("
                                                    + conditions.between(shared.getKey(), others)
                                                    + ") ",
                                            Line.joined(lines))));
        }
        return all;
    }

    private static Line branch(@Nullable Line before, String head, Line body) {
        boolean followsBrace = before != null && before.form().endsWith("}");
        boolean isShort =
                !body.isCompound()
                        && !followsBrace
                        && !body.isComment()
                        && !body.form().startsWith("if ")
                        && head.length()
                                        + body.form().length()
                                        + LETTERS_OF_TERM * body.terms().size()
                                < LETTERS_IN_ROW;
        Line own =
                body.withForm(head + (isShort ? body.form() : "{\n" + body.form().indent(2) + "}"));
        if (before == null) {
            return own;
        }
        return Line.joined(List.of(before, own))
                .withForm(before.form() + (followsBrace ? " " : "\n") + own.form());
    }
}
