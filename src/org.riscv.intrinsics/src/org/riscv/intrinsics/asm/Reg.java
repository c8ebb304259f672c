package org.riscv.intrinsics.asm;

/** An integer or a vector register, and a name for what it holds. */
public sealed interface Reg extends Operand permits XReg, VReg {
    int number();

    String name();

    /** Whether it has a name of its own, as registers from a pool do. */
    default boolean isNamed() {
        return !name().equals(toString());
    }
}
