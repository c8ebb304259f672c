package org.riscv.intrinsics.tools.report.data;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * One start of a workload. A run that failed has no scores.
 *
 * @param round counts from 1; each configuration runs once in each round
 * @param log the file with its output, relative to the study's folder
 * @param conditions null where a study has not recorded them
 */
public record Run(
        String configuration,
        int round,
        String started,
        double seconds,
        List<Score> scores,
        @Nullable String failure,
        String log,
        @Nullable Conditions conditions) {
    public Run {
        requireNonNull(configuration, "a run has no configuration");
        requireNonNull(started, "a run has no start");
        requireNonNull(log, "a run has no log");
        scores = failure == null ? List.copyOf(scores) : List.of();
    }

    public boolean isThrottled() {
        return conditions != null && conditions.throttled();
    }
}
