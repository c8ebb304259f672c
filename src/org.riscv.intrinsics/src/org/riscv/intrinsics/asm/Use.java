package org.riscv.intrinsics.asm;

import org.jspecify.annotations.Nullable;

/** Something that an instruction reads or writes: see {@link Insn#reads(VType)}. */
public sealed interface Use permits Use.Scalar, VectorGroup, Implicit {
    /** An integer register other than zero. */
    record Scalar(Field field, XReg register) implements Use {}

    /** The field that names it, if it is a register. */
    default @Nullable Field field() {
        return null;
    }
}
