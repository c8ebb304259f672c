package org.riscv.intrinsics.tools.report.data;

import static java.util.Objects.requireNonNull;

import org.riscv.intrinsics.algorithm.Catalog;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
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
        List<Run> runs,
        Captions captions) {
    public Study {
        requireNonNull(setup, "there is no setup");
        stand.values().forEach(text -> requireNonNull(text, "a part of the stand is null"));
        reach = List.copyOf(reach);
        configurations = List.copyOf(configurations);
        runs = List.copyOf(runs);
        captions = Objects.requireNonNullElse(captions, Captions.NONE);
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
        return new Study(setup, stand, reach, configurations, rounds, more, captions);
    }

    public Study withRounds(int count) {
        return new Study(setup, stand, reach, configurations, count, runs, captions);
    }

    public Study with(Captions later) {
        return new Study(setup, stand, reach, configurations, rounds, runs, captions.with(later));
    }

    /** With those of the findings and configurations that it lacks. */
    public Study grown(List<Reach> found, List<Configuration> wanted) {
        Map<String, Reach> allReach = new LinkedHashMap<>();
        Stream.concat(reach.stream(), found.stream())
                .forEach(one -> allReach.putIfAbsent(one.configuration() + one.intrinsic(), one));
        Map<String, Configuration> all = new LinkedHashMap<>();
        Stream.concat(configurations.stream(), wanted.stream())
                .forEach(one -> all.putIfAbsent(one.name(), one));
        return new Study(
                setup,
                stand,
                List.copyOf(allReach.values()),
                List.copyOf(all.values()),
                rounds,
                runs,
                captions);
    }

    /** The configurations that caught up on a round after the study had gone past it. */
    public List<String> latecomers() {
        Set<String> late = new LinkedHashSet<>();
        int reached = 0;
        for (Run run : runs) {
            if (run.round() < reached) {
                late.add(run.configuration());
            }
            reached = Math.max(reached, run.round());
        }
        return List.copyOf(late);
    }

    public int plannedRuns() {
        return rounds * configurations.size();
    }

    public List<Run> failures() {
        return runs.stream().filter(run -> run.failure() != null).toList();
    }

    /** A short name stands for an algorithm's intrinsics, of which most workloads need just one. */
    private boolean isAnyUsed(Configuration configuration, Reach idle) {
        String group = Catalog.switches().get(idle.intrinsic());
        return group != null
                && !configuration.name().contains(idle.intrinsic())
                && reach.stream()
                        .anyMatch(
                                one ->
                                        one.state() == Reach.State.USED
                                                && configuration
                                                        .disabled()
                                                        .contains(one.intrinsic())
                                                && group.equals(
                                                        Catalog.switches().get(one.intrinsic())));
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
                        && one.state() != Reach.State.USED
                        && one.state() != Reach.State.PERHAPS_USED
                        && (one.reached() || !isAnyUsed(configuration, one))) {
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
