package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.tools.lab.harness.Replay;
import org.riscv.intrinsics.tools.lab.harness.Routine;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.LongStream;

/**
 * All that the time of a traced call can depend on: its path, addresses, vector lengths and
 * divisions.
 */
final class Timing implements Replay.Listener {
    private final LongStream.Builder events = LongStream.builder();
    private int lastOfBlock;

    private Timing() {}

    /** Compares two calls that differ only in their secrets. */
    static Optional<Fault> compare(Routine routine, ByteBuffer log, ByteBuffer otherLog) {
        if (log.equals(otherLog)) {
            return Optional.empty();
        }
        long[] events = eventsOf(routine, log);
        long[] others = eventsOf(routine, otherLog);
        int at = Arrays.mismatch(events, others) & -2;
        if (at < 0) {
            return Optional.empty();
        }
        // Under different masks, one call has gone on to a later instruction than the other.
        long index =
                Math.min(
                        at < events.length ? events[at] : Integer.MAX_VALUE,
                        at < others.length ? others[at] : Integer.MAX_VALUE);
        Insn insn = routine.binary().instructions().get((int) index);
        return Optional.of(
                new Fault(
                        FaultKind.NOT_CONSTANT_TIME,
                        subject(insn) + " depends on key or data",
                        routine,
                        (int) index));
    }

    private static String subject(Insn insn) {
        return switch (insn.op().format()) {
            case BRANCH -> "a branch";
            case VSETVLI -> "a vector length";
            case R -> "the time of an instruction";
            default -> "an address";
        };
    }

    /** Pairs of an instruction's index and a value. */
    private static long[] eventsOf(Routine routine, ByteBuffer log) {
        Timing timing = new Timing();
        routine.replay(log, timing);
        return timing.events.build().toArray();
    }

    @Override
    public void block(int start, int end) {
        timedOperand(lastOfBlock, start);
        lastOfBlock = end - 1;
    }

    @Override
    public void access(int index, long address, int bytes, int elementBytes, boolean stores) {
        timedOperand(index, address);
    }

    @Override
    public void configured(int index, int vl, int vtype) {
        timedOperand(index, (long) vtype << Integer.SIZE | vl);
    }

    @Override
    public void timedOperand(int index, long value) {
        events.add(index).add(value);
    }
}
