package org.riscv.intrinsics.kernel;

/**
 * Which of the JDK's two AES key schedules a kernel reads. Each {@code int} is a big-endian column.
 */
public enum KeySchedule {
    /** {@code sessionK[0]}: FIPS 197's expanded key. It is all that C2 passes on riscv64. */
    FORWARD,

    /**
     * {@code sessionK[1]}, for the equivalent inverse cipher: the round keys in the order of use,
     * the inner ones through InvMixColumns, and then rotated so that the first is at word 4 and the
     * last at word 0.
     */
    INVERSE
}
