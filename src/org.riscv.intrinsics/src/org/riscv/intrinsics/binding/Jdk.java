package org.riscv.intrinsics.binding;

import java.util.List;

/** The JDK's releases, by their feature numbers. */
public final class Jdk {
    public static final int OLDEST = 21;

    /** The one that mode {@code graal} and the tools run on. */
    public static final int USUAL = 25;

    /** Those whose source the bindings have been held against. */
    public static final List<Integer> KNOWN = List.of(OLDEST, USUAL, 26, 27, 28);

    public static final int RUNNING = Integer.getInteger("java.specification.version");

    private Jdk() {}

    public static boolean isKnown() {
        return KNOWN.contains(RUNNING);
    }
}
