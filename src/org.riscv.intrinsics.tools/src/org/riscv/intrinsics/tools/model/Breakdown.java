package org.riscv.intrinsics.tools.model;

import java.util.Arrays;
import java.util.Map;

/**
 * Where the cycles of a stretch of a trace go.
 *
 * @param start where the stretch begins in the trace
 * @param cycles for each instruction, how long after the one before it retired
 * @param busy for each of the CPU's units, the cycles that it was in use
 * @param path for each instruction, the cycles that it adds to the longest chain of dependencies;
 *     empty if the model does not tell
 */
public record Breakdown(int start, int[] cycles, Map<String, Double> busy, int[] path) {
    public int totalCycles() {
        return Arrays.stream(cycles).sum();
    }

    public int pathCycles() {
        return Arrays.stream(path).sum();
    }
}
