package org.riscv.intrinsics.api;

import java.util.zip.Adler32;

/** A short program that reaches one intrinsic. */
public final class OneChecksum {
    private OneChecksum() {}

    public static void main(String[] args) {
        System.out.println(value());
    }

    public static long value() {
        Adler32 sum = new Adler32();
        sum.update(new byte[1000]);
        return sum.getValue();
    }
}
