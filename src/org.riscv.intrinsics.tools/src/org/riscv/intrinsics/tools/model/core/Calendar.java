package org.riscv.intrinsics.tools.model.core;

/** How many copies of a unit are taken in each cycle. It forgets the distant past. */
final class Calendar {
    private static final int CYCLES = 1 << 14;

    private final int copies;
    private final long[] dates = new long[CYCLES];
    private final byte[] taken = new byte[CYCLES];

    Calendar(int copies) {
        this.copies = copies;
    }

    /** The first cycle, from this one on, that starts a long enough gap. */
    long firstGap(long from, int cycles) {
        long start = from;
        for (long cycle = from; cycle < start + cycles; cycle++) {
            int slot = (int) (cycle % CYCLES);
            if (dates[slot] == cycle && taken[slot] == copies) {
                start = cycle + 1;
            }
        }
        return start;
    }

    void take(long start, int cycles) {
        for (long cycle = start; cycle < start + cycles; cycle++) {
            int slot = (int) (cycle % CYCLES);
            taken[slot] = (byte) (dates[slot] == cycle ? taken[slot] + 1 : 1);
            dates[slot] = cycle;
        }
    }
}
