package org.riscv.intrinsics.tools.report.jmh;

import java.util.List;

/**
 * What a reader of one format has found in a file.
 *
 * @param isAsJmhWrote whether the figures are JMH's own, which never groups thousands
 * @param others the rows that are no results, as of a table of gains
 */
record PrintedResults(
        List<PrintedRow> rows,
        boolean isAsJmhWrote,
        String jvmVersion,
        String launcher,
        List<String> flags,
        List<String> others) {}
