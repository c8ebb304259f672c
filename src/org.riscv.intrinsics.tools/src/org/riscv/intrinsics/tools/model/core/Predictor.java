package org.riscv.intrinsics.tools.model.core;

import org.riscv.intrinsics.cpu.Core;
import org.riscv.intrinsics.cpu.Dimension;
import org.riscv.intrinsics.cpu.Kind;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Finds the branches that a core would mispredict, when it has run the same trace before. A branch
 * has a two-bit counter for each history of those before it, an indirect jump goes where it last
 * went, and a return is always known.
 */
final class Predictor {
    private static final int COUNTERS = 1 << 14;
    private static final int LINK = 1;

    private final Program program;
    private final long historyMask;
    private final int predicated;
    private final byte[] counters = new byte[COUNTERS];
    private final Map<Long, Long> targets = new HashMap<>();
    private final Set<Long> skips = new HashSet<>();
    private final BitSet missed = new BitSet();
    private long history;

    Predictor(Core core, Program program) {
        this.program = program;
        historyMask = (1L << Math.min(core.get(Dimension.HISTORY), Long.SIZE - 1)) - 1;
        predicated = core.get(Dimension.PREDICATED);
        run();
        run();
    }

    boolean misses(int at) {
        return missed.get(at);
    }

    /** Whether the core runs through what this branch skips, and so needs no prediction. */
    boolean isPredicated(int at) {
        return predicated > 0 && skips.contains(program.pc(at));
    }

    private void run() {
        // Branches are numbered as they come, so that figures do not depend on where code lies.
        Map<Long, Integer> numbers = new HashMap<>();
        for (int at = 0; at + 1 < program.size(); at++) {
            Work work = program.get(at).work();
            if (work.kind() == Kind.BRANCH) {
                missed.set(
                        at,
                        branch(
                                at,
                                numbers.computeIfAbsent(program.pc(at), unused -> numbers.size())));
            } else if (work.kind() == Kind.JUMP && isIndirect(work)) {
                Long target = program.pc(at + 1);
                missed.set(at, !target.equals(targets.put(program.pc(at), target)));
            }
        }
    }

    private static boolean isIndirect(Work jump) {
        return !jump.reads().isEmpty() && jump.reads().getFirst().first() != LINK;
    }

    private boolean branch(int at, int number) {
        long skipped = program.pc(at + 1) - program.end(at);
        if (skipped > 0 && skipped <= predicated) {
            skips.add(program.pc(at));
        }
        if (isPredicated(at)) {
            return false;
        }
        boolean taken = program.isTaken(at);
        long mixed = ((history & historyMask) * 31 + ((long) number << 32)) * 0x9e3779b97f4a7c15L;
        int index = (int) (mixed >>> Long.numberOfLeadingZeros(COUNTERS - 1));
        boolean guess = counters[index] >= 0;
        counters[index] = (byte) Math.clamp(counters[index] + (taken ? 1L : -1L), -2, 1);
        history = history << 1 | (taken ? 1 : 0);
        return guess != taken;
    }
}
