package org.riscv.intrinsics.algorithm.crc;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;

/**
 * Steps with Zbc, by Montgomery's reduction: adding {@code (w / P mod z^64) * P} to a word w clears
 * it, and what that leaves above the word is {@code w / z^64 mod P}.
 */
record ClmulSteps(Assembler asm, XReg crc, XReg inverse, XReg modulus) implements CrcSteps {
    static Table constants(Crc kind) {
        return Table.ofLongs(kind.prefix + "_montgomery", kind.inverse(1)[0], kind.modulus)
                .definedAs(
                        "1 / P modulo z^64, and P, the checksum's polynomial with its bits"
                                + " reflected.");
    }

    static CrcSteps load(Assembler asm, XReg crc, Table constants) {
        XReg inverse = asm.pool().x("inverse");
        XReg modulus = asm.pool().x("modulus");
        asm.la(modulus, constants);
        asm.ld(inverse, modulus, 0);
        asm.ld(modulus, modulus, Long.BYTES);
        return new ClmulSteps(asm, crc, inverse, modulus);
    }

    @Override
    public void absorb(XReg value, int bytes) {
        asm.xor(value, value, crc);
        if (bytes < Long.BYTES) {
            asm.slli(value, value, Long.SIZE - bytes * Byte.SIZE);
        }
        asm.clmul(value, value, inverse);
        if (bytes >= Integer.BYTES) {
            asm.clmulh(crc, value, modulus);
        } else {
            asm.clmulh(value, value, modulus);
            asm.srli(crc, crc, bytes * Byte.SIZE);
            asm.xor(crc, crc, value);
        }
    }
}
