package org.riscv.intrinsics.tools.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.text.StringEscapeUtils;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a page as one HTML file that loads nothing and runs no script. */
public final class Html implements Document {
    private static final Pattern FIGURE = Pattern.compile("[-+±\\d .%x]*( to .*| or more)?");
    private static final Pattern LONG_WORD = Pattern.compile("\\S{16}");
    private static final int FEW_COLUMNS = 3;
    private static final int MOST_COLUMNS = 11;
    private static final int LONGEST_OPEN_TEXT = 8;
    private static final int DESK_WIDTH = 840;
    private static final int PHONE_WIDTH = 340;

    private final String title;
    private final StringJoiner body = new StringJoiner("\n");

    public Html(String title) {
        this.title = title;
    }

    @Override
    public String toString() {
        String style =
                Uncheck.get(() -> IOUtils.toString(Html.class.getResource("report.css"), UTF_8));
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
                .formatted(escaped(title), style, body);
    }

    @Override
    public void heading(int level, String text) {
        body.add("<h%1$d>%2$s</h%1$d>".formatted(level, escaped(text)));
    }

    @Override
    public void lead(String text) {
        body.add("<p class=\"lead\">" + escaped(text) + "</p>");
    }

    @Override
    public void paragraph(String text) {
        body.add("<p>" + escaped(text) + "</p>");
    }

    @Override
    public void warning(String text) {
        body.add("<p class=\"warning\">" + escaped(text) + "</p>");
    }

    @Override
    public void verbatim(String title, String text) {
        String open = text.lines().count() <= LONGEST_OPEN_TEXT ? " open" : "";
        body.add(
                "<details%s><summary>%s</summary><pre>%s</pre></details>"
                        .formatted(open, escaped(title), escaped(text)));
    }

    /** The style sheet shows the drawing that fits the window. */
    @Override
    public void chart(String title, String caution, boolean ratios, List<Mark> marks) {
        ChartDrawing drawing = new ChartDrawing(ratios, marks);
        body.add("<figure><figcaption>" + escaped(title) + "</figcaption>" + caution("p", caution));
        body.add("<div class=\"chart desk\">" + drawing.svg(DESK_WIDTH) + "</div>");
        body.add("<div class=\"chart phone\">" + drawing.svg(PHONE_WIDTH) + "</div></figure>");
    }

    @Override
    public void table(String caution, List<String> headings, List<List<String>> rows) {
        List<String> classes =
                IntStream.range(0, headings.size())
                        .mapToObj(column -> classOf(headings, rows, column))
                        .toList();
        String head =
                caution("caption", caution)
                        + "<thead>"
                        + row("th", headings, classes, List.of())
                        + "</thead>";
        String rest =
                rows.stream().map(cells -> row("td", cells, classes, headings)).collect(joining());
        // The style sheet turns each row into a card where the columns would not fit.
        String size =
                headings.size() > MOST_COLUMNS
                        ? "most"
                        : headings.size() > FEW_COLUMNS ? "many" : "few";
        body.add("<div class=\"" + size + "\"><table>" + head + rest + "</table></div>");
    }

    /** Only a column with a very long word may break its words. */
    private static String classOf(List<String> headings, List<List<String>> rows, int column) {
        List<String> cells = rows.stream().map(row -> row.get(column)).toList();
        if (Stream.concat(Stream.of(headings.get(column)), cells.stream())
                .anyMatch(LONG_WORD.asPredicate())) {
            return " class=\"long\"";
        }
        return cells.stream().allMatch(FIGURE.asMatchPredicate()) ? " class=\"figure\"" : "";
    }

    private static String escaped(String text) {
        return StringEscapeUtils.escapeXml10(text);
    }

    private static String caution(String tag, String text) {
        return text.isEmpty()
                ? ""
                : "<%1$s class=\"caution\">%2$s</%1$s>".formatted(tag, escaped(text));
    }

    private static String row(
            String tag, List<String> cells, List<String> classes, List<String> headings) {
        StringBuilder row = new StringBuilder("\n<tr>");
        for (int i = 0; i < cells.size(); i++) {
            String heading =
                    headings.isEmpty() ? "" : " data-heading=\"" + escaped(headings.get(i)) + "\"";
            String text = escaped(cells.get(i)).replace("± ", "±&nbsp;");
            row.append("<%1$s%2$s%3$s>%4$s</%1$s>".formatted(tag, classes.get(i), heading, text));
        }
        return row + "</tr>";
    }
}
