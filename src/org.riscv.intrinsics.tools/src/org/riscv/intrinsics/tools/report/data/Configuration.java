package org.riscv.intrinsics.tools.report.data;

import static java.util.Objects.requireNonNull;

import java.util.List;

/**
 * One way to run the workload.
 *
 * @param disabled HotSpot's names of the intrinsics that are switched off
 * @param flags all JVM options
 */
public record Configuration(String name, List<String> disabled, List<String> flags) {
    public Configuration {
        requireNonNull(name, "a configuration has no name");
        disabled = List.copyOf(disabled);
        flags = List.copyOf(flags);
    }
}
