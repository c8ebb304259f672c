package org.riscv.intrinsics.algorithm.curves;

import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

/**
 * Limbs of 51 bits. The factors are shifted left by 13 bits between them, so that a product's high
 * half is just what belongs to the next column. What lies above the fifth wraps around, times 19.
 */
final class Wide25519 extends ConstantTimeKernel {
    private static final int LIMBS = Curve25519.WIDE_LIMBS;
    private static final int SHIFT = Long.SIZE - Curve25519.WIDE_BITS;
    private static final int SHIFT_OF_A = 10;
    private static final int WRAP = 19;

    Wide25519(String name, Contract contract) {
        super(name, contract);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        boolean squares = !contract().arguments().contains(Curve25519.WIDE_B);
        XReg[] a = asm.pool().xs("a", LIMBS);
        XReg[] b = asm.pool().xs("b", LIMBS);
        for (int i = 0; i < LIMBS; i++) {
            asm.ld(b[i], asm.argument(squares ? "a" : "b"), i * Long.BYTES);
            if (!squares) {
                asm.ld(a[i], asm.argument("a"), i * Long.BYTES);
            }
        }
        freeInputs(asm);
        asm.pool().lendAllToRegions();
        try (Region code = asm.scheduled()) {
            for (int i = 0; i < LIMBS; i++) {
                asm.slli(a[i], squares ? b[i] : a[i], SHIFT_OF_A);
                asm.slli(b[i], b[i], SHIFT - SHIFT_OF_A);
            }
            XReg wrap = code.x("wrap");
            asm.li(wrap, WRAP);
            Columns limbs = new Columns(asm, code, LIMBS + 1);
            // From the top down, each column wraps one more limb of b, which none needs plain
            // again.
            for (int column = LIMBS - 1; column >= 0; column--) {
                for (int i = 0; i < LIMBS; i++) {
                    int j = (column + LIMBS - i) % LIMBS;
                    if (!squares || i <= j) {
                        XReg factor = squares && i < j ? limbs.of(Op.SLLI, b[j], new Imm(1)) : b[j];
                        limbs.addProduct(column, column + 1, Op.MULH, a[i], SHIFT, factor);
                    }
                }
                if (column > (squares ? LIMBS / 2 : 0)) {
                    asm.mul(b[column], b[column], wrap);
                }
            }
            limbs.add(0, limbs.of(Op.MUL, limbs.get(LIMBS), wrap));
            carry(asm, limbs, wrap);
        }
    }

    private void freeInputs(KernelAssembler asm) {
        for (Argument argument : contract().arguments()) {
            if (!argument.isWritten()) {
                asm.pool().free(asm.argument(argument.name()));
            }
        }
    }

    /** The carries are so small that all can be taken at once, and none need go further. */
    private static void carry(KernelAssembler asm, Columns limbs, XReg wrap) {
        XReg[] low = new XReg[LIMBS];
        for (int i = 0; i < LIMBS; i++) {
            XReg whole = limbs.get(i);
            low[i] = limbs.of(Op.SLLI, whole, new Imm(SHIFT));
            asm.srai(low[i], low[i], SHIFT);
            asm.sub(whole, whole, low[i]);
            asm.srai(whole, whole, Curve25519.WIDE_BITS);
        }
        asm.mul(limbs.get(LIMBS - 1), limbs.get(LIMBS - 1), wrap);
        for (int i = 0; i < LIMBS; i++) {
            asm.add(low[i], low[i], limbs.get((i + LIMBS - 1) % LIMBS));
            asm.sd(low[i], asm.argument("product"), i * Long.BYTES);
        }
    }
}
