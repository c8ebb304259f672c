package org.riscv.intrinsics.tools.report.page;

import java.util.List;

/** A part of a page. Every string is plain text, which each format escapes in its own way. */
public sealed interface Block {
    /** Level 1 is the page's title. */
    record Heading(int level, String text) implements Block {}

    /** Running text. */
    record Paragraph(String text) implements Block {}

    /** What the reader must not miss. */
    record Warning(String text) implements Block {}

    /** A program's output or a file, line for line. */
    record Verbatim(String title, String text) implements Block {}

    /** The caution, unless it is empty, is shown as part of the table. */
    record Table(String caution, List<String> headings, List<List<String>> rows) implements Block {}

    /** Values with intervals on one axis. Ratios are points around 1; scores are bars from 0. */
    record Chart(String title, String caution, boolean ratios, List<Mark> marks) implements Block {}

    /** A line of a chart. {@code tone} is a verdict, or empty. */
    record Mark(String label, double value, double low, double high, String text, String tone) {}
}
