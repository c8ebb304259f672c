package org.riscv.intrinsics.algorithm.crc;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;

/**
 * Steps with Zbc, by Montgomery's reduction: adding {@code (w / P mod z^64) * P} to a word w clears
 * it, and what that leaves above the word is {@code w / z^64 mod P}.
 */
final class ClmulSteps implements CrcSteps {
    private final Assembler asm;
    private final XReg crc;
    private final Table constants;

    ClmulSteps(Assembler asm, Crc kind, XReg crc) {
        this.asm = asm;
        this.crc = crc;
        constants =
                Table.ofLongs(kind.prefix() + "_montgomery", kind.inverse(1)[0], kind.modulus());
    }

    @Override
    public Step prepare() {
        XReg inverse = asm.pool().x("inverse");
        XReg modulus = asm.pool().x("modulus");
        asm.la(modulus, constants);
        asm.ld(inverse, modulus, 0);
        asm.ld(modulus, modulus, Long.BYTES);
        return new Reduction(inverse, modulus);
    }

    private final class Reduction implements Step {
        private final XReg inverse;
        private final XReg modulus;

        Reduction(XReg inverse, XReg modulus) {
            this.inverse = inverse;
            this.modulus = modulus;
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
}
