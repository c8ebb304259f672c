package org.riscv.intrinsics.lab;

/** What the data of a case is made of, and with it the state where that has extremes. */
public enum Fill {
    RANDOM,
    /** Zero bytes, and the least state. */
    ZEROS,
    /** 0xff bytes, and the greatest state. */
    ONES,
    /** 0xff bytes, and state that is special to the algorithm, such as a multiplier of 2. */
    SPECIAL
}
