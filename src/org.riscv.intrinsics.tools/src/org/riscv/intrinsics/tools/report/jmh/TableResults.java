package org.riscv.intrinsics.tools.report.jmh;

import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.cli.Excerpt;
import org.riscv.intrinsics.tools.report.jmh.Heading.Column;
import org.riscv.intrinsics.tools.report.jmh.Heading.Kind;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads JMH's tables from a log, a mail or Markdown, with the words that stand above them. */
final class TableResults {
    private static final int LONGEST_LINE = 4000;
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*[mK]");

    /** What mail, a build tool or a CI server puts before each line. */
    private static final Pattern PREFIX =
            Pattern.compile(
                    "(?:\\s*+(?:>|//|\\[[^\\]]{1,40}]|[\\d-]{10}[T"
                            + " ][\\d:.,]{8,18}Z?|\\d\\d:\\d\\d:[\\d.,]{2,9}))++");

    private static final Pattern NAME = Pattern.compile("[\\p{L}_$][\\p{L}\\d_$.]*+(:.*)?");
    private static final Pattern COMMENT =
            Pattern.compile("# (VM version|VM invoker|VM options|Threads|Benchmark): (.*)");
    private static final Pattern PLUS_OR_MINUS =
            Pattern.compile(
                    "\\s*(?:±|\\+/?-|[^\\p{ASCII}\\d\\s\u202f\u2009\u2019≈⁻⁰¹²³⁴-⁹]+|\\?+)\\s*");

    private final List<PrintedRow> rows = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Map<String, String> comments = new HashMap<>();
    private final Map<String, Integer> threads = new HashMap<>();
    private int latestThreads;
    private @Nullable Heading heading;
    private boolean hasBars;
    private boolean isConsoles = true;
    private Caption caption = Caption.NONE;

    private TableResults() {}

