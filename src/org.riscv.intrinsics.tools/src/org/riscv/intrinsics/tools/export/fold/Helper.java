package org.riscv.intrinsics.tools.export.fold;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import org.riscv.intrinsics.asm.Label;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** A function that stands for some runs of lines, with a parameter for what differs among them. */
public final class Helper {
    /** The rows that a function takes besides its body. */
    static final int FRAME = 3;

    /** The length of a conditional expression that can stand in a statement. */
    private static final int SHORT = 28;

    private final String source;
    private final int number;
    private final boolean sets;
    private final List<Line> body = new ArrayList<>();
    private final List<Term.Parameter> parameters = new ArrayList<>();

    /** What would be parameters if the helper could not tell them from the variant. */
    private final Map<Term.Parameter, Line> constants = new LinkedHashMap<>();

    /** Names for the columns of numbers. */
    private final Map<Column, String> purposes = new HashMap<>();

    /** For each parameter, what each run passes. */
    private final List<List<Term>> arguments = new ArrayList<>();

    /**
     * Gives the expression for a column's term, if the variant alone decides it. Unless it is
     * needed, only a short one.
     */
    @FunctionalInterface
    interface ByVariant {
        Optional<Line> of(Column column, boolean isNeeded);
    }

    /**
     * Makes one of runs whose lines have the same shapes.
     *
     * @param number one that no other helper has
     * @param isOwn whether a label is nowhere outside the run of some index
     */
    Helper(
            String source,
            int number,
            List<List<Line>> runs,
            BiPredicate<Integer, Label> isOwn,
            ByVariant byVariant) {
        sets = runs.stream().flatMap(List::stream).anyMatch(Line::sets);
        this.source = source;
        this.number = number;
        List<Column> columns = columnsOf(runs);
        findPurposes(runs.getFirst(), columns);
        Map<Column, Term> replaced = new HashMap<>();
        columns.stream()
                .distinct()
                .filter(
                        column ->
                                column.label().isPresent()
                                        ? !isLocal(column, columns, isOwn)
                                        : !column.isConstant())
                .collect(groupingBy(Column::kin, LinkedHashMap::new, toList()))
                .values()
                .forEach(
                        kin ->
                                replace(
                                        kin,
                                        Collections.frequency(columns, kin.getFirst()) + kin.size()
                                                == 2,
                                        replaced,
                                        byVariant));
        Iterator<Term> next =
                columns.stream()
                        .map(column -> replaced.getOrDefault(column, column.first()))
                        .iterator();
        for (int i = 0; i < runs.getFirst().size(); i++) {
            int row = i;
            Line first = runs.getFirst().get(row);
            Line line =
                    runs.stream().allMatch(run -> run.get(row).form().equals(first.form()))
                            ? first
                            : first.general();
            body.add(line.with(line.terms().stream().map(unused -> next.next()).toList()));
        }
    }

    /** One for each operand. Where a run does not use it, it takes what suits another column. */
    private static List<Column> columnsOf(List<List<Line>> runs) {
        List<Column> columns = new ArrayList<>();
        for (int line = 0; line < runs.getFirst().size(); line++) {
            for (int slot = 0; slot < runs.getFirst().get(line).terms().size(); slot++) {
                columns.add(columnAt(runs, line, slot));
            }
        }
        List<Column> distinct =
                columns.stream()
                        .distinct()
                        .sorted(Comparator.comparingLong(column -> -column.used().count()))
                        .toList();
        columns.replaceAll(
                column ->
                        column.isConstant() && column.label().isEmpty()
                                ? column
                                : distinct.stream()
                                        .filter(column::isPartOf)
                                        .findFirst()
                                        .orElseThrow());
        join(columns);
        return columns;
    }

    private void findPurposes(List<Line> lines, List<Column> columns) {
        Iterator<Column> each = columns.iterator();
        for (Line line : lines) {
            for (int slot = 0; slot < line.terms().size(); slot++) {
                Column column = each.next();
                if (column.first().kind() == Term.Kind.NUMBER && !column.isConstant()) {
                    line.purposeOf(slot)
                            .ifPresent(purpose -> purposes.putIfAbsent(column, purpose));
                }
            }
        }
    }

