package org.riscv.intrinsics.tools.lab.check;

/**
 * Which cases to draw.
 *
 * @param isLong whether there are several times as many, and input of megabytes
 */
public record Effort(long seed, boolean isLong) {
    public static final long USUAL_SEED = 1;
}
