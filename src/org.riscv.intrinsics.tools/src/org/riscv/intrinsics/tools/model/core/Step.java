package org.riscv.intrinsics.tools.model.core;

import org.riscv.intrinsics.cpu.Core;
import org.riscv.intrinsics.cpu.Dimension;
import org.riscv.intrinsics.cpu.Kind;
import org.riscv.intrinsics.cpu.Rule;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a core issues at once: a scalar instruction, or a part of a vector instruction. A group of
 * registers is worked on a register at a time, so a step can start before the instruction that
 * feeds it has ended.
 *
 * @param cycles how long it holds each of {@code units}
 * @param offset where in the instruction's memory its own bytes start
 */
record Step(
        int[] reads, int[] writes, int latency, int[] units, int[] cycles, int offset, int bytes) {
    /** What crosses registers is cut into steps that hold a unit for about this long. */
    private static final int PIECE = 4;

    static List<Step> of(Work work, Core core) {
        Rule rule = core.rule(work.kind());
        int vlen = core.get(Dimension.VLEN);
        int[] totals = rule.claims().stream().mapToInt(claim -> total(work, claim, vlen)).toArray();
        int count = Math.ceilDiv(work.eighths(), 8);
        if (work.kind().crossesRegisters()) {
            count = Math.max(count, IntStream.of(totals).max().orElse(0) / PIECE);
        }
        Work.Access memory = work.memory();
        int bytes =
                memory == null
                        ? 0
                        : work.kind().isVector() ? vlen * work.eighths() / 64 : memory.bytes();
        List<Step> steps = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Part part = new Part(i, count);
            steps.add(
                    new Step(
                            work.reads().stream()
                                    .flatMapToInt(group -> part.read(group, work.kind()))
                                    .toArray(),
                            work.writes().stream()
                                    .flatMapToInt(group -> part.written(group, work.kind()))
                                    .toArray(),
                            rule.latency(),
                            rule.claims().stream().mapToInt(Rule.Claim::unit).toArray(),
                            IntStream.of(totals).map(part::share).toArray(),
                            part.start(bytes),
                            part.share(bytes)));
        }
        return steps;
    }

    private static int total(Work work, Rule.Claim claim, int vlen) {
        double cycles = claim.at(work.eighths());
        return (int)
                Math.ceil(
                        work.kind().goesByElements() ? cycles * vlen / work.elementBits() : cycles);
    }

    /** One of so many. */
    private record Part(int index, int count) {
        int start(int whole) {
            return whole * index / count;
        }

        int share(int whole) {
            return whole * (index + 1) / count - start(whole);
        }

        IntStream read(Work.Group group, Kind kind) {
            if (group.isVector() && !kind.crossesRegisters()) {
                return IntStream.of(group.first() + start(group.size()));
            }
            return IntStream.range(group.first(), group.first() + (index == 0 ? group.size() : 0));
        }

        /** A register is written by the last step that has a part in it. */
        IntStream written(Work.Group group, Kind kind) {
            if (kind == Kind.V_SEGMENT_LOAD) {
                return IntStream.range(
                        group.first(), group.first() + (index == count - 1 ? group.size() : 0));
            }
            int first = group.first() + start(group.size());
            return IntStream.range(first, first + share(group.size()));
        }
    }
}
