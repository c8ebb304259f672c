package org.riscv.intrinsics.tools.compare;

import java.util.List;

/**
 * One operation at one size, on both sides. These are the fields of {@code --json}.
 *
 * @param ratio the baseline's cost over ours: above 1, ours is the faster
 * @param problems what fails the comparison
 * @param warnings what makes the figures less telling
 */
public record Row(
        String operation,
        int size,
        List<String> kernels,
        boolean agree,
        Cost cost,
        Cost baselineCost,
        double ratio,
        List<String> problems,
        List<String> warnings) {}