    static PrintedResults read(String text) {
        TableResults reader = new TableResults();
        List<String> lines = COLOUR.matcher(text).replaceAll("").lines().toList();
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (lines.get(i).length() <= LONGEST_LINE) {
                    reader.line(lines.get(i).replace('\u00a0', ' '));
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("line " + (i + 1) + ": " + Excerpt.ofCause(e));
            }
        }
        Function<String, String> comment = name -> reader.comments.getOrDefault(name, "");
        List<String> flags =
                Stream.of(comment.apply("VM options").split(" "))
                        .filter(word -> word.startsWith("-"))
                        .toList();
        return new PrintedResults(
                reader.rows,
                reader.isConsoles,
                comment.apply("VM version"),
                comment.apply("VM invoker"),
                flags,
                reader.notes);
    }

    private void line(String whole) {
        Matcher prefix = PREFIX.matcher(whole);
        String line =
                prefix.lookingAt()
                        ? " ".repeat(prefix.end()) + whole.substring(prefix.end())
                        : whole;
        if (line.isBlank()) {
            caption =
                    caption.after(whole.strip()).side() == caption.side()
                            ? caption
                            : caption.after(whole.strip());
        } else if (line.strip().startsWith("|")
                || StringUtils.countMatches(line, '|') >= (hasBars ? 2 : 4)) {
            betweenBars(MarkdownText.cells(line));
        } else {
            ofConsole(MarkdownText.plain(line));
        }
    }

    private void betweenBars(List<String> cells) {
        Optional<Heading> found = Heading.ofCells(cells);
        int mode =
                IntStream.range(1, cells.size())
                        .filter(i -> cells.get(i).matches("(?i)" + JmhRow.MODE))
                        .max()
                        .orElse(-1);
        boolean hasUnit =
                cells.stream()
                        .skip(1)
                        .anyMatch(
                                cell ->
                                        cell.matches("(?:.*\\s)?\\p{L}+/\\p{L}+")
                                                && !cell.equals("N/A"));
        if (found.isPresent()) {
            heading = found.get();
            hasBars = true;
        } else if (hasUnit
                && NAME.matcher(cells.getFirst()).matches()
                && (mode > 0 || (heading != null && hasBars))) {
            isConsoles = false;
            add(
                    heading != null && (hasBars || heading.columns().size() < cells.size())
                            ? heading
                            : Heading.usual(mode - 1),
                    cells);
        } else if (mode > 0) {
            throw new IllegalArgumentException(
                    "no name, score and unit in: " + String.join(" | ", cells));
        } else if (cells.size() == 1) {
            caption = caption.after(cells.getFirst());
        } else if (cells.stream().anyMatch(cell -> cell.matches("[\\d.,]+[x%]?"))) {
            notes.add(cells.getFirst());
        }
    }

    /** In a diff, a row with a minus is from before, and one with a plus from after. */
    private void ofConsole(String marked) {
        boolean isDiff = marked.matches("[-+]\\p{L}.*") && ConsoleRow.looksLikeOne(marked);
        String line =
                isDiff ? marked.substring(1) : marked.replaceFirst("^(\\s*)[-+*•](?=\\s)", "$1 ");
        Optional<Heading> found = Heading.ofLine(line.replaceFirst("^(\\s*)#(?= )", "$1 "));
        Matcher comment = COMMENT.matcher(line.strip());
        if (found.isPresent()) {
            heading = found.get();
            hasBars = false;
        } else if (comment.matches()) {
            comment(comment.group(1), comment.group(2).strip());
        } else if (ConsoleRow.looksLikeOne(line)
                && NAME.matcher(line.strip().split("\\s+")[0]).matches()
                && (heading != null || line.matches(".*\\d\\S*\\s+\\S+/\\p{L}+\\b.*"))) {
            caption =
                    isDiff
                            ? caption.ofColumn(marked.startsWith("-") ? "before" : "after")
                            : caption;
            Heading own = heading == null ? Heading.usual(ConsoleRow.parametersIn(line)) : heading;
            String name = line.strip().split("\\s+")[0];
            add(
                    own,
                    own.hasResults() && !name.contains(":")
                            ? ConsoleRow.cells(line, own)
                            : List.of(name));
        } else if (line.matches("(?i).*\\s(" + JmhRow.MODE + ")\\s.*\\d\\s+\\S+/\\p{L}+.*")) {
            notes.add(line.strip());
        } else {
            caption = caption.after(line.strip());
        }
    }

    /** A log tells a benchmark's threads just before its name. */
    private void comment(String name, String value) {
        comments.putIfAbsent(name, value);
        if (name.equals("Threads")) {
            latestThreads = NumberUtils.toInt(value.replaceAll("\\D.*", ""));
        } else if (name.equals("Benchmark")) {
            threads.put(Pairing.classAndMethod(value), latestThreads);
        }
    }

    private void add(Heading columns, List<String> cells) {
        String name = cells.getFirst();
        if (!columns.hasResults()) {
            notes.add(name);
            return;
        }
        Map<String, String> parameters = new HashMap<>();
        Map<Kind, String> single = new EnumMap<>(Kind.class);
        List<String[]> scores = new ArrayList<>();
        for (int i = 0; i < columns.columns().size(); i++) {
            Column column = columns.columns().get(i);
            String cell = i + 1 < cells.size() ? cells.get(i + 1) : "";
            switch (column.kind()) {
                case PARAMETER -> parameters.put(column.title(), cell);
                case SCORE -> scores.add(scoreOf(column.title(), cell));
                case ERROR -> {
                    if (!scores.isEmpty() && cell.matches(".*(\\d|NaN).*")) {
                        scores.getLast()[2] = cell.replaceFirst("^[^\\dN]+", "");
                    }
                }
                default -> single.putIfAbsent(column.kind(), cell);
            }
        }
        String unit = single.getOrDefault(Kind.UNIT, "");
        String mode = single.getOrDefault(Kind.MODE, unit.startsWith("op") ? "thrpt" : "avgt");
        int count =
                NumberUtils.toInt(
                        single.get(Kind.THREADS),
                        threads.getOrDefault(Pairing.classAndMethod(name), 0));
        for (String[] score : scores) {
            // JMH prints no count of 1, and with that no error.
            String samples =
                    StringUtils.defaultIfEmpty(
                            single.get(Kind.COUNT), score[2].isEmpty() && !hasBars ? "1" : "");
            Caption own = scores.size() > 1 ? caption.ofColumn(score[0]) : caption;
            rows.add(
                    new PrintedRow(
                            name, parameters, mode, count, samples, score[1], score[2], unit, own));
        }
    }

    /** The column's title, the score, and any error that shares its cell. */
    private static String[] scoreOf(String title, String cell) {
        String[] parts = PLUS_OR_MINUS.split(cell, 2);
        return cell.startsWith("≈") || parts[0].isEmpty()
                ? new String[] {title, "", ""}
                : new String[] {title, parts[0], parts.length > 1 ? parts[1] : ""};
    }
}
