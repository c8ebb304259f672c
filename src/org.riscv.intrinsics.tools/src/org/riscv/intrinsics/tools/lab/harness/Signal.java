package org.riscv.intrinsics.tools.lab.harness;

import java.util.Arrays;

/** The ways in which a routine can be stopped. */
public enum Signal {
    ILLEGAL_INSTRUCTION(4),
    BREAKPOINT(5),
    BUS_ERROR(7),
    SEGMENTATION_FAULT(11),
    OUT_OF_TIME(26);

    private final int number;

    Signal(int number) {
        this.number = number;
    }

    int number() {
        return number;
    }

    static Signal numbered(long number) {
        return Arrays.stream(values()).filter(one -> one.number == number).findAny().orElseThrow();
    }
}
