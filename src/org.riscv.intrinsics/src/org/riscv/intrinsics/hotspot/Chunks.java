package org.riscv.intrinsics.hotspot;

import org.riscv.intrinsics.binding.Binding;

/** A kernel never polls for a safepoint, so long input reaches it in chunks with polls between. */
public final class Chunks {
    /**
     * The most that a kernel gets at once. That is a few milliseconds for the slowest, and too much
     * for the fastest to notice the cut. It is a multiple of every kernel's block, and above the
     * 102,400 bytes at which the JDK cuts the input of some ciphers itself.
     */
    public static final int BYTES = 128 * 1024;

    /** The most {@linkplain Binding#work steps} of a call that can't be cut, and has no poll. */
    public static final int MOST_STEPS = 1 << 20;

    private Chunks() {}
}
