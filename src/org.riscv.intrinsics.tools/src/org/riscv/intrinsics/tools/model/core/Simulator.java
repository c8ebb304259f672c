package org.riscv.intrinsics.tools.model.core;

import org.riscv.intrinsics.cpu.Core;
import org.riscv.intrinsics.cpu.Dimension;

import java.util.List;
import java.util.PriorityQueue;

/**
 * Runs a program on a core. Each instruction in turn is fetched and dispatched, and each of its
 * steps gets the first cycle in which its operands are ready and its units free. Until then it
 * waits in a queue, and a full queue holds dispatch up. A core that issues in order is one whose
 * steps may not pass each other, and whose scalar queue holds none.
 */
final class Simulator {
    /** The instructions by which fetch can run ahead of dispatch. */
    private static final int FETCHED_AHEAD = 8;

    private final Core core;
    private final Program program;
    private final Predictor predictor;
    private final List<Calendar> units;
    private final Queue scalars;
    private final Queue vectors;
    private final Stores<Long> stores = new Stores<>();
    private final long[] ready = new long[Work.REGISTERS];
    private final long[] issued = new long[Work.REGISTERS];
    private final long[] addressable = new long[Work.REGISTERS];
    private final long[] dispatches = new long[FETCHED_AHEAD];
    private final long[] retirements;
    private long fetchCycle;
    private long fetchBlock = -1;
    private long dispatchCycle;
    private int dispatched;

    /** When the last step had its operands, and when all steps so far have their results. */
    private long resolved;

    private long finished;

    /** Steps that wait to issue. */
    private static final class Queue {
        private final PriorityQueue<Long> starts = new PriorityQueue<>();
        private final int capacity;
        private final boolean inOrder;

        /** No step issues before this. */
        private long next;

        Queue(int capacity, boolean inOrder) {
            this.capacity = capacity;
            this.inOrder = inOrder;
        }

        /** Adds a step, and gives the cycle from which there is room for it. */
        long add(long start) {
            next = inOrder ? start : 0;
            starts.add(start);
            return starts.size() > capacity ? starts.remove() : 0;
        }
    }

    Simulator(Core core, Program program) {
        this.core = core;
        this.program = program;
        predictor = new Predictor(core, program);
        units = core.units().stream().map(unit -> new Calendar(unit.copies())).toList();
        scalars = new Queue(core.isInOrder() ? 0 : core.get(Dimension.QUEUE), core.isInOrder());
        vectors = new Queue(core.get(Dimension.VECTOR_QUEUE), core.isInOrder());
        retirements = new long[Math.max(core.get(Dimension.WINDOW), 1)];
    }

    /** For each instruction, the cycles from the retirement of the one before to its own. */
    int[] run() {
        int[] cycles = new int[program.size()];
        long retired = 0;
        for (int at = 0; at < cycles.length; at++) {
            int entry = at % retirements.length;
            dispatchFrom(Math.max(fetch(at), retirements[entry]));
            if (dispatched == core.get(Dimension.WIDTH)) {
                dispatchFrom(dispatchCycle + 1);
            }
            Program.Planned planned = program.get(at);
            for (Step step : planned.steps()) {
                issue(at, planned, step);
            }
            dispatched++;
            dispatches[at % FETCHED_AHEAD] = dispatchCycle;
            follow(at);
            boolean leavesAtOnce = core.isInOrder() && at + 1 < cycles.length;
            retirements[entry] = leavesAtOnce ? dispatchCycle : finished;
            cycles[at] = (int) (retirements[entry] - retired);
            retired = retirements[entry];
        }
        return cycles;
    }

    private long fetch(int at) {
        int bytes = core.get(Dimension.FETCH);
        long first = fetchBlock < 0 ? program.pc(at) / bytes : fetchBlock;
        fetchBlock = (program.end(at) - 1) / bytes;
        fetchCycle = Math.max(fetchCycle + fetchBlock - first, dispatches[at % FETCHED_AHEAD]);
        return fetchCycle;
    }

    private void follow(int at) {
        if (predictor.misses(at)) {
            fetchCycle = resolved + core.get(Dimension.MISPREDICT);
            fetchBlock = -1;
        } else if (program.isTaken(at) && predictor.isPredicated(at)) {
            dispatched = core.get(Dimension.WIDTH);
        } else if (program.isTaken(at)) {
            fetchCycle += 1 + core.get(Dimension.TAKEN);
            fetchBlock = -1;
        }
    }

    private void dispatchFrom(long cycle) {
        if (cycle > dispatchCycle) {
            dispatchCycle = cycle;
            dispatched = 0;
        }
    }

    private void issue(int at, Program.Planned planned, Step step) {
        Work work = planned.work();
        Work.Access memory = work.memory();
        // Out of order, a vector load or store waits with the scalar ones.
        boolean apart =
                work.kind().isVector() && (core.isInOrder() || !work.kind().isVectorAccess());
        Queue queue = apart ? vectors : scalars;
        if (core.isInOrder()) {
            awaitScalars(planned, step);
        }
        long operands = operands(step);
        long earliest = Math.max(Math.max(dispatchCycle, queue.next), operands - planned.late());
        int address = memory == null ? 0 : program.address(at, memory, step);
        if (memory != null && !memory.stores()) {
            earliest = stores.latest(address, step.bytes(), earliest, Long::compare);
        }
        boolean misaligned = memory != null && memory.isMisaligned(address);
        long start = claim(step, earliest) + (misaligned ? core.get(Dimension.MISALIGNED) : 0);
        dispatchFrom(queue.add(start));
        resolved = start + (operands > start ? planned.late() : 0);
        for (int register : step.writes()) {
            issued[register] = start;
            ready[register] = resolved + step.latency();
            addressable[register] =
                    ready[register] + (memory == null ? 0 : core.get(Dimension.CHASE));
        }
        finished = Math.max(finished, resolved + step.latency());
        if (memory != null && memory.stores()) {
            stores.put(address, step.bytes(), start + core.get(Dimension.FORWARD));
        }
    }

    /** Even what takes its operands late does not issue beside what makes them. */
    private void awaitScalars(Program.Planned planned, Step step) {
        Work.Access memory = planned.work().memory();
        for (int register : step.reads()) {
            if (memory != null && register == memory.base()) {
                dispatchFrom(addressable[register]);
            } else if (register < Work.VECTORS) {
                dispatchFrom(Math.max(issued[register] + 1, ready[register] - planned.late()));
            }
        }
    }

    private long operands(Step step) {
        long all = 0;
        for (int register : step.reads()) {
            all = Math.max(all, ready[register]);
        }
        int reuse = core.get(Dimension.VECTOR_REUSE);
        for (int register : step.writes()) {
            if (reuse > 0 && Work.isVector(register)) {
                all = Math.max(all, ready[register] + reuse);
            }
        }
        return all;
    }

    /** Takes the step's units in the first cycle that has them all. */
    private long claim(Step step, long earliest) {
        long start = earliest;
        for (long tried = -1; tried != start; ) {
            tried = start;
            for (int i = 0; i < step.units().length; i++) {
                start = units.get(step.units()[i]).firstGap(start, step.cycles()[i]);
            }
        }
        for (int i = 0; i < step.units().length; i++) {
            units.get(step.units()[i]).take(start, step.cycles()[i]);
        }
        return start;
    }
}
