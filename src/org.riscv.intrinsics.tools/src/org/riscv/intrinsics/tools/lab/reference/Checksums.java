package org.riscv.intrinsics.tools.lab.reference;

/** CRCs and Adler-32, straight from their definitions. */
public final class Checksums {
    private static final int[] IEEE = remainders(0x04c11db7);
    private static final int[] CASTAGNOLI = remainders(0x1edc6f41);

    /** The prime that Adler-32 counts modulo. */
    public static final int ADLER_MODULUS = 65521;

    private Checksums() {}

    /** As zlib's, which inverts the register before and after. */
    public static int crc32(int crc, byte[] data) {
        return ~divide(IEEE, ~crc, data);
    }

    /** The bare register. */
    public static int crc32c(int crc, byte[] data) {
        return divide(CASTAGNOLI, crc, data);
    }

    public static int adler32(int adler, byte[] data) {
        int sum = adler & 0xffff;
        int sumOfSums = adler >>> 16;
        for (byte value : data) {
            sum = (sum + (value & 0xff)) % ADLER_MODULUS;
            sumOfSums = (sumOfSums + sum) % ADLER_MODULUS;
        }
        return sumOfSums << 16 | sum;
    }

    private static int divide(int[] remainders, int start, byte[] data) {
        int register = start;
        for (byte value : data) {
            register = register >>> 8 ^ remainders[(register ^ value) & 0xff];
        }
        return register;
    }

    private static int[] remainders(int polynomial) {
        int[] table = new int[256];
        for (int value = 0; value < table.length; value++) {
            int register = value;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                register = register >>> 1 ^ (register & 1) * Integer.reverse(polynomial);
            }
            table[value] = register;
        }
        return table;
    }
}