    /**
     * Lets one parameter serve lines that no run has both of, if it is for the same kind of thing.
     */
    private static void join(List<Column> columns) {
        for (int i = 0; i < columns.size(); i++) {
            for (Column other : List.copyOf(columns.subList(i + 1, columns.size()))) {
                Column one = columns.get(i);
                if (!one.isConstant()
                        && !other.isConstant()
                        && one.label().isEmpty()
                        && one.complements(other)) {
                    Column both = one.filledBy(other);
                    columns.replaceAll(
                            column -> column.equals(one) || column.equals(other) ? both : column);
                }
            }
        }
    }

    private static Column columnAt(List<List<Line>> runs, int line, int slot) {
        return new Column(runs.stream().map(run -> run.get(line).terms().get(slot)).toList());
    }

    /** Whether each run has its label to itself, and in the same places. */
    private static boolean isLocal(
            Column labels, List<Column> columns, BiPredicate<Integer, Label> isOwn) {
        return IntStream.range(0, labels.terms().size())
                .allMatch(
                        run ->
                                labels.terms().get(run).isUnused()
                                        || (labels.terms().get(run).base() instanceof Label label
                                                && isOwn.test(run, label)
                                                && columns.stream()
                                                        .filter(
                                                                other ->
                                                                        other.terms()
                                                                                .get(run)
                                                                                .base()
                                                                                .equals(label))
                                                        .allMatch(labels::equals)));
    }

    /** Finds what stands for some columns that are a fixed distance apart. */
    private void replace(
            List<Column> kin, boolean isUsedOnce, Map<Column, Term> replaced, ByVariant byVariant) {
        Column least = Collections.min(kin, Comparator.comparingInt(Column::offset));
        Term.Kind kind = least.first().kind();
        boolean isArray =
                kind != Term.Kind.NUMBER
                        && (kin.size() > 1 || least.first().step() != 0 || least.first().isArray());
        Column passed =
                new Column(
                        least.terms().stream()
                                .map(term -> new Term(term.base(), term.offset(), 0, isArray))
                                .toList());
        // A variable that the helper may set must be read where it is used.
        boolean isLate = sets && passed.used().anyMatch(Term::varies);
        Optional<Line> value = byVariant.of(passed, isLate);
        Term.Parameter parameter =
                new Term.Parameter(
                        kind,
                        purposes.getOrDefault(least, least.commonestName()),
                        isArray,
                        parameters.size() + constants.size());
        boolean isInline =
                value.isPresent()
                        && (isLate
                                || (isUsedOnce
                                        && kind == Term.Kind.NUMBER
                                        && value.get().form().length() < SHORT));
        if (value.isEmpty()) {
            parameters.add(parameter);
            arguments.add(passed.terms());
        } else if (!isInline) {
            constants.put(parameter, value.get());
        }
        Object base = isInline ? new Term.Choice(kind, isArray, value.get()) : parameter;
        kin.forEach(
                one -> replaced.put(one, one.first().from(base, one.offset() - least.offset())));
    }

    boolean sets() {
        return sets;
    }

    /** Whether no argument is read before a setting that it depends on. */
    boolean isSound() {
        return !sets || arguments.stream().flatMap(List::stream).noneMatch(Term::varies);
    }

    /** What stands for the run of this index. */
    Line call(int run) {
        String slots = String.join(", ", Collections.nCopies(parameters.size(), Line.SLOT));
        return new Line(
                mark() + "(" + slots + ");",
                arguments.stream().map(all -> all.get(run)).toList(),
                List.of(this),
                source);
    }

    /** What a line's form has in place of its name. */
    public String mark() {
        return "#" + number + "#";
    }

    /** The Java method that it is of, as {@code Class.method}. */
    public String source() {
        return source;
    }

    public List<Term.Parameter> parameters() {
        return parameters;
    }

    public Map<Term.Parameter, Line> constants() {
        return constants;
    }

    public List<Line> body() {
        return body;
    }

    /** The rows of source that it saves, if it has so many calls. */
    int saving(int calls) {
        int call = call(0).rows();
        return (calls - 1) * Line.rows(body)
                - calls * call
                - FRAME
                - constants.size()
                - (call - 1) * 2;
    }
}
