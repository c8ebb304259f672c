package org.riscv.intrinsics.algorithm.bigint;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Unrolled;

/** How a number's limbs of 64 bits lie in memory. Limb 0 is the least significant. */
enum Limbs {
    /** In scratch memory, upwards from the pointer. */
    OWN(Long.BYTES),
    /**
     * As pairs of words in one of the JDK's arrays, downwards from a pointer past its last word.
     */
    JAVA(-Long.BYTES);

    private final int stride;

    Limbs(int stride) {
        this.stride = stride;
    }

    void advance(KernelAssembler asm, XReg pointer, int limbs) {
        asm.addi(pointer, pointer, limbs * stride);
    }

    XReg load(KernelAssembler asm, Region code, XReg rd, XReg pointer, int limb) {
        int offset = offset(limb);
        if (this == OWN || isSwappedWhole(asm)) {
            asm.ld(rd, pointer, offset);
            if (this == JAVA) {
                asm.rori(rd, rd, Integer.SIZE);
            }
            return rd;
        }
        XReg low = code.x("low");
        asm.lw(rd, pointer, offset);
        asm.lwu(low, pointer, offset + Integer.BYTES);
        asm.slli(rd, rd, Integer.SIZE);
        asm.or(rd, rd, low);
        return rd;
    }

    /** It may overwrite the value. */
    void store(KernelAssembler asm, XReg value, XReg pointer, int limb) {
        int offset = offset(limb);
        if (this == OWN || isSwappedWhole(asm)) {
            if (this == JAVA) {
                asm.rori(value, value, Integer.SIZE);
            }
            asm.sd(value, pointer, offset);
            return;
        }
        asm.sw(value, pointer, offset + Integer.BYTES);
        asm.srli(value, value, Integer.SIZE);
        asm.sw(value, pointer, offset);
    }

    /**
     * Copies limbs to the other layout. It uses up the count, and leaves each pointer after them.
     */
    void convert(KernelAssembler asm, XReg from, XReg to, XReg count) {
        Limbs other = this == OWN ? JAVA : OWN;
        for (Unrolled loop = new Unrolled(asm, count, 4, 1); loop.next(); ) {
            try (Region code = asm.scheduled()) {
                XReg[] values = new XReg[loop.width()];
                for (int i = 0; i < values.length; i++) {
                    values[i] = load(asm, code, code.x("limb"), from, i);
                }
                for (int i = 0; i < values.length; i++) {
                    other.store(asm, values[i], to, i);
                }
                advance(asm, from, values.length);
                other.advance(asm, to, values.length);
            }
        }
    }

    /** Turns the address of one of the JDK's arrays into that past so many of its words. */
    static void pastWords(KernelAssembler asm, XReg array, XReg words) {
        Integers.shiftAdd(asm, array, words, 2, array);
    }

    private int offset(int limb) {
        return this == OWN ? limb * stride : (limb + 1) * stride;
    }

    private static boolean isSwappedWhole(KernelAssembler asm) {
        return asm.cpu().fastMisaligned() && asm.has(Extension.ZBB);
    }
}
