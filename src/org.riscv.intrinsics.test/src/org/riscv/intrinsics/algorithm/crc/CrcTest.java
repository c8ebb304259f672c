package org.riscv.intrinsics.algorithm.crc;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Test;
import org.junit.runner.RunWith;
import org.junit.runners.Parameterized;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

/** Each constant is held to what it is for, with the JDK's checksums as the judge. */
@RunWith(Parameterized.class)
public class CrcTest {
    private final Crc kind;
    private final Random random = new Random(1);

    public CrcTest(Crc kind) {
        this.kind = kind;
    }

    @Parameterized.Parameters(name = "{0}")
    public static List<Crc> kinds() {
        return List.of(Crc.values());
    }

    @Test
    public void dividingAWordGivesItsCrc() {
        for (int i = 0; i < 100; i++) {
            long word = random.nextLong();
            assertEquals(crcOf(shifted(word, 0), Long.BYTES), kind.divide(word, Long.SIZE));
        }
    }

    @Test
    public void tablesGiveTheCrcOfAByteBeforeZeros() {
        int[] tables = kind.byteTables(4);
        assertEquals(4 * 256, tables.length);
        for (int i = 0; i < tables.length; i++) {
            assertEquals(
                    crcOf(shifted(i % 256, 0), i / 256 + 1), Integer.toUnsignedLong(tables[i]));
        }
    }

    @Test
    public void theSparseMultipleHasNoCrc() {
        BigInteger multiple = BigInteger.ONE;
        for (int exponent : kind.sparseMultiple()) {
            assertTrue("a word must land past itself", exponent > Long.SIZE);
            assertTrue("terms must rise", exponent >= multiple.bitLength());
            assertTrue("a word must straddle two", exponent % Long.SIZE != 0);
            multiple = multiple.setBit(exponent);
        }
        assertEquals(0, crcOf(multiple, 64));
    }

    @Test
    public void foldingKeepsTheCrc() {
        for (int bytes : new int[] {8, 24, 32, 256}) {
            long word = random.nextLong();
            BigInteger folded = times(shifted(word, 8 * bytes), kind.foldFactor(bytes));
            assertEquals(crcOf(shifted(word, 0), bytes + 16), crcOf(folded, bytes + 16));
        }
    }

    @Test
    public void aPowerMovesAWordBack() {
        long word = random.nextLong();
        BigInteger moved = times(shifted(word, 0), kind.power(Long.SIZE));
        assertEquals(crcOf(shifted(word, Long.SIZE), 16), crcOf(moved, 16));
        assertEquals(0, kind.power(Long.SIZE) >>> Integer.SIZE);
    }

    @Test
    public void theInverseTimesTheModulusIsOne() {
        long[] words = kind.inverse(8);
        BigInteger series = BigInteger.ZERO;
        for (int i = 0; i < words.length; i++) {
            series = series.or(shifted(words[i], i * Long.SIZE));
        }
        BigInteger precision = BigInteger.ONE.shiftLeft(8 * Long.SIZE);
        assertEquals(BigInteger.ONE, times(series, kind.modulus).mod(precision));
    }

    /** The register after a message, from zero: what the message adds to the CRC of zeros. */
    private long crcOf(BigInteger message, int bytes) {
        byte[] buffer = new byte[bytes];
        long ofZeros = jdkCrc(buffer);
        for (int i = 0; i < bytes; i++) {
            buffer[i] = message.shiftRight(8 * i).byteValue();
        }
        return jdkCrc(buffer) ^ ofZeros;
    }

    private long jdkCrc(byte[] message) {
        Checksum checksum = kind == Crc.CRC32 ? new CRC32() : new CRC32C();
        checksum.update(message);
        return checksum.getValue();
    }

    private static BigInteger shifted(long word, int bits) {
        return new BigInteger(Long.toUnsignedString(word)).shiftLeft(bits);
    }

    private static BigInteger times(BigInteger polynomial, long factor) {
        BigInteger product = BigInteger.ZERO;
        for (int bit = 0; bit < Long.SIZE; bit++) {
            if ((factor >>> bit & 1) != 0) {
                product = product.xor(polynomial.shiftLeft(bit));
            }
        }
        return product;
    }
}
