package org.riscv.intrinsics.tools.report.data;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that a study has found so far.
 *
 * @param stand descriptions of the machine, by their source
 * @param configurations the one that the others are compared with comes first
 * @param rounds how often each configuration is to run
 */
public record Study(
        Setup setup,
        Map<String, String> stand,
        List<Reach> reach,
        List<Configuration> configurations,
        int rounds,
        List<Run> runs) {
    public Study {
        requireNonNull(setup, "there is no setup");
        stand.values().forEach(text -> requireNonNull(text, "a part of the stand is null"));
        reach = List.copyOf(reach);
        configurations = List.copyOf(configurations);
        runs = List.copyOf(runs);
        List<String> names = configurations.stream().map(Configuration::name).distinct().toList();
        if (names.size() < 2 || names.size() < configurations.size()) {
            throw new IllegalArgumentException("it needs two or more distinct configurations");
        }
        if (!runs.stream().allMatch(run -> names.contains(run.configuration()))) {
            throw new IllegalArgumentException("a run names an unknown configuration");
        }
    }

    public Study with(Run run) {
        List<Run> more = Stream.concat(runs.stream(), Stream.of(run)).toList();
        return new Study(setup, stand, reach, configurations, rounds, more);
    }

    public Study withRounds(int count) {
        return new Study(setup, stand, reach, configurations, count, runs);
    }

    public int plannedRuns() {
        return rounds * configurations.size();
    }

    public List<Run> failures() {
        return runs.stream().filter(run -> run.failure() != null).toList();
    }

    /** Says which of the intrinsics to be switched off can make no difference. */
    public List<String> reachWarnings() {
        List<String> warnings = new ArrayList<>();
        for (Configuration configuration : configurations.subList(1, configurations.size())) {
            String name = '"' + configuration.name() + '"';
            if (configuration.disabled().isEmpty() && !setup.comparesModes()) {
                warnings.add(name + " switches nothing off, so it shows only noise.");
            }
            Map<String, List<String>> idle = new LinkedHashMap<>();
            for (Reach one : reach) {
                if (configuration.disabled().contains(one.intrinsic())
                        && one.state() != Reach.State.USED) {
                    idle.computeIfAbsent(one.words(), unused -> new ArrayList<>())
                            .add(one.intrinsic());
                }
            }
            String start = name + " switches off what the default run did not use. ";
            idle.forEach(
                    (why, all) -> warnings.add(start + String.join(", ", all) + ": " + why + "."));
        }
        return warnings;
    }
}
