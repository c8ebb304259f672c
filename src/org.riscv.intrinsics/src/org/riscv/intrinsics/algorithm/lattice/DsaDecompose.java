package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Strips;

/**
 * Decompose of FIPS 204, with no special case. With r = (x + γ2) mod q, the high part is how many
 * times 2 γ2 fits below r, which a reciprocal that is slightly too small gives. The low part is
 * what that leaves of r - γ2.
 */
final class DsaDecompose extends Pointwise {
    private static final int RECIPROCAL_BITS = 48;
    private static final int Q_BITS = 23;

    DsaDecompose(boolean inVectors) {
        super("mldsa-decompose", MlDsa.DECOMPOSE, Ring.DSA, inVectors);
    }

    private static XReg reciprocal(KernelAssembler asm) {
        XReg reciprocal = asm.argument("multiplier");
        asm.li(reciprocal, (1L << RECIPROCAL_BITS) - 1);
        asm.divu(reciprocal, reciprocal, asm.argument("twoGamma"));
        return reciprocal;
    }

    private static XReg gamma(KernelAssembler asm) {
        XReg gamma = asm.pool().x("gamma");
        asm.srli(gamma, asm.argument("twoGamma"), 1);
        return gamma;
    }

    @Override
    protected void vector(KernelAssembler asm) {
        XReg reciprocal = reciprocal(asm);
        XReg gamma = gamma(asm);
        XReg q = asm.constant("q", ring.q());
        XReg half = asm.constant("half", 1 << (Q_BITS - 1));
        VReg high = asm.pool().v("high", LMUL);
        try (Strips strips = strips(asm)) {
            VReg r = load(asm, "input");
            asm.vadd(r, r, gamma);
            asm.vadd(high, r, half);
            asm.vsra(high, high, Q_BITS);
            asm.vnmsac(r, q, high);
            asm.vsra(high, r, Integer.SIZE - 1);
            asm.vnmsac(r, q, high);
            asm.vmulhu(high, r, reciprocal);
            asm.vsub(r, r, gamma);
            asm.vsrl(high, high, RECIPROCAL_BITS - Integer.SIZE);
            asm.vnmsac(r, asm.argument("twoGamma"), high);
            ring.store(asm, high, asm.argument("high"));
            ring.store(asm, r, asm.argument("low"));
            strips.advance(ring.bytes(), buffers(asm));
        }
    }

    @Override
    protected void scalar(KernelAssembler asm) {
        XReg reciprocal = reciprocal(asm);
        XReg gamma = gamma(asm);
        asm.slli(reciprocal, reciprocal, Long.SIZE - RECIPROCAL_BITS);
        XReg q = asm.constant("q", ring.q());
        XReg one = asm.constant("one", ring.fraction(1));
        XReg raise = asm.constant("raise", (long) Ring.N * ring.q());
        asm.add(raise, raise, gamma);
        try (Region code = turns(asm)) {
            XReg[] lows = new XReg[UNROLL];
            for (int i = 0; i < UNROLL; i++) {
                lows[i] = load(asm, code, "input", i);
                asm.add(lows[i], lows[i], raise);
                asm.mul(lows[i], lows[i], one);
                asm.mulhu(lows[i], lows[i], q);
            }
            for (int i = 0; i < UNROLL; i++) {
                XReg high = code.x("high");
                asm.mulhu(high, lows[i], reciprocal);
                ring.store(asm, high, asm.argument("high"), i);
                asm.mulw(high, high, asm.argument("twoGamma"));
                asm.sub(lows[i], lows[i], gamma);
                asm.sub(lows[i], lows[i], high);
            }
            finish(asm, "low", lows);
        }
    }
}
