package org.riscv.intrinsics.algorithm.aes.sliced;

import org.riscv.intrinsics.asm.PseudoInstructions;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VectorInstructions;
import org.riscv.intrinsics.asm.XReg;

/** The masks and the one move that transposing bits is made of. */
final class Bits {
    private Bits() {}

    /** A word with {@code value} in each field of {@code width} bits. */
    static long repeat(long value, int width) {
        return value * Long.divideUnsigned(-1L, (1L << width) - 1);
    }

    /** A word of {@code run} ones and {@code run} zeros in turn, ones first. */
    static long alternating(int run) {
        return Long.divideUnsigned(-1L, (1L << run) + 1);
    }

    /**
     * Swaps the bits of {@code low} under a mask with those {@code distance} further up in {@code
     * high}.
     */
    static void swap(
            PseudoInstructions to, XReg high, XReg low, int distance, XReg mask, XReg difference) {
        if (distance > 0) {
            to.srli(difference, high, distance);
        }
        to.xor(difference, distance > 0 ? difference : high, low);
        to.and(difference, difference, mask);
        to.xor(low, low, difference);
        if (distance > 0) {
            to.slli(difference, difference, distance);
        }
        to.xor(high, high, difference);
    }

    /**
     * The same, by a mask of the bits in {@code high}. It reads {@code low} first, and ends with
     * it.
     */
    static void swapFromLow(
            PseudoInstructions to, XReg high, XReg low, int distance, XReg mask, XReg difference) {
        to.slli(difference, low, distance);
        to.xor(difference, difference, high);
        to.and(difference, difference, mask);
        to.xor(high, high, difference);
        to.srli(difference, difference, distance);
        to.xor(low, low, difference);
    }

    /** The first, in each element. */
    static void swap(
            VectorInstructions to, VReg high, VReg low, int distance, XReg mask, VReg difference) {
        to.vsrl(difference, high, distance);
        to.vxor(difference, difference, low);
        to.vand(difference, difference, mask);
        to.vxor(low, low, difference);
        to.vsll(difference, difference, distance);
        to.vxor(high, high, difference);
    }
}
