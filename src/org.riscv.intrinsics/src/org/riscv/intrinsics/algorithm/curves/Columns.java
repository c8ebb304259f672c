package org.riscv.intrinsics.algorithm.curves;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

import java.util.Objects;

/** Sums in virtual registers, each of which starts as its first term. */
final class Columns {
    private final KernelAssembler asm;
    private final Region code;
    private final @Nullable XReg[] sums;

    Columns(KernelAssembler asm, Region code, int count) {
        this.asm = asm;
        this.code = code;
        sums = new XReg[count];
    }

    XReg get(int column) {
        return Objects.requireNonNull(sums[column]);
    }

    void set(int column, XReg value) {
        sums[column] = value;
    }

    /** The term's register becomes the sum's, or is not needed again. */
    void add(int column, XReg term) {
        XReg sum = sums[column];
        if (sum == null) {
            sums[column] = term;
        } else {
            asm.add(sum, sum, term);
        }
    }

    /**
     * Adds a product in two parts, with no carry to catch. One factor has been shifted left, so the
     * parts meet that many bits below 64.
     */
    void addProduct(
            int lowColumn, int highColumn, Op multiplyHigh, XReg shifted, int shift, XReg other) {
        XReg low = code.x("low");
        asm.mul(low, shifted, other);
        asm.srli(low, low, shift);
        add(lowColumn, low);
        add(highColumn, of(multiplyHigh, shifted, other));
    }

    /** An instruction's result in a new register. */
    XReg of(Op op, XReg first, Operand second) {
        XReg result = code.x("term");
        asm.emit(op, result, first, second);
        return result;
    }
}
