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
        List<String> warnings) {
    /** The size of an operation that has none, which makes its costs those of a call. */
    static final int CALL = 1;

    public boolean isCall() {
        return size == CALL;
    }

    public String label() {
        return isCall() ? operation : operation + " at " + size + " bytes";
    }
}
