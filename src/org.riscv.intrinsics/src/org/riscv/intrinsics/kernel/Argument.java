package org.riscv.intrinsics.kernel;

/** An argument of a kernel. Argument {@code i} arrives in register a{@code i}. */
public record Argument(String name, Kind kind) {
    /** What the register holds. */
    public enum Kind {
        /** 32 bits; the register's upper half is junk. */
        INT,
        /** An address that is only read through. */
        INPUT,
        /** An address that may be written through. */
        OUTPUT
    }

    static Argument integer(String name) {
        return new Argument(name, Kind.INT);
    }

    static Argument input(String name) {
        return new Argument(name, Kind.INPUT);
    }

    static Argument output(String name) {
        return new Argument(name, Kind.OUTPUT);
    }
}
