package org.riscv.intrinsics.tools.lab.cost;

import org.riscv.intrinsics.kernel.Parameter;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/**
 * Chooses the settings to try for a generator's parameters: all combinations if they are few, and
 * otherwise one parameter at a time, from the best so far, until none gains.
 */
public final class Sweep {
    private static final int MAX_COMBINATIONS = 32;

    private final List<Parameter> parameters;
    private final Function<List<Map<String, Integer>>, List<Double>> scorer;
    private final Map<Map<String, Integer>, Double> scores = new LinkedHashMap<>();

    private Sweep(
            List<Parameter> parameters, Function<List<Map<String, Integer>>, List<Double>> scorer) {
        this.parameters = parameters;
        this.scorer = scorer;
    }

    /**
     * Has {@code scorer} judge batches of settings, each once and the usual ones first. Less is
     * better.
     */
    public static void run(
            List<Parameter> parameters, Function<List<Map<String, Integer>>, List<Double>> scorer) {
        new Sweep(parameters, scorer).search();
    }

    private void search() {
        Map<String, Integer> usual = new LinkedHashMap<>();
        parameters.forEach(parameter -> usual.put(parameter.name(), parameter.value()));
        List<Map<String, Integer>> settings = List.of(usual);
        score(settings);
        DoubleStream choices = parameters.stream().mapToDouble(one -> one.candidates().size());
        if (choices.reduce(1, (a, b) -> a * b) <= MAX_COMBINATIONS) {
            for (Parameter parameter : parameters) {
                settings =
                        settings.stream().flatMap(one -> varied(one, parameter).stream()).toList();
            }
            score(settings);
            return;
        }
        int known;
        do {
            known = scores.size();
            parameters.forEach(parameter -> score(varied(best(), parameter)));
        } while (scores.size() > known);
    }

    private Map<String, Integer> best() {
        return Collections.min(scores.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    private void score(List<Map<String, Integer>> batch) {
        List<Map<String, Integer>> fresh =
                batch.stream().filter(settings -> !scores.containsKey(settings)).toList();
        Iterator<Double> results = scorer.apply(fresh).iterator();
        fresh.forEach(settings -> scores.put(settings, results.next()));
    }

    private static List<Map<String, Integer>> varied(
            Map<String, Integer> settings, Parameter parameter) {
        List<Map<String, Integer>> all = new ArrayList<>();
        for (int value : parameter.candidates()) {
            all.add(new LinkedHashMap<>(settings));
            all.getLast().put(parameter.name(), value);
        }
        return all;
    }
}
