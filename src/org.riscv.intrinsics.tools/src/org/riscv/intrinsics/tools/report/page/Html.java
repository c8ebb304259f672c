package org.riscv.intrinsics.tools.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import org.apache.commons.text.StringEscapeUtils;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Writes a page as one HTML file that loads nothing and runs no script. */
public final class Html {
    private static final Pattern FIGURE = Pattern.compile("[-+±\\d .%x]*( to .*| or more)?");
    private static final int LONGEST_OPEN_TEXT = 8;
    private static final int DESK_WIDTH = 840;
    private static final int PHONE_WIDTH = 360;

    private Html() {}

    public static String of(String title, List<Block> page) {
        return """
        <!DOCTYPE html>
        <html lang="en">
        <head>
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <title>%s</title>
        <style>
        %s</style>
        </head>
        <body>
        %s
        </body>
        </html>
        """
                .formatted(
                        escaped(title),
                        style(),
                        page.stream().map(Html::of).collect(joining("\n")));
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }

    private static String caution(String tag, String text) {
        return text.isEmpty()
                ? ""
                : "<%1$s class=\"caution\">%2$s</%1$s>".formatted(tag, escaped(text));
    }

    private static String of(Block block) {
        return switch (block) {
            case Block.Heading(int level, String text) ->
                    "<h%1$d>%2$s</h%1$d>".formatted(level, escaped(text));
            case Block.Paragraph(String text) -> "<p>" + escaped(text) + "</p>";
            case Block.Warning(String text) -> "<p class=\"warning\">" + escaped(text) + "</p>";
            case Block.Verbatim(String title, String text) ->
                    "<details%s><summary>%s</summary><pre>%s</pre></details>"
                            .formatted(
                                    text.lines().count() <= LONGEST_OPEN_TEXT ? " open" : "",
                                    escaped(title),
                                    escaped(text));
            case Block.Table table -> table(table);
            case Block.Chart chart -> figure(chart);
        };
    }

    /** The style sheet shows the drawing that fits the window. */
    private static String figure(Block.Chart chart) {
        ChartDrawing drawing = new ChartDrawing(chart);
        return """
        <figure><figcaption>%s</figcaption>%s
        <div class="chart desk">%s</div>
        <div class="chart phone">%s</div></figure>\
        """
                .formatted(
                        escaped(chart.title()),
                        caution("p", chart.caution()),
                        drawing.svg(DESK_WIDTH),
                        drawing.svg(PHONE_WIDTH));
    }

    private static String table(Block.Table table) {
        List<String> classes = new ArrayList<>();
        for (int i = 0; i < table.headings().size(); i++) {
            int column = i;
            boolean figures =
                    table.rows().stream()
                            .allMatch(row -> FIGURE.matcher(row.get(column)).matches());
            classes.add(figures ? " class=\"figure\"" : "");
        }
        return "<div class=\"wide\"><table>"
                + caution("caption", table.caution())
                + row("th", table.headings(), classes)
                + table.rows().stream().map(cells -> row("td", cells, classes)).collect(joining())
                + "</table></div>";
    }

    private static String row(String tag, List<String> cells, List<String> classes) {
        return IntStream.range(0, cells.size())
                .mapToObj(
                        i ->
                                "<%1$s%2$s>%3$s</%1$s>"
                                        .formatted(tag, classes.get(i), escaped(cells.get(i))))
                .collect(joining("", "\n<tr>", "</tr>"));
    }

    private static String style() {
        try (InputStream stream = requireNonNull(Html.class.getResourceAsStream("report.css"))) {
            return new String(stream.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
