package org.riscv.intrinsics.asm;

import java.util.Locale;

/** How many vector registers make a group. */
public enum Lmul {
    MF8,
    MF4,
    MF2,
    M1,
    M2,
    M4,
    M8;

    /** The group of 1, 2, 4 or 8 registers. */
    public static Lmul of(int registers) {
        return ofEighths(8 * registers);
    }

    /** The group of this many eighths of a register. */
    public static Lmul ofEighths(int eighths) {
        if (Integer.bitCount(eighths) != 1 || eighths < 1 || eighths > M8.eighths()) {
            throw new AssemblyException("no LMUL is " + eighths + "/8");
        }
        return values()[Integer.numberOfTrailingZeros(eighths)];
    }

    public int eighths() {
        return 1 << ordinal();
    }

    /** The registers that a group occupies. */
    public int registers() {
        return Math.max(eighths() / 8, 1);
    }

    int encoding() {
        return (ordinal() - M1.ordinal()) & 7;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
