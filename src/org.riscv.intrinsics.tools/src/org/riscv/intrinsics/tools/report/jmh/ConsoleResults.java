package org.riscv.intrinsics.tools.report.jmh;

import static java.util.Objects.requireNonNullElse;

import org.riscv.intrinsics.tools.cli.Excerpt;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the table that ends JMH's log, alone or in any log, or set between Markdown's bars. */
final class ConsoleResults {
    private static final int LONGEST_LINE = 4000;
    private static final Pattern HEADER =
            Pattern.compile("Benchmark\\s++(\\(\\S+\\)\\s++)*+Mode\\s++Cnt\\s++Score\\b.*");
    private static final Pattern PARAMETER = Pattern.compile("\\((\\S+)\\)");
    private static final String MODE = String.join("|", JmhRow.MODES);
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-9;]*m");

    /** The last mode's name that figures follow splits a row: a parameter may be "ss" as well. */
    private static final Pattern ROW =
            Pattern.compile("(\\s*+\\S++.*)\\s(" + MODE + ")\\s++([^\\p{Alpha}].*)");

    /** Consoles garble the signs for "plus or minus" and "about" in many ways. */
    private static final Pattern FIGURES =
            Pattern.compile(
                    "(?:(?<count>\\d{1,18})\\s++)?"
                            + "(?:(?<score>\\d\\S*+)|[^\\d\\s]{1,3}\\s++(?:0|10\\S++))"
                            + "(?:\\s++[^\\d\\s]{1,3}+\\s*+(?<error>\\d\\S*+|NaN))?"
                            + "\\s++(?<unit>\\S+/\\S+)\\s*");

    private ConsoleResults() {}

    static JmhResults read(String text) {
        List<String> lines = COLOUR.matcher(text).replaceAll("").lines().toList();
        List<JmhRow> rows = new ArrayList<>();
        String header = null;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.length() > LONGEST_LINE) {
                continue;
            }
            if (HEADER.matcher(withoutBars(line).strip()).matches()) {
                header = line;
            } else if (header != null) {
                try {
                    row(header, line).ifPresent(rows::add);
                } catch (IllegalArgumentException e) {
                    throw new IllegalArgumentException(
                            "line " + (i + 1) + ": " + Excerpt.ofCause(e));
                }
            }
        }
        Stream<String> words = Stream.of(comment(lines, "VM options").split(" "));
        List<String> flags = words.filter(word -> word.startsWith("-")).toList();
        return new JmhResults(
                rows, comment(lines, "VM version"), comment(lines, "VM invoker"), flags);
    }

    private static Optional<JmhRow> row(String header, String line) {
        Matcher row = ROW.matcher(withoutBars(line));
        if (!row.matches()) {
            return Optional.empty();
        }
        String name = row.group(1).strip().split("\\s+")[0];
        if (JmhRow.isSecondary(name) || !name.matches("[\\p{L}_$][\\p{L}\\d_$.]*")) {
            return Optional.empty();
        }
        Matcher figures = FIGURES.matcher(row.group(3));
        if (!figures.matches()) {
            throw new IllegalArgumentException("no count, score, error and unit in: " + line);
        }
        Map<String, String> parameters = parameters(header, line, row.group(1));
        long count = Long.parseLong(requireNonNullElse(figures.group("count"), "1"));
        String score = requireNonNullElse(figures.group("score"), "");
        String error = requireNonNullElse(figures.group("error"), "");
        String unit = figures.group("unit");
        return Optional.of(JmhRow.of(name, parameters, row.group(2), count, score, error, unit));
    }

    /** {@code start} is the line up to its mode. */
    private static Map<String, String> parameters(String header, String line, String start) {
        List<MatchResult> names = PARAMETER.matcher(header).results().toList();
        List<String> values;
        if (header.contains("|")) {
            values = Stream.of(line.strip().replaceFirst("^\\|", "").split("\\|")).skip(1).toList();
        } else if (names.isEmpty() || start.length() >= names.getLast().end()) {
            values = underHeadings(start, names).orElseGet(() -> words(start, names.size()));
        } else {
            values = words(start, names.size());
        }
        if (values.size() < names.size()) {
            throw new IllegalArgumentException("fewer cells than headings");
        }
        Map<String, String> parameters = new HashMap<>();
        for (int i = 0; i < names.size(); i++) {
            parameters.put(names.get(i).group(1), values.get(i).strip());
        }
        return parameters;
    }

    /** A value may be empty or hold spaces, but JMH ends it where its heading ends. */
    private static Optional<List<String>> underHeadings(String start, List<MatchResult> names) {
        List<String> values = new ArrayList<>();
        String padded = start + " ";
        int from = start.length() - start.stripLeading().replaceFirst("\\S+", "").length();
        for (MatchResult name : names) {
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

    private static String withoutBars(String line) {
        return line.replace('|', ' ').replace('\u00a0', ' ');
    }

    private static String comment(List<String> lines, String name) {
        String start = "# " + name + ": ";
        return lines.stream()
                .filter(line -> line.startsWith(start))
                .map(line -> line.substring(start.length()).strip())
                .findFirst()
                .orElse("");
    }
}
