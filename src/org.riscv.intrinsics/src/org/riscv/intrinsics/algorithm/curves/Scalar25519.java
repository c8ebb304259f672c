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
 * Joins the JDK's limbs in pairs, which quarters the products. As 2^260 is 608 in this field, those
 * that would lie above the fifth column take a factor that is 608 times as large, and wrap around.
 */
final class Scalar25519 extends ConstantTimeKernel {
    private static final int PAIRS = Curve25519.LIMBS / 2;
    private static final int BITS = Curve25519.LIMB_BITS;
    private static final int WRAP = 19 << (Curve25519.LIMBS * BITS - 255);

    /** It leaves room to add five products' low parts. */
    private static final int SHIFT = 6;

    /** How far into a limb the high part of a product starts, two limbs on. */
    private static final int SKEW = Long.SIZE - SHIFT - 2 * BITS;

    /** The first limbs wait for what wraps around from the last. */
    private static final int WAITING = 3;

    Scalar25519(String name, Contract contract) {
        super(name, contract);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        boolean squares = !contract().arguments().contains(Curve25519.B);
        XReg[] a = asm.pool().xs("a", PAIRS);
        XReg[] b = asm.pool().xs("b", PAIRS);
        asm.pool().lendAllToRegions();
        try (Region code = asm.scheduled()) {
            for (int i = 0; i < PAIRS; i++) {
                load(asm, code, b[i], asm.argument(squares ? "a" : "b"), i);
                if (!squares) {
                    load(asm, code, a[i], asm.argument("a"), i);
                }
                asm.slli(a[i], squares ? b[i] : a[i], SHIFT);
            }
        }
        for (Argument argument : contract().arguments()) {
            if (!argument.isWritten()) {
                asm.pool().free(asm.argument(argument.name()));
            }
        }
        multiply(asm, a, b, squares);
    }

    private static void multiply(KernelAssembler asm, XReg[] a, XReg[] b, boolean squares) {
        try (Region code = asm.scheduled()) {
            XReg[] wrapped = new XReg[PAIRS];
            XReg wrap = wrap(asm, code);
            for (int j = squares ? PAIRS / 2 + 1 : 1; j < PAIRS; j++) {
                wrapped[j] = code.x("wrapped");
                asm.mul(wrapped[j], b[j], wrap);
            }
            // After the limbs come two that wrap around, and each column's high parts.
            Columns limbs = new Columns(asm, code, 3 * PAIRS + 2);
            for (int column = 0; column < PAIRS; column++) {
                int high = 2 * PAIRS + 2 + column;
                for (int i = 0; i < PAIRS; i++) {
                    int j = (column + PAIRS - i) % PAIRS;
                    if (!squares || i <= j) {
                        XReg factor = squares && i < j ? limbs.of(Op.SLLI, a[i], new Imm(1)) : a[i];
                        limbs.addProduct(
                                2 * column,
                                high,
                                Op.MULH,
                                factor,
                                SHIFT,
                                i > column ? wrapped[j] : b[j]);
                    }
                }
                spread(asm, limbs, 2 * column, limbs.get(high));
            }
            wrap = wrap(asm, code);
            for (int i = 0; i < WAITING; i++) {
                if (i < 2) {
                    limbs.add(i, limbs.of(Op.MUL, limbs.get(2 * PAIRS + i), wrap));
                }
                asm.sd(
                        i < 2 ? carry(asm, limbs, i) : limbs.get(i),
                        asm.argument("product"),
                        i * Long.BYTES);
            }
        }
    }

    private static XReg wrap(KernelAssembler asm, Region code) {
        XReg wrap = code.x("wrap");
        asm.li(wrap, WRAP);
        return wrap;
    }

    private static void load(KernelAssembler asm, Region code, XReg pair, XReg array, int index) {
        XReg low = code.x("low");
        asm.ld(pair, array, (2 * index + 1) * Long.BYTES);
        asm.ld(low, array, 2 * index * Long.BYTES);
        asm.slli(pair, pair, BITS);
        asm.add(pair, pair, low);
    }

    /** Completes a column's two limbs, and starts the next two with its high part. */
    private static void spread(KernelAssembler asm, Columns limbs, int first, XReg high) {
        XReg low = limbs.of(Op.SLLI, high, new Imm(Long.SIZE - BITS + SKEW));
        asm.srli(low, low, Long.SIZE - BITS);
        asm.srai(high, high, BITS - SKEW);
        limbs.add(first + 2, low);
        limbs.add(first + 3, high);
        for (int i = first; i < first + 2; i++) {
            XReg limb = carry(asm, limbs, i);
            if (i >= WAITING) {
                asm.sd(limb, asm.argument("product"), i * Long.BYTES);
            }
        }
    }

    /** Leaves a limb its low bits, as a signed number, and gives the rest to the next. */
    private static XReg carry(KernelAssembler asm, Columns limbs, int index) {
        XReg whole = limbs.get(index);
        XReg low = limbs.of(Op.SLLI, whole, new Imm(Long.SIZE - BITS));
        asm.srai(low, low, Long.SIZE - BITS);
        asm.sub(whole, whole, low);
        asm.srai(whole, whole, BITS);
        limbs.add(index + 1, whole);
        limbs.set(index, low);
        return low;
    }
}
