package org.riscv.intrinsics.tools.model.core;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.cpu.Core;
import org.riscv.intrinsics.cpu.Dimension;

import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.IntStream;

/** What no order of a program's instructions can beat. */
final class Bounds {
    /** A step at the end of the longest chain that leads to it. */
    private record Link(@Nullable Link before, int at, long ready) {}

    private static final Link START = new Link(null, 0, 0);
    private static final Comparator<Link> LATER = Comparator.comparingLong(Link::ready);

    private Bounds() {}

    /** The cycles that each unit needs with all its copies at work, and dispatch among them. */
    static Map<String, Double> busy(Core core, Program program) {
        long[] held = new long[core.units().size()];
        for (int at = 0; at < program.size(); at++) {
            for (Step step : program.get(at).steps()) {
                for (int i = 0; i < step.units().length; i++) {
                    held[step.units()[i]] += step.cycles()[i];
                }
            }
        }
        Map<String, Double> busy = new LinkedHashMap<>();
        busy.put("dispatch", (double) program.size() / core.get(Dimension.WIDTH));
        for (int i = 0; i < held.length; i++) {
            Core.Unit unit = core.units().get(i);
            busy.put(unit.name(), (double) held[i] / unit.copies());
        }
        return busy;
    }

    /** For each instruction, what it adds to the longest chain through registers and memory. */
    static int[] longestChain(Core core, Program program) {
        Link[] writers = new Link[Work.REGISTERS];
        Arrays.fill(writers, START);
        Stores<Link> stores = new Stores<>();
        Link last = START;
        for (int at = 0; at < program.size(); at++) {
            Work.Access memory = program.get(at).work().memory();
            for (Step step : program.get(at).steps()) {
                Link before =
                        IntStream.of(step.reads())
                                .mapToObj(read -> writers[read])
                                .max(LATER)
                                .orElse(START);
                int address = memory == null ? 0 : program.address(at, memory, step);
                if (memory != null && memory.stores()) {
                    long ready = before.ready() + core.get(Dimension.FORWARD);
                    stores.put(address, step.bytes(), new Link(before, at, ready));
                } else if (memory != null) {
                    before = stores.latest(address, step.bytes(), before, LATER);
                }
                Link link = new Link(before, at, before.ready() + step.latency());
                IntStream.of(step.writes()).forEach(written -> writers[written] = link);
                last = link.ready() > last.ready() ? link : last;
            }
        }
        int[] path = new int[program.size()];
        for (Link link = last; link.before() != null; link = link.before()) {
            path[link.at()] += (int) (link.ready() - link.before().ready());
        }
        return path;
    }
}
