package org.riscv.intrinsics.algorithm.bigint;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Unrolled;

/**
 * Multiplies a long number by a few limbs that stay in registers, and adds that to a sum. The sum's
 * columns that are not yet complete stay in registers too, so that each limb is loaded once for all
 * the factors.
 */
final class Window {
    /** The most factors. */
    static final int WIDTH = 4;

    final XReg[] factors;
    final XReg[] columns;
    private final KernelAssembler asm;

    /** It takes its registers from the pool. */
    Window(KernelAssembler asm, int width) {
        this.asm = asm;
        factors = asm.pool().xs("factor", width);
        columns = asm.pool().xs("column", width);
    }

    /** Loads the factors, and clears the columns. */
    void begin(Limbs layout, XReg from) {
        try (Region code = asm.scheduled()) {
            for (int i = 0; i < factors.length; i++) {
                layout.load(asm, code, factors[i], from, i);
                asm.li(columns[i], 0);
            }
        }
    }

    /**
     * Adds a limb times some factors, and an addend, to the columns. It gives the lowest column,
     * which is then complete, and moves the others down.
     */
    XReg step(Region code, XReg limb, XReg[] by, XReg addend) {
        XReg complete = code.x("complete");
        multiplyAdd(code, limb, by, 0, addend, complete);
        return complete;
    }

    /** A step with no addend, of a limb that is known to make the lowest column 0. */
    void clearingStep(Region code, XReg limb, XReg[] by) {
        XReg carry = code.x("carry");
        asm.mulhu(carry, limb, by[0]);
        asm.snez(columns[0], columns[0]);
        asm.add(carry, carry, columns[0]);
        multiplyAdd(code, limb, by, 1, carry, columns[0]);
    }

    private void multiplyAdd(
            Region code, XReg limb, XReg[] by, int first, XReg addend, XReg lowest) {
        XReg carry = addend;
        for (int i = first; i < by.length; i++) {
            XReg low = code.x("low");
            XReg high = code.x("high");
            XReg sum = i == first ? lowest : columns[i - 1];
            asm.mul(low, limb, by[i]);
            asm.mulhu(high, limb, by[i]);
            asm.add(low, low, columns[i]);
            asm.sltu(columns[i], low, columns[i]);
            asm.add(high, high, columns[i]);
            asm.add(sum, low, carry);
            asm.sltu(low, sum, low);
            carry = i + 1 == by.length ? columns[i] : high;
            asm.add(carry, high, low);
        }
    }

    /** Steps over limbs and the sum's. It uses up the count, and leaves each pointer after them. */
    void row(Limbs layout, XReg number, XReg sum, XReg count, int... unrolling) {
        for (Unrolled loop = new Unrolled(asm, count, unrolling); loop.next(); ) {
            try (Region code = asm.scheduled()) {
                XReg limb = layout.load(asm, code, code.x("limb"), number, 0);
                for (int i = 0; i < loop.width(); i++) {
                    XReg complete =
                            step(
                                    code,
                                    limb,
                                    factors,
                                    layout.load(asm, code, code.x("addend"), sum, i));
                    // No load could pass the store.
                    if (i + 1 < loop.width()) {
                        limb = layout.load(asm, code, code.x("limb"), number, i + 1);
                    }
                    layout.store(asm, complete, sum, i);
                }
                layout.advance(asm, number, loop.width());
                layout.advance(asm, sum, loop.width());
            }
        }
    }

    /** Stores the columns, as the sum's highest limbs. */
    void end(Limbs layout, XReg sum) {
        for (int i = 0; i < columns.length; i++) {
            layout.store(asm, columns[i], sum, i);
        }
    }
}
