package org.riscv.intrinsics.asm;

import java.util.Locale;

/** How many vector registers make a group. */
public enum Lmul {
    MF8(-3),
    MF4(-2),
    MF2(-1),
    M1(0),
    M2(1),
    M4(2),
    M8(3);

    private final int log2;

    Lmul(int log2) {
        this.log2 = log2;
    }

    /** The group of 1, 2, 4 or 8 registers. */
    public static Lmul of(int registers) {
        return ofEighths(8 * registers);
    }

    /** The group of this many eighths of a register. */
    public static Lmul ofEighths(int eighths) {
        for (Lmul lmul : values()) {
            if (lmul.eighths() == eighths) {
                return lmul;
            }
        }
        throw new AssemblyException("no LMUL is " + eighths + "/8");
    }

    public int eighths() {
        return 1 << (log2 + 3);
    }

    /** The registers that a group occupies. */
    public int registers() {
        return 1 << Math.max(log2, 0);
    }

    int encoding() {
        return log2 & 7;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
