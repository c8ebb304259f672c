package org.riscv.intrinsics.tools.report.data;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a study was asked to do. Only a command with an equal setup may add runs to it.
 *
 * @param workload its name, such as {@code jmh}
 * @param arguments the workload's own arguments
 * @param request everything else that decides what is measured, by the name that users know
 * @param jvmVersion what {@code java -version} prints
 */
public record Setup(
        String workload,
        List<String> arguments,
        Map<String, String> request,
        String jvmVersion,
        boolean emulated) {
    /** The part of the request that a study across modes has. */
    public static final String MODES = "--modes";

    public Setup {
        requireNonNull(workload, "the setup has no workload");
        requireNonNull(jvmVersion, "the setup has no jvmVersion");
        arguments = List.copyOf(arguments);
        request = new TreeMap<>(Map.copyOf(request));
    }

    public boolean comparesModes() {
        return request.containsKey(MODES);
    }

    /** Names what is not as in the other setup. */
    public List<String> differencesFrom(Setup other) {
        Map<String, Object> mine = parts();
        Map<String, Object> theirs = other.parts();
        return Stream.concat(mine.keySet().stream(), theirs.keySet().stream())
                .distinct()
                .filter(part -> !Objects.equals(mine.get(part), theirs.get(part)))
                .toList();
    }

    private Map<String, Object> parts() {
        Map<String, Object> parts = new TreeMap<>(request);
        // A study may gain configurations. Some stored ones list theirs here too.
        parts.remove("--off");
        parts.put("workload", workload);
        parts.put("workload's arguments", arguments);
        parts.put("JVM version", jvmVersion);
        parts.put("emulation", emulated);
        return parts;
    }
}
