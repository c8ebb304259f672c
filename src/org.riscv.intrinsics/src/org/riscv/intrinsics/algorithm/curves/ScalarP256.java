package org.riscv.intrinsics.algorithm.curves;

import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

/**
 * Montgomery's multiplication a limb at a time. The prime is 2^256 - 2^224 + 2^192 + 2^96 - 1, so
 * the multiple of it that clears a limb is that limb, and most of it is added by shifts.
 */
final class ScalarP256 extends ConstantTimeKernel {
    private static final int LIMBS = P256.LIMBS;
    private static final int BITS = P256.LIMB_BITS;
    private static final int SPARE = Long.SIZE - BITS;
    private static final long[] PRIME = {
        (1L << BITS) - 1,
        (1L << (96 - BITS)) - 1,
        0,
        1L << (192 - 3 * BITS),
        (1L << (256 - 4 * BITS)) - (1L << (224 - 4 * BITS))
    };

    ScalarP256() {
        super("p256-multiply-scalar", P256.MULTIPLY);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg top = asm.constant("topOfPrime", PRIME[LIMBS - 1]);
        asm.pool().lendToRegions(asm.parameter("registers", 17, 15, 19, 21));
        try (Region code = asm.scheduled()) {
            Columns columns = new Columns(asm, code, 2 * LIMBS);
            XReg[] b = new XReg[LIMBS];
            for (int j = 0; j < LIMBS; j++) {
                b[j] = code.x("b");
                asm.ld(b[j], asm.argument("b"), j * Long.BYTES);
            }
            for (int i = 0; i < LIMBS; i++) {
                XReg a = code.x("a");
                asm.ld(a, asm.argument("a"), i * Long.BYTES);
                asm.slli(a, a, SPARE);
                for (int j = 0; j < LIMBS; j++) {
                    columns.addProduct(i + j, i + j + 1, Op.MULHU, a, SPARE, b[j]);
                }
                clear(asm, columns, i, top);
            }
            finish(asm, code, columns, top);
        }
    }

    private static void clear(KernelAssembler asm, Columns columns, int column, XReg top) {
        XReg multiple = columns.get(column);
        columns.add(column + 1, columns.of(Op.SRLI, multiple, new Imm(BITS)));
        asm.slli(multiple, multiple, SPARE);
        for (int power : new int[] {96, 192}) {
            XReg low = columns.of(Op.SLLI, multiple, new Imm(power % BITS));
            asm.srli(low, low, SPARE);
            columns.add(column + power / BITS, low);
            columns.add(
                    column + power / BITS + 1,
                    columns.of(Op.SRLI, multiple, new Imm(Long.SIZE - power % BITS)));
        }
        columns.addProduct(column + LIMBS - 1, column + LIMBS, Op.MULHU, multiple, SPARE, top);
    }

    /** Takes the prime off the upper half, puts it back if that was too much, and carries. */
    private static void finish(KernelAssembler asm, Region code, Columns columns, XReg top) {
        XReg[] prime = new XReg[LIMBS];
        XReg negative = code.x("negative");
        for (int i = 0; i < LIMBS; i++) {
            prime[i] = i == LIMBS - 1 ? top : PRIME[i] == 0 ? XReg.ZERO : code.x("prime");
            XReg rest = columns.get(LIMBS + i);
            if (PRIME[i] != 0) {
                if (i < LIMBS - 1) {
                    asm.li(prime[i], PRIME[i]);
                }
                asm.sub(rest, rest, prime[i]);
            }
            if (i > 0) {
                asm.add(negative, negative, rest);
            }
            asm.srai(negative, i == 0 ? rest : negative, i < LIMBS - 1 ? BITS : Long.SIZE - 1);
        }
        for (int i = 0; i < LIMBS; i++) {
            XReg limb = columns.get(LIMBS + i);
            if (PRIME[i] != 0) {
                columns.add(LIMBS + i, columns.of(Op.AND, prime[i], negative));
            }
            if (i < LIMBS - 1) {
                columns.add(LIMBS + i + 1, columns.of(Op.SRAI, limb, new Imm(BITS)));
                asm.and(limb, limb, prime[0]);
            }
            asm.sd(limb, asm.argument("product"), i * Long.BYTES);
        }
    }
}
