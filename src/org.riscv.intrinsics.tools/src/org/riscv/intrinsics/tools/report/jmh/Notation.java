package org.riscv.intrinsics.tools.report.jmh;

import static java.util.stream.Collectors.toSet;

import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.report.data.Decimal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whether a file's points and commas part decimals or thousands. */
final class Notation {
    private static final Pattern EITHER = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern OTHER_GROUPING =
            Pattern.compile("(?<=\\d)[ \u00a0\u202f\u2009'\u2019_](?=\\d{3}(?!\\d))");
    private static final Pattern GROUPED =
            Pattern.compile("\\d{1,3}([.,])\\d{3}(\\1\\d{3})*+((?!\\1)[.,]\\d+)?");

    private final Set<Character> marks;
    private final boolean isJmhsOwn;

    /**
     * Reads the evidence.
     *
     * @param trustsCommas whether to take figures that all have three digits after a comma for
     *     JMH's own, in a locale that writes decimals so
     */
    Notation(List<PrintedRow> rows, boolean trustsCommas) {
        marks = marksOf(rows.stream().flatMap(PrintedRow::figures));
        isJmhsOwn =
                trustsCommas
                        && rows.stream()
                                .flatMap(PrintedRow::figures)
                                .allMatch(text -> text.matches("\\d+,\\d{3}"));
    }

    /** Whether some figure can only have a decimal comma. */
    static boolean hasDecimalComma(List<PrintedRow> rows) {
        return marksOf(rows.stream().flatMap(PrintedRow::figures)).contains(',');
    }

    private static Set<Character> marksOf(Stream<String> figures) {
        return figures.flatMap(text -> markOf(text).stream()).collect(toSet());
    }

    /** The decimal mark that a figure shows by itself. */
    private static Optional<Character> markOf(String figure) {
        String text = OTHER_GROUPING.matcher(figure).replaceAll("");
        int last = Math.max(text.lastIndexOf('.'), text.lastIndexOf(','));
        if (last < 0 || EITHER.matcher(text).matches()) {
            return Optional.empty();
        }
        char mark = text.charAt(last);
        return Optional.of(text.indexOf(mark) == last ? mark : other(mark));
    }

    private static char other(char mark) {
        return mark == '.' ? ',' : '.';
    }

    /** One of a row's figures, which is NaN if it is absent. */
    double read(String figure, PrintedRow row) {
        if (figure.isEmpty() || figure.equals("NaN")) {
            return Double.NaN;
        }
        String text = OTHER_GROUPING.matcher(figure).replaceAll("");
        char mark =
                markOf(text)
                        .or(() -> only(marksOf(row.figures())))
                        .or(() -> only(marks))
                        .orElseGet(() -> undecided(text, row));
        boolean isGrouped = GROUPED.matcher(text).matches();
        return Decimal.parse(isGrouped ? text.replace(String.valueOf(other(mark)), "") : text);
    }

    private char undecided(String text, PrintedRow row) {
        if (text.contains(",") && !isJmhsOwn) {
            throw new IllegalArgumentException(
                    "nothing in the file tells whether the comma in %s, of %s, parts thousands or decimals; write it without one"
                            .formatted(text, Excerpt.of(row.name())));
        }
        return isJmhsOwn ? ',' : '.';
    }

    private static Optional<Character> only(Set<Character> some) {
        return some.size() == 1 ? some.stream().findFirst() : Optional.empty();
    }
}
