package org.riscv.intrinsics.tools.study;

import org.riscv.intrinsics.tools.report.data.Configuration;
import org.riscv.intrinsics.tools.report.data.Run;
import org.riscv.intrinsics.tools.report.data.Study;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The order of a study's runs, and how long the rest will take. */
final class Schedule {
    private static final int SHORTEST_IN_MINUTES = 90;
    private static final int SECONDS_PER_MINUTE = 60;

    /** A run that is still to do. */
    record Slot(Configuration configuration, int round) {}

    private Schedule() {}

    /** The order rotates, so that no configuration always gets the cool board or the hot one. */
    static List<Slot> remaining(Study study) {
        Set<String> done = new HashSet<>();
        study.runs().forEach(run -> done.add(run.round() + run.configuration()));
        List<Slot> slots = new ArrayList<>();
        List<Configuration> order = new ArrayList<>(study.configurations());
        for (int round = 1; round <= study.rounds(); round++) {
            for (Configuration configuration : order) {
                if (!done.contains(round + configuration.name())) {
                    slots.add(new Slot(configuration, round));
                }
            }
            Collections.rotate(order, -1);
        }
        return slots;
    }

    /** {@code guess} is the length of a run of a configuration that has not yet had one. */
    static String timeLeft(Study study, double guess) {
        var mean = Collectors.averagingDouble(Run::seconds);
        Map<String, Double> means =
                study.runs().stream().collect(Collectors.groupingBy(Run::configuration, mean));
        double fallback = study.runs().stream().mapToDouble(Run::seconds).average().orElse(guess);
        double seconds = 0;
        for (Slot slot : remaining(study)) {
            seconds += means.getOrDefault(slot.configuration().name(), fallback);
        }
        if (seconds == 0) {
            return "time left unknown";
        }
        Duration left = Duration.ofMinutes(Math.round(seconds / SECONDS_PER_MINUTE));
        String minutes =
                (left.toHours() > 0 ? left.toHours() + " h " : "") + left.toMinutesPart() + " min";
        String time = seconds < SHORTEST_IN_MINUTES ? (int) Math.ceil(seconds) + " s" : minutes;
        return "about " + time + " left";
    }
}
