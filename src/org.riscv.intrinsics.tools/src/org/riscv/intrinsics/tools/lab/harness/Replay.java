package org.riscv.intrinsics.tools.lab.harness;

import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Format;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Implicit;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.VectorGroup;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Turns the log of a traced routine back into what the routine did. */
public final class Replay {
    /**
     * Hears of events in their order. An {@code index} is an instruction's, in the routine's
     * binary.
     */
    public interface Listener {
        /** The instructions from {@code start} up to {@code end} run next. */
        default void block(int start, int end) {}

        /**
         * Adjacent elements of {@code elementBytes} each, and at least one, are read or written.
         */
        default void access(int index, long address, int bytes, int elementBytes, boolean stores) {}

        default void configured(int index, int vl, int vtype) {}
    }

    private final Probes probes;
    private final ByteBuffer log;
    private final Listener listener;
    private int vl;
    private VType type = VType.ofSizes(0);

    Replay(Probes probes, ByteBuffer log, Listener listener) {
        this.probes = probes;
        this.log = log.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        this.listener = listener;
    }

    void run() {
        while (log.hasRemaining()) {
            Probes.Block block = probes.block((int) log.getLong());
            listener.block(block.start(), block.end());
            block.sites().forEach(this::replay);
        }
    }

    private void replay(Probes.Site site) {
        Insn insn = site.insn();
        if (Implicit.VL.isWrittenBy(insn)) {
            int vtype =
                    insn.op() == Op.VSETVL
                            ? (int) log.getLong()
                            : ((VType) insn.operand(Field.VTYPE)).encoding();
            type = VType.ofSizes(vtype);
            vl = (int) log.getLong();
            listener.configured(site.index(), vl, vtype);
        } else if (insn.has(Field.VD)) {
            elements(site);
        } else {
            int offset = insn.operands().get(1) instanceof Imm imm ? imm.value() : 0;
            access(site, log.getLong() + offset, insn.op().accessBytes(), insn.op().accessBytes());
        }
    }

    private void elements(Probes.Site site) {
        Insn insn = site.insn();
        boolean indexed = insn.op().format() == Format.V_INDEXED;
        boolean strided = insn.op().format() == Format.V_STRIDED;
        VectorGroup data = VectorGroup.of(insn, Field.VD, type);
        int elementBytes = Math.ceilDiv(data.elementBits(), Byte.SIZE);
        int segmentBytes = elementBytes * data.fields();
        long base = log.getLong();
        if (!indexed && !strided && !insn.masked()) {
            access(site, base, data.bytes(vl, probes.vlenb()) * data.fields(), elementBytes);
            return;
        }
        long stride = strided ? log.getLong() : segmentBytes;
        int mask = skip(insn.masked() ? probes.vlenb() : 0);
        int indexes = skip(indexed ? vl * Long.BYTES : 0);
        int width = insn.op().accessBytes();
        for (int i = 0; i < vl; i++) {
            if (!insn.masked() || (log.get(mask + i / Byte.SIZE) >> (i % Byte.SIZE) & 1) != 0) {
                long offset = indexed ? unsigned(indexes + i * width, width) : i * stride;
                access(site, base + offset, segmentBytes, elementBytes);
            }
        }
    }

    private long unsigned(int position, int width) {
        return log.getLong(position) & (-1L >>> (Long.SIZE - Byte.SIZE * width));
    }

    private int skip(int bytes) {
        int start = log.position();
        log.position(start + bytes);
        return start;
    }

    private void access(Probes.Site site, long address, int bytes, int elementBytes) {
        if (bytes > 0) {
            boolean stores = Implicit.MEMORY.isWrittenBy(site.insn());
            listener.access(site.index(), address, bytes, elementBytes, stores);
        }
    }
}
