package org.riscv.intrinsics.algorithm.crc;

import org.riscv.intrinsics.asm.XReg;

/**
 * A way to take a few bytes at a time into the CRC register, whose upper half stays zero. It has
 * its constants in registers, and serves for as long as they are held.
 */
sealed interface CrcSteps permits TableSteps, ClmulSteps {
    /** Takes in the 1, 4 or 8 bytes of {@code value}, which is zero-extended, and overwrites it. */
    void absorb(XReg value, int bytes);
}
