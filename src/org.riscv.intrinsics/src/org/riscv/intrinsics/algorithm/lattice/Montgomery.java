package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.asm.Reg;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * Montgomery's signed product in vectors: x y over the radix, within q / 2 + |x y| / radix of 0.
 */
final class Montgomery {
    /** A factor, and the same times 1 / q modulo the radix. */
    record Factor(Reg value, Reg overQ) {}

    final XReg q;
    private final KernelAssembler asm;
    private final Ring ring;

    /** It takes a register. */
    Montgomery(KernelAssembler asm, Ring ring) {
        this.asm = asm;
        this.ring = ring;
        q = asm.constant("q", ring.q());
    }

    /** What multiplies by c exactly, in two registers. */
    Factor constant(int c) {
        int value = ring.toMontgomery(c);
        int overQ = value * ring.inverseOfQ();
        return new Factor(
                asm.constant("factor", value),
                asm.constant("factorOverQ", ring == Ring.KEM ? (short) overQ : overQ));
    }

    /** The destination may be x. */
    void multiply(VReg vd, VReg x, Factor y, VReg spare) {
        asm.vmul(spare, x, y.overQ());
        asm.vmulh(vd, x, y.value());
        asm.vmulh(spare, spare, q);
        asm.vsub(vd, vd, spare);
    }
}
