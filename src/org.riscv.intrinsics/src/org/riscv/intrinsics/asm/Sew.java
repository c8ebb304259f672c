package org.riscv.intrinsics.asm;

/** The width of a vector element. */
public enum Sew {
    E8(0),
    E16(1),
    E32(2),
    E64(3);

    private final int encoding;

    Sew(int encoding) {
        this.encoding = encoding;
    }

    public int bits() {
        return 8 << encoding;
    }

    int encoding() {
        return encoding;
    }

    @Override
    public String toString() {
        return "e" + bits();
    }
}
