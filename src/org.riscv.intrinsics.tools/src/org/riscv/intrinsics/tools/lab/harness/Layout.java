package org.riscv.intrinsics.tools.lab.harness;

import org.riscv.intrinsics.asm.Table;

/** Where a harness program keeps what. Between any two parts lies memory that faults. */
public final class Layout {
    /** The bytes of one area, which holds one buffer. */
    public static final int AREA_BYTES = 32 << 20;

    /** How many areas there are. */
    public static final int AREAS = 16;

    /** Memory for a {@link Hosted} kernel, which starts with the addresses of what it calls. */
    public static final long HOSTED = 0x20_1234_0000L - (1 << 24);

    public static final int HOSTED_BYTES = 1 << 22;

    /** The largest page of any host, which QEMU's protection goes by. */
    static final int PAGE = 1 << 16;

    /** Above 2^32, so that a pointer cut to 32 bits faults, and within Sv39. */
    static final long MONITOR = 0x20_1234_0000L;

    static final long SIGNAL_STACK = MONITOR + 2 * PAGE;
    static final long VECTOR_JUNK = MONITOR + 4 * PAGE;
    static final long SCRIPT = MONITOR + (1L << 31);
    static final long OUTPUT = MONITOR + (1L << 32);
    static final int OUTPUT_BYTES = 1 << 30;

    private static final int ROUTINE_BYTES = 1 << 25;
    private static final int TABLE_BYTES = 1 << 18;

    private Layout() {}

    /** The start of an area. */
    public static long area(int index) {
        return MONITOR + (1L << 29) + 2L * AREA_BYTES * index;
    }

    static long code(int routine) {
        return MONITOR + (routine + 1L) * ROUTINE_BYTES;
    }

    static long table(int routine, int index) {
        return code(routine) + ROUTINE_BYTES / 2 + (long) index * TABLE_BYTES + Table.ALIGNMENT;
    }
}
