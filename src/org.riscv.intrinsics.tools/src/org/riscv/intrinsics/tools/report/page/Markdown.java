package org.riscv.intrinsics.tools.report.page;

import static java.util.stream.Collectors.joining;

import org.riscv.intrinsics.tools.cli.TextTable;

import java.util.List;
import java.util.regex.Pattern;

/** Writes a page as Markdown that also reads well in a terminal. Charts are left to HTML. */
public final class Markdown {
    /** Only an underscore that ends a word can close emphasis, so intrinsics' names stay clean. */
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*\\[\\]<>|&~$]|_(?![\\p{L}\\p{N}])");

    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private Markdown() {}

    public static String of(List<Block> page) {
        return page.stream()
                .map(Markdown::of)
                .filter(text -> !text.isEmpty())
                .collect(joining("\n"));
    }

    private static String of(Block block) {
        return switch (block) {
            case Block.Heading(int level, String text) ->
                    "#".repeat(level) + " " + escaped(text) + "\n";
            case Block.Paragraph(String text) -> escaped(text) + "\n";
            case Block.Warning(String text) -> "> **Warning:** " + escaped(text) + "\n";
            case Block.Verbatim(String title, String text) ->
                    escaped(title) + ":\n\n" + fenced(text);
            case Block.Table table -> table(table);
            case Block.Chart _ -> "";
        };
    }

    private static String table(Block.Table table) {
        TextTable text = new TextTable(table.headings().stream().map(Markdown::escaped).toList());
        table.rows().forEach(row -> text.add(row.stream().map(Markdown::escaped).toArray()));
        return (table.caution().isEmpty() ? "" : "**" + table.caution() + "**\n\n")
                + text.markdown();
    }

    private static String fenced(String text) {
        int longest =
                BACKTICKS
                        .matcher(text)
                        .results()
                        .mapToInt(m -> m.group().length())
                        .reduce(2, Math::max);
        String fence = "`".repeat(longest + 1) + "\n";
        return fence + text.replaceAll("[\\p{Cc}&&[^\n\t]]", "").stripTrailing() + "\n" + fence;
    }

    private static String escaped(String text) {
        return MARKUP.matcher(text.replaceAll("\\p{Cc}", " ")).replaceAll("\\\\$0");
    }
}
