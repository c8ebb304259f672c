package org.riscv.intrinsics.tools.lab.call;

/** Memory that a kernel may read during a call, and perhaps write. */
public record Buffer(String name, long address, int length, boolean writable) {
    /** The name of the stack memory. */
    public static final String SCRATCH = "scratch";

    public long end() {
        return address + length;
    }

    public boolean holds(long start, int bytes) {
        return start >= address && start + bytes <= end();
    }

    long distanceTo(long other) {
        return Math.max(0, Math.max(address - other, other - end() + 1));
    }
}
