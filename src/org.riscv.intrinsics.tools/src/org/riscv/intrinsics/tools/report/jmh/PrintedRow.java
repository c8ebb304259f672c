package org.riscv.intrinsics.tools.report.jmh;

import java.util.Map;
import java.util.stream.Stream;

/**
 * A row as a file has it. How its figures read may depend on the rest of the file.
 *
 * @param threads 0 where the file does not say
 * @param count empty where it is unknown
 */
record PrintedRow(
        String name,
        Map<String, String> parameters,
        String mode,
        int threads,
        String count,
        String score,
        String error,
        String unit,
        Caption caption) {
    /** Profilers' figures, counters and percentiles follow the benchmark's name after a colon. */
    boolean isSecondary() {
        return name.contains(":");
    }

    Stream<String> figures() {
        return Stream.of(score, error).filter(text -> !text.isEmpty() && !text.equals("NaN"));
    }
}
