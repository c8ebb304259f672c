package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.tools.lab.harness.Routine;

/**
 * Something that a kernel did wrong in one call.
 *
 * @param routine the routine that was running
 * @param index the guilty instruction in that routine, or -1 if it is not known
 */
record Fault(FaultKind kind, String message, Routine routine, int index) {
    Fault(FaultKind kind, String message, Routine routine) {
        this(kind, message, routine, -1);
    }
}
