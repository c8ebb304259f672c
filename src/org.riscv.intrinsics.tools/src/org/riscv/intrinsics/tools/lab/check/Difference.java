package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.tools.lab.call.Buffer;

import java.util.Arrays;
import java.util.HexFormat;

/**
 * Some bytes as they should be, and as they are, in hexadecimal.
 *
 * @param place what they are, such as {@code out[16]}
 * @param address where the first wrong one lies in the harness, or 0 if it is a register's
 */
public record Difference(String place, String expected, String actual, long address) {
    private static final int ROW_BYTES = 16;
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ");

    /** The row of a buffer in which they first differ. */
    static Difference of(Buffer buffer, byte[] expected, byte[] actual) {
        int first = Arrays.mismatch(expected, actual);
        int from = first & -ROW_BYTES;
        int to = Math.min(from + ROW_BYTES, expected.length);
        return new Difference(
                buffer.name() + "[" + from + "]",
                HEX.formatHex(expected, from, to),
                HEX.formatHex(actual, from, to),
                buffer.address() + first);
    }

    static Difference ofResult(long expected, long actual) {
        return new Difference("the result", HEX.toHexDigits(expected), HEX.toHexDigits(actual), 0);
    }

    /** What goes under them, to point at the first byte that differs. */
    public String marker() {
        int digit = Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
        return " ".repeat(digit - digit % (address == 0 ? 2 : 3)) + "^^";
    }
}
