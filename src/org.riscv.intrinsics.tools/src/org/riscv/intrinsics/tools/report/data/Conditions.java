package org.riscv.intrinsics.tools.report.data;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

/**
 * The state of the machine during one run. What it does not tell is null, or empty.
 *
 * @param megahertz the mean clock of the fastest core
 * @param celsius the highest reading of any sensor
 * @param load the highest load average of one minute
 * @param throttled whether Linux or the firmware held the clock down
 */
public record Conditions(
        @Nullable Double megahertz,
        String governor,
        @Nullable Double celsius,
        @Nullable Double load,
        boolean throttled) {
    public Conditions {
        requireNonNull(governor, "a run's conditions have no governor");
    }
}
