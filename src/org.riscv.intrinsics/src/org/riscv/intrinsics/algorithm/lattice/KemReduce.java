package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Strips;

/** Barrett's reduction, with the JDK's own rounding, as its callers count on that. */
final class KemReduce extends Pointwise {
    KemReduce(boolean inVectors) {
        super("mlkem-reduce", MlKem.REDUCE, Ring.KEM, inVectors);
    }

    @Override
    protected void vector(KernelAssembler asm) {
        XReg reciprocal = asm.constant("reciprocal", MlKem.RECIPROCAL);
        XReg q = asm.constant("q", ring.q());
        VReg quotients = asm.pool().v("quotients", LMUL);
        try (Strips strips = strips(asm)) {
            VReg values = load(asm, "poly");
            asm.vmulh(quotients, values, reciprocal);
            asm.vsra(quotients, quotients, MlKem.RECIPROCAL_BITS - Short.SIZE);
            asm.vnmsac(values, q, quotients);
            ring.store(asm, values, asm.argument("poly"));
            strips.advance(ring.bytes(), buffers(asm));
        }
    }

    @Override
    protected void scalar(KernelAssembler asm) {
        XReg reciprocal =
                asm.constant(
                        "reciprocal",
                        (long) MlKem.RECIPROCAL << (Long.SIZE - MlKem.RECIPROCAL_BITS));
        XReg q = asm.constant("q", ring.q());
        try (Region code = turns(asm)) {
            XReg[] values = new XReg[UNROLL];
            for (int i = 0; i < UNROLL; i++) {
                values[i] = load(asm, code, "poly", i);
                XReg quotient = code.x("quotient");
                asm.mulh(quotient, values[i], reciprocal);
                asm.mulw(quotient, quotient, q);
                asm.sub(values[i], values[i], quotient);
            }
            finish(asm, "poly", values);
        }
    }
}
