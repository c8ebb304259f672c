package org.riscv.intrinsics.asm;

/** An immediate operand. Its field checks the range. */
public record Imm(int value) implements Operand {
    /** Whether {@code value} fits the 12 signed bits of {@code addi}, loads and stores. */
    public static boolean fits12(long value) {
        return value >= -2048 && value < 2048;
    }

    @Override
    public String toString() {
        return Integer.toString(value);
    }
}
