package org.riscv.intrinsics.tools.lab.check;

import java.util.Locale;

/** The kinds of fault that the checker tells apart. */
public enum FaultKind {
    REFUSED_CODE,
    WRONG_BINDING,
    WRONG_SCHEDULE,
    WRONG_RESULT,
    OUT_OF_BOUNDS,
    CLOBBERED_REGISTER,
    MISALIGNED_ACCESS,
    ILLEGAL_INSTRUCTION,
    HANG,
    RACY_LOAD,
    NOT_CONSTANT_TIME,
    SECRET_LEFT_BEHIND;

    /** Its name in reports. */
    public String words() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
