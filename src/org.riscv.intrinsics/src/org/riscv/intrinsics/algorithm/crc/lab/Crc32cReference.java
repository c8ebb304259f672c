package org.riscv.intrinsics.algorithm.crc.lab;

import org.riscv.intrinsics.kernel.Contract;

/** The bare register of Castagnoli's polynomial. */
public final class Crc32cReference extends Crc32Reference {
    private static final int[] CASTAGNOLI = remainders(0x1edc6f41);

    public Crc32cReference(Contract contract) {
        super(contract);
    }

    @Override
    int update(int crc, byte[] data) {
        return divide(CASTAGNOLI, crc, data);
    }
}
