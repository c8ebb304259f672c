package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Strips;

/** The products of two polynomials' coefficients. */
final class DsaMultiply extends Pointwise {
    DsaMultiply(boolean inVectors) {
        super("mldsa-multiply", MlDsa.MULTIPLY, Ring.DSA, inVectors);
    }

    @Override
    protected void vector(KernelAssembler asm) {
        Montgomery products = new Montgomery(asm, ring);
        int radix = ring.toMontgomery(1);
        XReg factor = asm.constant("radix", radix);
        XReg quotient = asm.constant("quotient", ring.quotient(radix));
        XReg inverseOfQ = asm.constant("inverseOfQ", ring.inverseOfQ());
        VReg spare = asm.pool().v("spare", LMUL);
        VReg overQ = asm.pool().v("bOverQ", LMUL);
        try (Strips strips = strips(asm)) {
            VReg a = load(asm, "a");
            VReg b = load(asm, "b");
            asm.comment(
                    "Barrett's product with the radix makes up for Montgomery's division by it.");
            asm.vmulh(spare, a, quotient);
            asm.vmul(a, a, factor);
            asm.vmul(overQ, b, inverseOfQ);
            asm.vnmsac(a, products.q, spare);
            products.multiply(a, a, new Montgomery.Factor(b, overQ), spare);
            ring.store(asm, a, asm.argument("result"));
            strips.advance(ring.bytes(), buffers(asm));
        }
    }

    @Override
    protected void scalar(KernelAssembler asm) {
        XReg reciprocal = asm.constant("reciprocal", ring.fraction(1));
        XReg q = asm.constant("q", ring.q());
        XReg half = asm.constant("half", ring.q() / 2);
        try (Region code = turns(asm)) {
            XReg[] values = new XReg[UNROLL];
            for (int i = 0; i < UNROLL; i++) {
                values[i] = load(asm, code, "a", i);
                XReg other = load(asm, code, "b", i);
                asm.mul(values[i], values[i], other);
                asm.add(other, values[i], half);
                asm.mulh(other, other, reciprocal);
                asm.mulw(other, other, q);
                asm.sub(values[i], values[i], other);
            }
            finish(asm, "result", values);
        }
    }
}
