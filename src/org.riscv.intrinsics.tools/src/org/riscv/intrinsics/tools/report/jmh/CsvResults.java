package org.riscv.intrinsics.tools.report.jmh;

import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.riscv.intrinsics.tools.cli.Excerpt;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code -rf csv} and {@code -rf scsv}, also as a spreadsheet saves them again. */
final class CsvResults {
    /** The columns may be in any order and case. The group is the delimiter. */
    private static final Pattern HEADER =
            Pattern.compile(
                    "(?i)(?=.*\\bbenchmark\\b)(?=.*\\bsamples\\b)(?=.*\\bthreads\\b)[^|]*?[\\w\")]"
                            + " *([,;\t]) *\"? *(?:mode|threads|samples)\\b[^|]*");

    private static final Pattern ROW =
            Pattern.compile("(?:^|[,;\t]) ?\"?(?i:" + JmhRow.MODE + ")\"?([,;\t]|$)");
    private static final String PARAMETER = "Param:";
    private static final List<String> COLUMNS =
            List.of("Benchmark", "Mode", "Threads", "Samples", "Score", "Score Error", "Unit");
    private static final int FIXED_COLUMNS = COLUMNS.size();

    private CsvResults() {}

    static Optional<PrintedResults> read(String text) {
        List<PrintedRow> rows = new ArrayList<>();
        Caption caption = Caption.NONE;
        CSVFormat format = null;
        List<String> header = List.of();
        int number = 0;
        for (String line : text.lines().map(String::strip).toList()) {
            number++;
            Matcher start = HEADER.matcher(line);
            try {
                if (start.matches()) {
                    format = formatWith(start.group(1));
                    header = checked(cells(line, format));
                } else if (format != null && isRow(line, format)) {
                    rows.add(row(header, cells(line, format), caption));
                } else {
                    caption = caption.after(line);
                }
            } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
                throw new IllegalArgumentException("line " + number + ": " + Excerpt.ofCause(e));
            }
        }
        return format == null
                ? Optional.empty()
                : Optional.of(new PrintedResults(rows, true, "", "", List.of(), List.of()));
    }

    /** One with an unknown mode is a row too, so that it is refused and does not vanish. */
    private static boolean isRow(String line, CSVFormat format) {
        return ROW.matcher(line).find()
                || (line.contains("/")
                        && !line.startsWith("#")
                        && line.matches("\"?[\\w.$/]+\"?[,;\t].*")
                        && StringUtils.countMatches(line, format.getDelimiterString())
                                >= FIXED_COLUMNS - 1);
    }

    private static CSVFormat formatWith(String delimiter) {
        CSVFormat.Builder format = CSVFormat.RFC4180.builder().setDelimiter(delimiter);
        return format.setIgnoreSurroundingSpaces(true).setTrim(true).get();
    }

    private static List<String> cells(String line, CSVFormat format) throws IOException {
        try (CSVParser parser = CSVParser.parse(line, format)) {
            return parser.getRecords().getFirst().toList();
        }
    }

    private static List<String> checked(List<String> header) {
        List<String> missing = COLUMNS.stream().filter(name -> indexOf(name, header) < 0).toList();
        if (!missing.isEmpty()) {
            throw new IllegalArgumentException("the heading lacks " + String.join(", ", missing));
        }
        return header;
    }

    private static int indexOf(String column, List<String> header) {
        return header.stream()
                .map(name -> name.replaceAll("\\(.*|[\\s_]", "").toLowerCase(Locale.ROOT))
                .toList()
                .indexOf(column.replace(" ", "").toLowerCase(Locale.ROOT));
    }

    private static PrintedRow row(List<String> header, List<String> cells, Caption caption) {
        if (COLUMNS.stream().anyMatch(name -> indexOf(name, header) >= cells.size())
                || cells.stream().skip(header.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw new IllegalArgumentException(
                    cells.size() + " cells under " + header.size() + " headings");
        }

        Map<String, String> parameters = new HashMap<>();
        for (int i = 0; i < Math.min(header.size(), cells.size()); i++) {
            if (header.get(i).regionMatches(true, 0, PARAMETER, 0, PARAMETER.length())) {
                parameters.put(header.get(i).substring(PARAMETER.length()).strip(), cells.get(i));
            }
        }
        List<String> fixed =
                COLUMNS.stream().map(name -> cells.get(indexOf(name, header))).toList();
        return new PrintedRow(
                fixed.get(0),
                parameters,
                fixed.get(1),
                NumberUtils.toInt(fixed.get(2)),
                fixed.get(3),
                fixed.get(4),
                fixed.get(5),
                fixed.get(6),
                caption);
    }
}
