package org.riscv.intrinsics.algorithm.crc;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/**
 * The two CRCs, and the arithmetic that their constants come from.
 *
 * <p>Both take the lowest bit of the first byte first. So this package reads bit {@code i} of a
 * register, or of little-endian memory, as the coefficient of z^i, where z stands for 1/x. With P
 * for the {@linkplain #modulus generator polynomial in z}, a message M of n bits turns the CRC
 * register into {@code (crc + M) / z^n mod P}, and no bits need reversing.
 */
public enum Crc {
    /** The CRC of zlib and Ethernet. */
    CRC32("crc32", Crc32.UPDATE, 0x04C11DB7),

    /** Castagnoli's. */
    CRC32C("crc32c", Crc32c.UPDATE, 0x1EDC6F41);

    /** How the names of its kernels and tables start. */
    final String prefix;

    final Contract contract;

    /** P, which has 33 bits. */
    final long modulus;

    Crc(String prefix, Contract contract, int generatorBelowX32) {
        this.prefix = prefix;
        this.contract = contract;
        this.modulus = Integer.toUnsignedLong(Integer.reverse(generatorBelowX32)) << 1 | 1;
    }

    List<Kernel> kernels() {
        return List.of(
                new CrcKernel(this, "zvbc", CrcZvbc.MAX_VLEN, Extension.V, Extension.ZVBC),
                new CrcKernel(this, "zbc", Cpu.MAX_VLEN, Extension.ZBC),
                new CrcKernel(this, "v", CrcVector.MAX_VLEN, Extension.V),
                new CrcKernel(this, "scalar", Cpu.MAX_VLEN));
    }

    /**
     * Exponents e, rising and from 64 up, for which P divides {@code 1 + sum(z^e)}. Such multiples
     * with few terms and a low degree are known from searches of the codes' weights.
     */
    int[] sparseMultiple() {
        return this == CRC32 ? new int[] {145, 183, 211, 300} : new int[] {65, 155, 170, 195, 209};
    }

    /** {@code value / z^bits mod P}. */
    long divide(long value, int bits) {
        long rest = value;
        for (int i = 0; i < bits; i++) {
            rest = (rest ^ (-(rest & 1) & modulus)) >>> 1;
        }
        return rest;
    }

    /** {@code z^exponent mod P}. */
    long power(int exponent) {
        long power = 1;
        for (int i = 0; i < exponent; i++) {
            power = power << 1 ^ (-(power >>> 31) & modulus);
        }
        return power;
    }

    /** The factor that moves a word this many bytes further on in a message, and keeps the CRC. */
    long foldFactor(int bytes) {
        return divide(1, bytes * Byte.SIZE);
    }

    /** The first words of the power series 1/P. */
    long[] inverse(int words) {
        long[] series = new long[words];
        long rest = 1;
        for (int i = 0; i < words * Long.SIZE; i++) {
            series[i / Long.SIZE] |= (rest & 1) << (i % Long.SIZE);
            rest = (rest ^ (-(rest & 1) & modulus)) >>> 1;
        }
        return series;
    }

    /** Tables one after another: entry {@code b} of table {@code t} is {@code b / z^(8t + 8)}. */
    public int[] byteTables(int count) {
        int size = 1 << Byte.SIZE;
        int[] tables = new int[count * size];
        for (int i = 0; i < size; i++) {
            tables[i] = (int) divide(i, Byte.SIZE);
        }
        for (int i = size; i < tables.length; i++) {
            int previous = tables[i - size];
            tables[i] = tables[previous & (size - 1)] ^ previous >>> Byte.SIZE;
        }
        return tables;
    }
}
