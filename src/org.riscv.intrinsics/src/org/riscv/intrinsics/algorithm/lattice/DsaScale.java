package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Strips;

/**
 * Montgomery's product with a constant, bit for bit: the JDK counts on it to give a small residue
 * as a small number.
 */
final class DsaScale extends Pointwise {
    DsaScale(boolean inVectors) {
        super("mldsa-scale", MlDsa.SCALE, Ring.DSA, inVectors);
    }

    private XReg factorOverQ(KernelAssembler asm) {
        XReg overQ = asm.constant("factorOverQ", ring.inverseOfQ());
        asm.mulw(overQ, overQ, asm.argument("factor"));
        return overQ;
    }

    @Override
    protected void vector(KernelAssembler asm) {
        Montgomery products = new Montgomery(asm, ring);
        Montgomery.Factor factor = new Montgomery.Factor(asm.argument("factor"), factorOverQ(asm));
        try (Strips strips = strips(asm)) {
            VReg values = load(asm, "poly");
            products.multiply(values, values, factor, asm.pool().v("spare", LMUL));
            ring.store(asm, values, asm.argument("poly"));
            strips.advance(ring.bytes(), buffers(asm));
        }
    }

    @Override
    protected void scalar(KernelAssembler asm) {
        XReg overQ = factorOverQ(asm);
        XReg q = asm.constant("q", ring.q());
        try (Region code = turns(asm)) {
            XReg[] values = new XReg[UNROLL];
            for (int i = 0; i < UNROLL; i++) {
                values[i] = load(asm, code, "poly", i);
                XReg multiple = code.x("multiple");
                asm.mulw(multiple, values[i], overQ);
                asm.mul(values[i], values[i], asm.argument("factor"));
                asm.mul(multiple, multiple, q);
                asm.sub(values[i], values[i], multiple);
                asm.srai(values[i], values[i], Integer.SIZE);
            }
            finish(asm, "poly", values);
        }
    }
}
