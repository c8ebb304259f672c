package org.riscv.intrinsics.asm;

/** A place in the code. Labels are compared by identity; the name is for listings. */
public final class Label implements Operand {
    private final String name;

    Label(String name) {
        this.name = name;
    }

    /** The name, which is unique among the labels of one assembler. */
    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }
}
