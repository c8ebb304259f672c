package org.riscv.intrinsics.kernel;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;

/** The order of the bytes in vector elements. */
public final class VectorBytes {
    private VectorBytes() {}

    /**
     * Reverses the bytes of each element, with Zvbb or by swapping ever smaller halves.
     *
     * @param width the element width that is selected
     * @param spare a group that may be overwritten
     */
    public static void reverse(Assembler asm, VReg group, Sew width, VReg spare) {
        if (asm.has(Extension.ZVBB)) {
            asm.vrev8(group, group);
            return;
        }
        XReg constant = asm.constant("constant", width.bits() / 2);
        asm.vsrl(spare, group, constant);
        asm.vsll(group, group, constant);
        asm.vor(group, group, spare);
        for (int half = width.bits() / 4; half >= Byte.SIZE; half /= 2) {
            long lowHalves = Long.divideUnsigned(-1L, (1L << half) + 1);
            asm.li(constant, lowHalves >>> (Long.SIZE - width.bits()));
            asm.vsrl(spare, group, half);
            asm.vand(spare, spare, constant);
            asm.vand(group, group, constant);
            asm.vsll(group, group, half);
            asm.vor(group, group, spare);
        }
        asm.pool().free(constant);
    }
}
