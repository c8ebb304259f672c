package org.riscv.intrinsics.algorithm.adler32;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.algorithm.adler32.Adler32.MODULUS;

import org.junit.Test;

public class Adler32SumsTest {
    private static final long LIMIT = 1L << Integer.SIZE;

    /** The quotient only rises, so it is right everywhere if it is right around each step. */
    @Test
    public void theReciprocalDividesEvery32BitNumber() {
        for (long multiple = MODULUS; multiple < LIMIT; multiple += MODULUS) {
            assertEquals(multiple / MODULUS - 1, quotient(multiple - 1));
            assertEquals(multiple / MODULUS, quotient(multiple));
        }
        assertEquals((LIMIT - 1) / MODULUS, quotient(LIMIT - 1));
    }

    @Test
    public void kernelsReduceBeforeTheSumsOutgrow32Bits() {
        assertTrue(largestB(Adler32Scalar.MAX_UNREDUCED_BYTES) < LIMIT);
        long run = Adler32Vector.MAX_RUN_BYTES;
        assertTrue(0xff * run * (run + 32) / 2 / 16 < LIMIT);
        long folded = 15 * (largestB((int) run) >> Short.SIZE) + 0xffff;
        long rest = Adler32Vector.MAX_UNREDUCED_BYTES;
        assertTrue(folded + rest * (MODULUS + 0xff * (run + rest)) < LIMIT);
    }

    private static long quotient(long dividend) {
        return dividend * Adler32Sums.RECIPROCAL >>> Adler32Sums.RECIPROCAL_SHIFT;
    }

    private static long largestB(int bytes) {
        long a = MODULUS - 1;
        long b = MODULUS - 1;
        for (int i = 0; i < bytes; i++) {
            a += 0xff;
            b += a;
        }
        return b;
    }
}
