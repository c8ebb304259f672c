package org.riscv.intrinsics.tools.lab.check;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.lab.harness.Routine;

/**
 * Something that a kernel did wrong in one call.
 *
 * @param routine the routine that was running
 * @param index the guilty instruction in that routine, or -1 if it is not known
 * @param difference what a wrong result should have been
 */
record Fault(
        FaultKind kind,
        String message,
        Routine routine,
        int index,
        @Nullable Difference difference) {
    Fault(FaultKind kind, String message, Routine routine, int index) {
        this(kind, message, routine, index, null);
    }

    Fault(FaultKind kind, String message, Routine routine) {
        this(kind, message, routine, -1);
    }
}
