package org.riscv.intrinsics.asm;

import org.jspecify.annotations.Nullable;

/** One line of a program. */
public sealed interface Item permits Insn, Item.Bind, Item.Comment, Item.LoadAddress {
    /** Where it was emitted, if the assembler keeps origins. */
    @Nullable Origin origin();

    /** Places a label. */
    record Bind(Label label, @Nullable Origin origin) implements Item {}

    /** The author's words on the lines that follow. */
    record Comment(String text, @Nullable Origin origin) implements Item {}

    /** Loads the address of a table, in whichever way the code is linked. */
    record LoadAddress(XReg register, Table table, @Nullable Origin origin) implements Item {}
}
