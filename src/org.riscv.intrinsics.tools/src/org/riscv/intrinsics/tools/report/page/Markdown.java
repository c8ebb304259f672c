package org.riscv.intrinsics.tools.report.page;

import org.riscv.intrinsics.tools.cli.TextTable;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Writes a page as Markdown that also reads well in a terminal. Charts are left to HTML. */
public final class Markdown implements Document {
    /** Only an underscore that ends a word can close emphasis, so intrinsics' names stay clean. */
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*\\[\\]<>|&~$]|_(?![\\p{L}\\p{N}])");

    private static final Pattern BACKTICKS = Pattern.compile("`+");

    private final StringJoiner page = new StringJoiner("\n");

    @Override
    public void heading(int level, String text) {
        page.add("#".repeat(level) + " " + escaped(text) + "\n");
    }

    @Override
    public void lead(String text) {
        page.add("**" + escaped(text.strip()) + "**\n");
    }

    @Override
    public void paragraph(String text) {
        // A user's note may start as a heading or a list does.
        page.add(escaped(text.strip()).replaceFirst("^(\\d*)([-+#=.)])", "$1\\\\$2") + "\n");
    }

    @Override
    public void warning(String text) {
        page.add("> **Warning:** " + escaped(text) + "\n");
    }

    @Override
    public void verbatim(String title, String text) {
        page.add(escaped(title) + ":\n\n" + fenced(text));
    }

    @Override
    public void table(String caution, List<String> headings, List<List<String>> rows) {
        TextTable table = new TextTable(headings.stream().map(Markdown::escaped).toList());
        rows.forEach(row -> table.add(row.stream().map(Markdown::escaped).toArray()));
        page.add((caution.isEmpty() ? "" : "**" + caution + "**\n\n") + table.markdown());
    }

    @Override
    public void chart(String title, String caution, boolean ratios, List<Mark> marks) {}

    @Override
    public String toString() {
        return page.toString();
    }

    private static String fenced(String text) {
        IntStream runs = BACKTICKS.matcher(text).results().mapToInt(run -> run.group().length());
        String fence = "`".repeat(runs.reduce(2, Math::max) + 1) + "\n";
        return fence + text.replaceAll("[\\p{Cc}&&[^\n\t]]", "").stripTrailing() + "\n" + fence;
    }

    private static String escaped(String text) {
        return MARKUP.matcher(text.replaceAll("\\p{Cc}", " ")).replaceAll("\\\\$0");
    }
}
