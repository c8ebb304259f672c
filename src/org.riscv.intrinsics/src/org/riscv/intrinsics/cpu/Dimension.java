package org.riscv.intrinsics.cpu;

import java.util.Locale;

/** The numbers of a core that belong to no kind of instruction. Times are in cycles. */
public enum Dimension {
    /** Instructions dispatched in a cycle. */
    WIDTH(1),
    /** Instructions between dispatch and retirement, or 0 for a core that issues in order. */
    WINDOW(0),
    /** Scalar instructions that can wait to issue. */
    QUEUE(0),
    /** The aligned bytes that are fetched in a cycle. */
    FETCH(2),
    /** What a taken branch costs the fetch, when it is predicted. */
    TAKEN(0),
    /** From a mispredicted branch to the dispatch of what follows it. */
    MISPREDICT(0),
    /** The earlier branches by which one is predicted. */
    HISTORY(0),
    /** The most bytes that a forward branch can skip with no prediction. */
    PREDICATED(0),
    /** What a misaligned scalar access adds. */
    MISALIGNED(0),
    /** What a loaded value takes longer to serve as an address, on a core that issues in order. */
    CHASE(0),
    /** From a store to the first load that can have its bytes. */
    FORWARD(0),
    /** The bits of a vector register, or 0. */
    VLEN(0),
    /** Steps of vector instructions that can wait to issue. */
    VECTOR_QUEUE(0),
    /**
     * How long after its old value is ready a vector register can be a destination; 0 if at any
     * time.
     */
    VECTOR_REUSE(0);

    final int least;

    Dimension(int least) {
        this.least = least;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
