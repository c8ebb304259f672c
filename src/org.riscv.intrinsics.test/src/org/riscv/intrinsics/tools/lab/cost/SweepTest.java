package org.riscv.intrinsics.tools.lab.cost;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.riscv.intrinsics.kernel.Parameter;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

public class SweepTest {
    private final List<Map<String, Integer>> tried = new ArrayList<>();

    @Test
    public void fewCombinationsAreAllTriedOnceWithTheUsualFirst() {
        sweep(2);
        assertEquals(Map.of("p0", 1, "p1", 1), tried.getFirst());
        assertEquals(25, tried.size());
        assertEquals(25, Set.copyOf(tried).size());
    }

    @Test
    public void manyCombinationsAreSearchedDownhill() {
        sweep(4);
        assertTrue(tried.contains(Map.of("p0", 3, "p1", 3, "p2", 3, "p3", 3)));
        assertTrue(tried.size() + " of 625", tried.size() < 40);
    }

    private void sweep(int parameters) {
        Sweep.run(
                IntStream.range(0, parameters)
                        .mapToObj(i -> new Parameter("p" + i, 1, List.of(0, 1, 2, 3, 4)))
                        .toList(),
                batch -> {
                    tried.addAll(batch);
                    return batch.stream()
                            .map(
                                    settings ->
                                            settings.values().stream()
                                                    .mapToDouble(value -> Math.abs(value - 3))
                                                    .sum())
                            .toList();
                });
    }
}
