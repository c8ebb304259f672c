package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.hotspot.JdkField;

import java.util.List;

/**
 * Where one parameter of a stub comes from, among the arguments of the JDK's method. They are
 * numbered from 0, and a receiver is the first.
 *
 * @param offset the argument that holds an offset, for the kinds that have one
 * @param path the fields that lead from the argument to the value
 */
record Source(Kind kind, int argument, int offset, List<JdkField> path) {
    private static final int NONE = -1;

    /** What the argument is. */
    enum Kind {
        /** A sum, which the stub's result replaces. */
        SUM("I"),
        /** A length in bytes. */
        BYTES("I"),
        /** A length in bytes, of which only the whole blocks count. */
        WHOLE_BLOCKS("I"),
        /** A length in blocks. */
        BLOCKS("I"),
        /** The end of the range that starts at the offset. */
        END("I"),
        /** A {@code byte[]}, from the offset on. */
        RANGE("LI"),
        /** Memory outside the heap, from the offset on. */
        ADDRESS("JI"),
        /** A whole array. Of an array of arrays, it is the first. */
        STATE("L"),
        /** An {@code int} field, which the stub reads and writes through a pointer. */
        CELL("L"),
        /** Nothing, for a parameter that our stub ignores. */
        UNUSED("");

        private final String passedAs;

        Kind(String passedAs) {
            this.passedAs = passedAs;
        }

        /** The parameters of a native method that carry it: I an int, J a long, L an array. */
        String passedAs() {
            return passedAs;
        }

        boolean isLength() {
            return this == BYTES || this == WHOLE_BLOCKS || this == BLOCKS || this == END;
        }
    }

    static Source sum(int argument) {
        return new Source(Kind.SUM, argument, NONE, List.of());
    }

    static Source bytes(int argument) {
        return new Source(Kind.BYTES, argument, NONE, List.of());
    }

    static Source wholeBlocks(int argument) {
        return new Source(Kind.WHOLE_BLOCKS, argument, NONE, List.of());
    }

    static Source blocks(int argument) {
        return new Source(Kind.BLOCKS, argument, NONE, List.of());
    }

    static Source end(int argument, int offset) {
        return new Source(Kind.END, argument, offset, List.of());
    }

    static Source range(int array, int offset) {
        return new Source(Kind.RANGE, array, offset, List.of());
    }

    static Source address(int base, int offset) {
        return new Source(Kind.ADDRESS, base, offset, List.of());
    }

    static Source state(int argument, JdkField... path) {
        return new Source(Kind.STATE, argument, NONE, List.of(path));
    }

    /** The forward schedule of the AES inside a mode. Any other cipher is left to the JDK. */
    static Source modeKey(int mode) {
        return state(mode, JdkField.MODE_CIPHER, JdkField.AES_SCHEDULES);
    }

    static Source cell(int argument, JdkField field) {
        return new Source(Kind.CELL, argument, NONE, List.of(field));
    }

    static Source unused() {
        return new Source(Kind.UNUSED, NONE, NONE, List.of());
    }
}
