package org.riscv.intrinsics.algorithm.ghash;

import org.riscv.intrinsics.algorithm.ghash.Series.Window;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * GHASH with scalar carry-less multiplies: by the {@link Series} of H, six for each block and one
 * to reduce. That is as few as reducing many blocks at once would take, and needs no powers of H.
 */
final class ZbcGhash extends WordHash {
    private final XReg taps = asm.constant("taps", Series.TAPS);

    ZbcGhash(KernelAssembler asm) {
        super(asm);
    }

    @Override
    void multiply() {
        XReg both = asm.pool().x("both");
        XReg bothCarry = asm.pool().x("bothCarry");
        XReg toLow = asm.pool().x("toLow");
        XReg carry = asm.pool().x("carry");
        asm.xor(both, high, low);
        halvesOfMiddle(toLow, carry, high, series.ofHigh);
        halvesOfMiddle(both, bothCarry, both, series.ofSum);
        halvesOfMiddle(low, high, low, series.ofLow);
        asm.xor(toLow, toLow, carry);
        asm.xor(both, both, bothCarry);
        asm.xor(high, high, low);
        asm.xor(low, toLow, both);
        asm.xor(high, high, both);
        asm.clmul(carry, low, taps);
        asm.xor(high, high, carry);
    }

    /** The two words whose sum is the middle word of a product. */
    private void halvesOfMiddle(XReg product, XReg carry, XReg factor, Window window) {
        asm.clmulh(carry, factor, window.low());
        asm.clmul(product, factor, window.high());
    }
}
