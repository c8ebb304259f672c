package org.riscv.intrinsics.tools.lab.harness;

import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.VType;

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
    private int vtype;

    Replay(Probes probes, ByteBuffer log, Listener listener) {
        this.probes = probes;
        this.log = log.duplicate().order(ByteOrder.LITTLE_ENDIAN);
        this.listener = listener;
    }

    void run() {
        while (log.hasRemaining()) {
            Probes.Block block = probes.block((int) log.getLong());
            listener.block(block.start(), block.end());
            for (Site site : block.sites()) {
                replay(site);
            }
        }
    }

    private void replay(Site site) {
        switch (site.kind()) {
            case SCALAR -> access(site, log.getLong() + site.offset(), site.width(), site.width());
            case WHOLE_REGISTERS ->
                    access(site, log.getLong(), site.fields() * probes.vlenb(), site.width());
            case MASK -> access(site, log.getLong(), Math.ceilDiv(vl, Byte.SIZE), 1);
            case UNIT_STRIDE, STRIDED, INDEXED -> elements(site);
            case VSET -> {
                Insn insn = site.insn();
                vtype =
                        insn.op() == Op.VSETVL
                                ? (int) log.getLong()
                                : ((VType) insn.operand(Field.VTYPE)).encoding();
                vl = (int) log.getLong();
                listener.configured(site.index(), vl, vtype);
            }
        }
    }

    private void elements(Site site) {
        boolean indexed = site.kind() == Site.Kind.INDEXED;
        boolean masked = site.insn().masked();
        int elementBytes = indexed ? 1 << (vtype >> 3 & 7) : site.width();
        int segmentBytes = elementBytes * site.fields();
        long base = log.getLong();
        if (site.kind() == Site.Kind.UNIT_STRIDE && !masked) {
            access(site, base, vl * segmentBytes, elementBytes);
            return;
        }
        long stride = site.kind() == Site.Kind.STRIDED ? log.getLong() : segmentBytes;
        int mask = skip(masked ? probes.vlenb() : 0);
        int indexes = skip(indexed ? vl * Long.BYTES : 0);
        for (int i = 0; i < vl; i++) {
            if (!masked || (log.get(mask + i / Byte.SIZE) >> (i % Byte.SIZE) & 1) != 0) {
                long offset =
                        indexed ? unsigned(indexes + i * site.width(), site.width()) : i * stride;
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

    private void access(Site site, long address, int bytes, int elementBytes) {
        if (bytes > 0) {
            listener.access(site.index(), address, bytes, elementBytes, site.stores());
        }
    }
}
