package org.riscv.intrinsics.algorithm.crc;

import org.riscv.intrinsics.asm.XReg;

/** A way to take a few bytes at a time into the CRC register, whose upper half stays zero. */
sealed interface CrcSteps permits TableSteps, ClmulSteps {
    /** Loads the constants into registers from the current scope of the pool. */
    Step prepare();

    /** Emits steps, for as long as the registers of its constants are held. */
    interface Step {
        /**
         * Takes in the 1, 4 or 8 bytes of {@code value}, which is zero-extended, and overwrites it.
         */
        void absorb(XReg value, int bytes);
    }
}
