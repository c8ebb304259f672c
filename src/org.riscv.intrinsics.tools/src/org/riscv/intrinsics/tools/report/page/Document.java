package org.riscv.intrinsics.tools.report.page;

import java.util.List;

/**
 * A page that is written from top to bottom, and whose {@code toString} is its source. Every string
 * given to it is plain text, which each format escapes in its own way.
 */
public interface Document {
    /** Level 1 is the page's title. */
    void heading(int level, String text);

    /** The sentence that a reader in a hurry takes away. */
    void lead(String text);

    void paragraph(String text);

    /** What the reader must not miss. */
    void warning(String text);

    /** A program's output or a file, line for line. */
    void verbatim(String title, String text);

    /** The caution, unless it is empty, is shown as part of the table. */
    void table(String caution, List<String> headings, List<List<String>> rows);

    /** Values with intervals on one axis. Ratios are points around 1; scores are bars from 0. */
    void chart(String title, String caution, boolean ratios, List<Mark> marks);

    /** A line of a chart. {@code tone} is a verdict, or empty. */
    record Mark(String label, double value, double low, double high, String text, String tone) {}
}
