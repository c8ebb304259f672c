package org.riscv.intrinsics.tools.report.jmh;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The heading of a table of JMH's, in any of the forms that it has had or that people give it.
 *
 * @param columns those after the benchmark's name
 */
record Heading(List<Column> columns) {
    /** The words of a console's heading, of which some headings have two. */
    private static final Pattern WORD =
            Pattern.compile(
                    "(?i)(?:score|mean) (?:(?<=(?:score|mean)\\s{1,40}\\w{4,5}"
                            + " )error|gain|diff\\w*)(?: ?\\(\\S+%\\))?|error"
                            + " ?\\(\\S+%\\)|(?:score|error) ?\\(\\w+\\)|(?:score|error)"
                            + " (?:before|after)|(?:before|after)"
                            + " (?:score|error)(?!\\s+(?:error|units))|\\S+");

    private static final Pattern DERIVED =
            Pattern.compile(
                    "(?i).*(gain|diff|delta|ratio|speed|change|improve|sum\\b|factor|%(?!\\))|/).*");

    /** What a column holds. */
    enum Kind {
        PARAMETER,
        MODE,
        THREADS,
        COUNT,
        SCORE,
        ERROR,
        UNIT,
        OTHER
    }

    /** One column, whose heading ends so far into a console's line. */
    record Column(Kind kind, String title, int end) {}

    /** A console's line, if it is a heading. */
    static Optional<Heading> ofLine(String line) {
        List<MatchResult> words = WORD.matcher(line).results().toList();
        return of(
                words.stream().map(MatchResult::group).toList(),
                words.stream().map(MatchResult::end).toList());
    }

    static Optional<Heading> ofCells(List<String> cells) {
        return of(cells, Collections.nCopies(cells.size(), -1));
    }

    private static Optional<Heading> of(List<String> titles, List<Integer> ends) {
        List<String> lower = titles.stream().map(title -> title.toLowerCase(Locale.ROOT)).toList();
        int mode = lower.indexOf("mode");
        boolean hasUnit = lower.contains("units") || lower.contains("unit");
        if (lower.isEmpty()
                || !lower.getFirst().matches("benchmarks?|name|test|method")
                || (!hasUnit && (mode < 0 || !lower.contains("cnt")))) {
            return Optional.empty();
        }
        List<Column> columns = new ArrayList<>();
        boolean isPastUnit = false;
        for (int i = 1; i < titles.size(); i++) {
            Kind kind =
                    i < mode || (mode < 0 && titles.get(i).matches("\\(.*\\)"))
                            ? Kind.PARAMETER
                            : kindOf(lower.get(i));
            boolean isRemark =
                    isPastUnit
                            && kind == Kind.SCORE
                            && Caption.sideOf(titles.get(i)) == Caption.Side.UNKNOWN;
            isPastUnit |= kind == Kind.UNIT;
            String title =
                    kind == Kind.PARAMETER
                            ? titles.get(i).replaceAll("^\\((.*)\\)$", "$1")
                            : titles.get(i);
            columns.add(new Column(isRemark ? Kind.OTHER : kind, title, ends.get(i)));
        }
        return Optional.of(new Heading(columns));
    }

    private static Kind kindOf(String title) {
        return switch (title) {
            case "mode" -> Kind.MODE;
            case "thr", "threads" -> Kind.THREADS;
            case "cnt", "count", "samples", "runs" -> Kind.COUNT;
            case "unit", "units" -> Kind.UNIT;
            case "", "sec", "±" -> Kind.OTHER;
            default ->
                    DERIVED.matcher(title.replace("w/", "")).matches()
                            ? Kind.OTHER
                            : title.matches(".*\\b(error|err)\\b.*") ? Kind.ERROR : Kind.SCORE;
        };
    }

    /** JMH's own, for a table that has none. */
    static Heading usual(int parameters) {
        List<Column> columns = new ArrayList<>();
        for (int i = 1; i <= parameters; i++) {
            columns.add(new Column(Kind.PARAMETER, Integer.toString(i), -1));
        }
        Stream.of(Kind.MODE, Kind.COUNT, Kind.SCORE, Kind.ERROR, Kind.UNIT)
                .forEach(kind -> columns.add(new Column(kind, "", -1)));
        return new Heading(columns);
    }

    List<Column> of(Kind kind) {
        return columns.stream().filter(column -> column.kind == kind).toList();
    }

    /** A table with no scores is of gains, or the like. */
    boolean hasResults() {
        return !of(Kind.SCORE).isEmpty();
    }
}
