package org.riscv.intrinsics.cpu;

import java.util.List;

/**
 * How a core runs a {@link Kind}.
 *
 * @param latency from the issue of a step to that of one which needs its result
 * @param late how many cycles after its issue it can still take an operand, other than an address.
 *     If one is late, so is the result.
 */
public record Rule(int latency, int late, List<Claim> claims) {
    /**
     * The cycles for which an instruction holds one unit.
     *
     * @param unit its place among the core's units
     * @param cycles one number, or one for each LMUL from 1/2 to 8
     */
    public record Claim(int unit, double[] cycles) {
        static final int LMULS = 5;

        /** One number holds for each register, and in part for a part of one. */
        public double at(int eighths) {
            if (cycles.length == 1) {
                return cycles[0] * eighths / 8;
            }
            int log2 = Integer.SIZE - Integer.numberOfLeadingZeros(eighths - 1);
            return cycles[Math.clamp(log2 - 2, 0, LMULS - 1)];
        }
    }
}
