package org.riscv.intrinsics.asm;

import org.jspecify.annotations.Nullable;

/** One line of a program. */
public sealed interface Item permits Insn, Item.Bind, Item.Comment, Item.LoadAddress {
    /** Places a label. */
    record Bind(Label label) implements Item {}

    /** The author's words on the lines that follow. */
    record Comment(String text) implements Item {}

    /** Loads the address of a table, in whichever way the code is linked. */
    record LoadAddress(XReg register, Table table, @Nullable StackTraceElement origin)
            implements Item {}
}
