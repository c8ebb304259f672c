package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.lab.Content;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.tools.lab.call.Case;
import org.riscv.intrinsics.tools.lab.call.Placement;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/** Makes a failing case as plain as it can be while it still fails in the same way. */
record Shrinker(Trial trial, Contract contract) {
    private static final int MAX_ROUNDS = 24;

    /** Each try of a hang waits out the timer. */
    private static final int MAX_ROUNDS_OF_HANG = 2;

    Trial.Failure shrink(Trial.Failure found) {
        FaultKind kind = found.fault().kind();
        Trial.Failure smallest = found;
        int rounds = kind == FaultKind.HANG ? MAX_ROUNDS_OF_HANG : MAX_ROUNDS;
        for (int round = 0; round < rounds; round++) {
            Optional<Trial.Failure> smaller = firstOfKind(simplifications(smallest.source()), kind);
            if (smaller.isEmpty()) {
                break;
            }
            smallest = smaller.get();
        }
        return smallest;
    }

    private Optional<Trial.Failure> firstOfKind(List<Case> candidates, FaultKind kind) {
        Optional<Trial.Failure> failure = trial.run(candidates);
        if (failure.isEmpty() || failure.get().fault().kind() == kind) {
            return failure;
        }
        int next = candidates.indexOf(failure.get().source()) + 1;
        return firstOfKind(candidates.subList(next, candidates.size()), kind);
    }

    /** Cases that are each simpler in one way, the boldest first. */
    private List<Case> simplifications(Case original) {
        Set<Case> simpler = new LinkedHashSet<>();
        List<Case.Step> steps = original.steps();
        for (int i = 0; i < steps.size() && steps.size() > 1; i++) {
            List<Case.Step> fewer = new ArrayList<>(steps);
            fewer.remove(i);
            simpler.add(original.with(fewer));
        }
        Placement placement = original.placement();
        Content content = original.content();
        simpler.add(original.with(placement.withLead(Placement.APART)));
        simpler.add(original.with(placement.withOffsets(0, 0)));
        simpler.add(original.with(placement.withOffsets(0, placement.outOffset())));
        simpler.add(original.with(placement.withOffsets(placement.inOffset(), 0)));
        simpler.add(original.with(placement.unskewed()));
        simpler.add(original.with(content.withKeyBits(128)));
        simpler.add(original.with(content.asTypical()));
        simpler.add(original.with(content.withSecrets(Fill.RANDOM, content.secretSeed())));
        for (int i = 0; i < steps.size() && (contract.hasLength() || contract.isSized()); i++) {
            for (int units : fewer(steps.get(i).length() / contract.unit())) {
                List<Case.Step> shorter = new ArrayList<>(steps);
                shorter.set(i, new Case.Step(steps.get(i).routine(), units * contract.unit()));
                simpler.add(original.with(shorter));
            }
        }
        simpler.remove(original);
        return List.copyOf(simpler);
    }

    private static SortedSet<Integer> fewer(int count) {
        SortedSet<Integer> counts = new TreeSet<>();
        for (int power = 1; power <= count; power *= 2) {
            counts.addAll(List.of(power - 1, power, count % power, count - power));
        }
        return counts.headSet(count);
    }
}
