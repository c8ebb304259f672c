package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Strips;

/** The products of 128 pairs, each modulo X² - γ: (a0 b0 + a1 b1 γ, a0 b1 + a1 b0). */
final class KemMultiply extends Pointwise {
    private static final int PAIRS = Ring.N / 2;

    KemMultiply(boolean inVectors) {
        super("mlkem-multiply", MlKem.MULTIPLY, Ring.KEM, inVectors);
    }

    private int gamma(int pair) {
        return ring.rootTo(2 * ring.reversed(pair) + 1);
    }

    @Override
    protected void vector(KernelAssembler asm) {
        Lmul lmul = Lmul.M2;
        int[] gammas = new int[2 * PAIRS];
        for (int i = 0; i < PAIRS; i++) {
            gammas[i] = ring.toMontgomery(gamma(i));
            gammas[PAIRS + i] = gammas[i] * ring.inverseOfQ();
        }
        XReg table = asm.pool().x("table");
        XReg second = asm.pool().x("second");
        asm.la(table, ring.table("mlkem_gammas", gammas));
        Montgomery products = new Montgomery(asm, ring);
        Montgomery.Factor radix = products.constant((1 << Short.SIZE) % ring.q());
        XReg inverseOfQ = asm.constant("inverseOfQ", (short) ring.inverseOfQ());
        VReg[] a = asm.pool().vs("a", 2, lmul);
        VReg[] b = asm.pool().vs("b", 2, lmul);
        VReg[] overQ = asm.pool().vs("bOverQ", 2, lmul);
        VReg[] gamma = asm.pool().vs("gamma", 2, lmul);
        VReg[] result = asm.pool().vs("result", 2, lmul);
        VReg[] spare = asm.pool().vs("spare", 4, lmul);
        try (Strips strips =
                        new Strips(asm, asm.constant("count", PAIRS), VType.of(Sew.E16, lmul));
                Region region = asm.scheduled()) {
            asm.vlseg(2, Sew.E16, b[0], asm.argument("b"));
            asm.vlseg(2, Sew.E16, a[0], asm.argument("a"));
            asm.addi(second, table, PAIRS * Short.BYTES);
            asm.vle16(gamma[0], table);
            asm.vle16(gamma[1], second);
            for (int j = 0; j < 2; j++) {
                asm.vmul(overQ[j], b[j], inverseOfQ);
                products.multiply(result[j], a[0], new Montgomery.Factor(b[j], overQ[j]), spare[j]);
            }
            products.multiply(a[0], a[1], new Montgomery.Factor(b[1], overQ[1]), spare[2]);
            products.multiply(a[1], a[1], new Montgomery.Factor(b[0], overQ[0]), spare[3]);
            products.multiply(a[0], a[0], new Montgomery.Factor(gamma[0], gamma[1]), spare[2]);
            for (int j = 0; j < 2; j++) {
                asm.vadd(result[j], result[j], a[j]);
                products.multiply(result[j], result[j], radix, spare[j]);
            }
            asm.vsseg(2, Sew.E16, result[0], asm.argument("result"));
            strips.advance(2 * Short.BYTES, buffers(asm));
            strips.advance(Short.BYTES, table);
        }
    }

    /** As in {@link ScalarNtt}, but a sum of two fractions is reduced at once. */
    @Override
    protected void scalar(KernelAssembler asm) {
        long[] gammas = new long[PAIRS];
        for (int i = 0; i < PAIRS; i++) {
            gammas[i] = ring.fraction(gamma(i));
        }
        XReg table = asm.pool().x("table");
        asm.la(
                table,
                Table.ofLongs("mlkem_gamma_fractions", gammas)
                        .definedAs("The gammas of FIPS 203's MultiplyNTTs, as fractions of q."));
        XReg one = asm.constant("one", ring.fraction(1));
        XReg bias = asm.constant("bias", ScalarNtt.BIAS);
        XReg q = asm.constant("q", ring.q());
        try (Region code = turns(asm)) {
            XReg[] results = new XReg[UNROLL];
            for (int i = 0; i < UNROLL; i += 2) {
                XReg a0 = load(asm, code, "a", i);
                XReg a1 = load(asm, code, "a", i + 1);
                XReg b0 = load(asm, code, "b", i);
                XReg b1 = load(asm, code, "b", i + 1);
                XReg odd = code.x("odd");
                asm.mul(odd, a0, b1);
                asm.mul(a0, a0, b0);
                asm.mul(b0, a1, b0);
                asm.mul(a1, a1, b1);
                asm.add(odd, odd, b0);
                asm.ld(b1, table, i / 2 * Long.BYTES);
                asm.mul(odd, odd, one);
                asm.mul(a0, a0, one);
                asm.mul(a1, a1, b1);
                asm.add(a0, a0, a1);
                results[i] = a0;
                results[i + 1] = odd;
            }
            for (XReg result : results) {
                asm.add(result, result, bias);
                asm.mulh(result, result, q);
            }
            finish(asm, "result", results);
            asm.addi(table, table, UNROLL / 2 * Long.BYTES);
        }
    }
}
