package org.riscv.intrinsics.tools.report.jmh;

import org.apache.commons.lang3.StringUtils;
import org.commonmark.ext.gfm.tables.TableBody;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Code;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.parser.Parser;

import java.util.ArrayList;
import java.util.List;

/** Markdown as a reader sees it. */
final class MarkdownText {
    private static final Parser PARSER =
            Parser.builder().extensions(List.of(TablesExtension.create())).build();

    private MarkdownText() {}

    /**
     * The cells of a table's row, without empty ones at its end. People paste rows without the rule
     * under the heading, or without the heading, so each row is given its own.
     */
    static List<String> cells(String row) {
        int most = StringUtils.countMatches(row, '|') + 1;
        Node table =
                PARSER.parse("|h".repeat(most) + "|\n" + "|-".repeat(most) + "|\n" + row.strip())
                        .getFirstChild();
        List<String> cells = new ArrayList<>();
        if (table.getLastChild() instanceof TableBody body) {
            for (Node cell = body.getFirstChild().getFirstChild();
                    cell != null;
                    cell = cell.getNext()) {
                cells.add(textOf(cell).replace('\u00a0', ' ').strip());
            }
        }
        while (!cells.isEmpty() && cells.getLast().isEmpty()) {
            cells.removeLast();
        }
        return cells;
    }

    /** A line without its bold type and back quotes. */
    static String plain(String line) {
        return line.contains("**") || line.contains("`")
                ? textOf(PARSER.parse(line.strip()))
                : line;
    }

    private static String textOf(Node node) {
        StringBuilder text = new StringBuilder();
        node.accept(
                new AbstractVisitor() {
                    @Override
                    public void visit(Text words) {
                        text.append(words.getLiteral());
                    }

                    @Override
                    public void visit(Code code) {
                        text.append(code.getLiteral());
                    }

                    // A parameter may be something like <init>, and a cell may have a line break.
                    @Override
                    public void visit(HtmlInline html) {
                        text.append(
                                html.getLiteral()
                                                .matches(
                                                        "(?i)</?(br|b|i|em|strong|code|sub|sup)"
                                                                + " ?/?>")
                                        ? ""
                                        : html.getLiteral());
                    }
                });
        return text.toString();
    }
}
