package org.riscv.intrinsics.asm;

/** The width of a vector element. */
public enum Sew {
    E8,
    E16,
    E32,
    E64;

    public int bits() {
        return 8 << ordinal();
    }

    @Override
    public String toString() {
        return "e" + bits();
    }
}
