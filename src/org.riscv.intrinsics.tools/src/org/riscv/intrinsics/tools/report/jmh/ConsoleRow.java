package org.riscv.intrinsics.tools.report.jmh;

import org.riscv.intrinsics.tools.report.jmh.Heading.Column;
import org.riscv.intrinsics.tools.report.jmh.Heading.Kind;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Cuts a line of a console's table into cells, though its columns may be out of line. */
final class ConsoleRow {
    /** The last mode's name that figures follow splits a row: a parameter may be "ss" as well. */
    private static final Pattern ROW =
            Pattern.compile(
                    "(\\s*+\\S++.*)\\s(?i:(" + JmhRow.MODE + "))\\s++(?=[^\\p{Alpha}\\s]|NaN)");

    private static final Pattern UNIT = Pattern.compile("(?<=\\s)[\\p{L}#?]\\S*/\\p{L}+(?!\\S)");

    /** Consoles garble the signs for "plus or minus" and "about" in many ways. */
    private static final Pattern FIGURE =
            Pattern.compile("\\s*+(?<sign>[^\\d\\sN]{1,4}+)?\\s*+(?<number>\\d[^\\s±]*+|NaN)");

    private record Figure(String sign, String number, int end) {}

    private ConsoleRow() {}

    static boolean looksLikeOne(String line) {
        return ROW.matcher(line).lookingAt();
    }

    /** How many words stand between its name and its mode. */
    static int parametersIn(String line) {
        Matcher row = ROW.matcher(line);
        return row.lookingAt() ? row.group(1).strip().split("\\s+").length - 1 : 0;
    }

    /** The name, and a cell for each column. What follows the unit is a remark. */
    static List<String> cells(String line, Heading heading) {
        Matcher row = ROW.matcher(line);
        Matcher unit = UNIT.matcher(line);
        if (!row.lookingAt() || !unit.find(row.end())) {
            throw unreadable(line);
        }
        List<Column> names = heading.of(Kind.PARAMETER);
        String start = row.group(1);
        boolean mayBeInLine =
                names.isEmpty()
                        || (names.getLast().end() > 0 && start.length() >= names.getLast().end());
        Iterator<String> values =
                (mayBeInLine ? underHeadings(start, names) : Optional.<List<String>>empty())
                        .orElseGet(() -> words(start, names.size()))
                        .iterator();
        List<Column> numeric =
                heading.columns().stream()
                        .takeWhile(one -> one.kind() != Kind.UNIT)
                        .filter(one -> one.kind() != Kind.PARAMETER && one.kind() != Kind.MODE)
                        .toList();
        Iterator<String> figures =
                place(figures(line, row.end(), unit.start()), numeric, line).iterator();
        List<String> cells = new ArrayList<>(List.of(start.strip().split("\\s+")[0]));
        for (Column column : heading.columns()) {
            cells.add(
                    switch (column.kind()) {
                        case PARAMETER -> values.next().strip();
                        case MODE -> row.group(2);
                        case UNIT -> unit.group();
                        default -> figures.hasNext() ? figures.next() : "";
                    });
        }
        return cells;
    }

    private static List<Figure> figures(String line, int from, int to) {
        List<Figure> figures = new ArrayList<>();
        Matcher next = FIGURE.matcher(line);
        int at = from;
        while (next.region(at, to).lookingAt()) {
            figures.add(
                    new Figure(
                            Objects.requireNonNullElse(next.group("sign"), ""),
                            next.group("number"),
                            next.end()));
            at = next.end();
        }
        if (!line.substring(at, to).isBlank()) {
            throw unreadable(line);
        }
        return figures;
    }

    /** A figure for each column, of which a count and errors may be missing. */
    private static List<String> place(List<Figure> given, List<Column> columns, String line) {
        Deque<Figure> left = new ArrayDeque<>(given);
        List<String> cells = new ArrayList<>();
        for (int i = 0; i < columns.size(); i++) {
            List<Column> later = columns.subList(i + 1, columns.size());
            Kind kind = columns.get(i).kind();
            boolean isThere =
                    !left.isEmpty()
                            && switch (kind) {
                                case COUNT -> isCount(left, columns.get(i), later, line);
                                case ERROR ->
                                        !left.getFirst().sign.isEmpty()
                                                || left.size() > needed(later);
                                default -> true;
                            };
            Figure figure = isThere ? left.removeFirst() : new Figure("", "", 0);
            // JMH gives a tiny score only as about 0, or about a power of ten.
            boolean isRough = kind == Kind.SCORE && !figure.sign.isEmpty();
            if (kind == Kind.SCORE
                    && (!isThere || (isRough && !figure.number.matches("0|10\\S+")))) {
                throw unreadable(line);
            }
            cells.add(isRough ? "" : figure.number);
            if (kind == Kind.SCORE && errorSharesCell(left, later)) {
                cells.add(cells.removeLast() + " ± " + left.removeFirst().number);
            }
        }
        if (!left.isEmpty()) {
            throw unreadable(line);
        }
        return cells;
    }

    private static boolean errorSharesCell(Deque<Figure> left, List<Column> later) {
        return !left.isEmpty()
                && left.getFirst().sign.equals("±")
                && (later.isEmpty() || later.getFirst().kind() != Kind.ERROR);
    }

    private static long needed(List<Column> columns) {
        return columns.stream().filter(one -> one.kind() != Kind.ERROR).count();
    }

    /** Two bare numbers may be a count and a score, or a score and its error. */
    private static boolean isCount(
            Deque<Figure> left, Column column, List<Column> later, String line) {
        List<Figure> figures = List.copyOf(left);
        Figure first = figures.getFirst();
        long bare =
                figures.stream()
                        .filter(one -> one.sign.isEmpty() || one.number.matches("0|10\\D\\S*"))
                        .count();
        if (!first.sign.isEmpty() || bare <= needed(later)) {
            return false;
        }
        if (figures.size() > later.size() || bare < figures.size() || first.end == column.end()) {
            return true;
        }
        if (!first.number.matches("\\d+") || first.end == later.getFirst().end()) {
            return false;
        }
        String second = figures.get(1).number.replaceAll("\\D.*", "");
        if (first.number.length() > 2 && second.length() <= first.number.length()) {
            throw new IllegalArgumentException(
                    "is " + first.number + " a count or a score in: " + line.strip());
        }
        return true;
    }

    private static IllegalArgumentException unreadable(String line) {
        return new IllegalArgumentException("no count, score, error and unit in: " + line.strip());
    }

    /** A value may be empty or hold spaces, but JMH ends it where its heading ends. */
    private static Optional<List<String>> underHeadings(String start, List<Column> names) {
        List<String> values = new ArrayList<>();
        String padded = start + " ";
        int from = start.length() - start.stripLeading().replaceFirst("\\S+", "").length();
        for (Column name : names) {
            if (from > name.end() || padded.charAt(name.end()) != ' ') {
                return Optional.empty();
            }
            String value = padded.substring(from, name.end());
            if (!value.isBlank() && value.endsWith(" ")) {
                return Optional.empty();
            }
            values.add(value);
            from = name.end();
        }
        return padded.substring(from).isBlank() ? Optional.of(values) : Optional.empty();
    }

    /** For a table that has lost its alignment, as in a mail. */
    private static List<String> words(String start, int expected) {
        List<String> words = Stream.of(start.strip().split("\\s+")).skip(1).toList();
        if (words.size() != expected) {
            throw new IllegalArgumentException(
                    "the columns are out of line, and %d values stand under %d parameters"
                            .formatted(words.size(), expected));
        }
        return words;
    }
}
