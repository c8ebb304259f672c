package org.riscv.intrinsics.tools.model;

import org.riscv.intrinsics.asm.Op;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.LongPredicate;

/**
 * Executed instructions, in order. A record is 16 little-endian bytes: the pc, the instruction, and
 * an {@code int}. After a {@code vset*} that is {@code vl << 8 | vtype}, and for a load or store
 * the low half of its base register.
 */
public final class Trace {
    private static final int RECORD_BYTES = 16;

    private final ByteBuffer records;

    /** Views the records from the buffer's position to its limit. */
    public Trace(ByteBuffer records) {
        this.records = records.slice().order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Gathers records. */
    public static final class Builder {
        private ByteBuffer records = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);

        /** Adds an instruction, and gives its place in the trace. */
        public int add(long pc, int instruction) {
            if (!records.hasRemaining()) {
                ByteBuffer larger = ByteBuffer.allocate(2 * records.capacity());
                records = larger.order(ByteOrder.LITTLE_ENDIAN).put(records.flip());
            }
            records.putLong(pc).putInt(instruction).putInt(0);
            return records.position() / RECORD_BYTES - 1;
        }

        public void configure(int at, int vl, int vtype) {
            records.putInt(at * RECORD_BYTES + 12, vl << Byte.SIZE | (vtype & 0xff));
        }

        public void base(int at, long register) {
            records.putInt(at * RECORD_BYTES + 12, (int) register);
        }

        public Trace build() {
            return new Trace(records.duplicate().flip());
        }
    }

    /** The same, less the instructions at some addresses. */
    public Trace without(LongPredicate dropped) {
        ByteBuffer kept = ByteBuffer.allocate(records.limit());
        for (int at = 0; at < size(); at++) {
            if (!dropped.test(pc(at))) {
                kept.put(records.slice(at * RECORD_BYTES, RECORD_BYTES));
            }
        }
        return new Trace(kept.flip());
    }

    public int size() {
        return records.limit() / RECORD_BYTES;
    }

    public long pc(int at) {
        return records.getLong(at * RECORD_BYTES);
    }

    /** The instruction word; a compressed one has zeros above it. */
    public int instruction(int at) {
        return records.getInt(at * RECORD_BYTES + Long.BYTES);
    }

    public boolean isVset(int at) {
        return (instruction(at) & 0x707f) == Op.VSETVLI.bits();
    }

    /** The vtype that a {@code vset*} left. */
    public int vtype(int at) {
        return records.getInt(at * RECORD_BYTES + 12) & 0xff;
    }

    /** The low half of the base register of a load or store. */
    public int base(int at) {
        return records.getInt(at * RECORD_BYTES + 12);
    }
}
