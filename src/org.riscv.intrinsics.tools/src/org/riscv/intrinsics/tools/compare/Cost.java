package org.riscv.intrinsics.tools.compare;

import org.apache.commons.lang3.ObjectUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a byte costs on one side. An emulator gives the count, and cycles where the CPU has a model;
 * a board gives the time.
 */
public record Cost(
        @Nullable Double instructionsPerByte,
        @Nullable Double modelledCyclesPerByte,
        @Nullable Double measuredNanosPerByte) {

    /** The figure that says most about speed. */
    public double best() {
        return ObjectUtils.firstNonNull(
                measuredNanosPerByte, modelledCyclesPerByte, instructionsPerByte, Double.NaN);
    }
}
