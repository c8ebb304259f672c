package org.riscv.intrinsics.algorithm.lattice;

import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

/**
 * The transform in two passes, each of which takes 16 coefficients at a time through up to four
 * layers. A twiddle is a {@linkplain Ring#fraction fraction}, so a product modulo q is two
 * instructions, and comes out within q / 2 of 0.
 *
 * <p>The fraction's error must not be negative. Forwards, all coefficients are raised by a multiple
 * of q that keeps them positive. Backwards there are differences, so a small bias is added to each
 * product.
 */
final class ScalarNtt extends ConstantTimeKernel {
    private static final int GROUP = 16;
    private static final int LAYERS = 4;

    /** More than any product's error, and far less than 1 / q. */
    static final long BIAS = 1L << 36;

    private final Ring ring;
    private final boolean inverse;

    ScalarNtt(String name, Contract contract, Ring ring, boolean inverse) {
        super(name, contract);
        this.ring = ring;
        this.inverse = inverse;
    }

    @Override
    protected void emit(KernelAssembler asm) {
        Passes passes = new Passes(asm);
        passes.pass(inverse ? LAYERS : 0);
        asm.addi(passes.poly, passes.poly, -(inverse ? Ring.N : GROUP) * ring.bytes());
        passes.pass(inverse ? 0 : LAYERS);
    }

    private final class Passes {
        private final KernelAssembler asm;
        private final XReg poly;
        private final XReg q;
        private final XReg bias;
        private final XReg twiddles;

        Passes(KernelAssembler asm) {
            this.asm = asm;
            poly = asm.argument("poly");
            q = asm.constant("q", ring.q());
            bias = asm.constant("bias", inverse ? BIAS : (ring.layers() / 2 + 2L) * ring.q());
            twiddles = asm.pool().x("twiddles");
            asm.pool().lendAllToRegions();
        }

        /**
         * The outer layers join coefficients that lie 16 apart, by the same twiddles in every
         * group.
         */
        void pass(int first) {
            boolean isOuter = first == 0;
            int count = Math.min(LAYERS, ring.layers() - first);
            int stride = isOuter ? GROUP : 1;
            asm.la(twiddles, table(first, count));
            try (Region code = asm.loop(isOuter ? "outer" : "inner", Ring.N / GROUP, 0)) {
                XReg[] values = new XReg[GROUP];
                for (int i = 0; i < GROUP; i++) {
                    values[i] = code.x("value");
                    ring.load(asm, values[i], poly, i * stride);
                    if (isOuter && !inverse) {
                        asm.add(values[i], values[i], bias);
                    }
                }
                for (int step = 0; step < count; step++) {
                    layer(code, values, inverse ? count - 1 - step : step);
                }
                if (isOuter && inverse && ring.scale() != 1) {
                    XReg scale = twiddle(code, 0);
                    for (int i = 0; i < GROUP / 2; i++) {
                        multiply(values[i], scale);
                    }
                }
                for (int i = 0; i < GROUP; i++) {
                    ring.store(asm, values[i], poly, i * stride);
                }
                asm.addi(poly, poly, GROUP / stride * ring.bytes());
                if (!isOuter) {
                    asm.addi(twiddles, twiddles, Long.BYTES << count);
                }
            }
        }

        /**
         * For each group, the scale and then each layer's twiddles. The last layer's include the
         * scale.
         */
        private Table table(int first, int count) {
            long[] fractions = new long[1 << (first + count)];
            for (int group = 0; group < 1 << first; group++) {
                fractions[group << count] = ring.fraction(ring.scale());
                for (int layer = 0; layer < count; layer++) {
                    for (int block = 0; block < 1 << layer; block++) {
                        int twiddle =
                                ring.twiddle(first + layer, (group << layer) + block, inverse);
                        int scale = inverse && first + layer == 0 ? ring.scale() : 1;
                        fractions[(group << count) + (1 << layer) + block] =
                                ring.fraction(ring.times(twiddle, scale));
                    }
                }
            }
            return Table.ofLongs(name().replace('-', '_') + "_from_" + first, fractions)
                    .definedAs(
                            "The twiddles of these layers in the order of use, as fractions of q.");
        }

        private void layer(Region code, XReg[] values, int layer) {
            int distance = (GROUP / 2) >> layer;
            for (int block = 0; block < 1 << layer; block++) {
                XReg twiddle = twiddle(code, (1 << layer) + block);
                for (int i = 2 * distance * block; i < (2 * block + 1) * distance; i++) {
                    XReg other = values[i + distance];
                    XReg difference = code.x("value");
                    if (!inverse) {
                        multiply(other, twiddle);
                    }
                    asm.sub(difference, values[i], other);
                    asm.add(values[i], values[i], other);
                    if (inverse) {
                        multiply(difference, twiddle);
                    }
                    values[i + distance] = difference;
                }
            }
        }

        private XReg twiddle(Region code, int index) {
            XReg twiddle = code.x("twiddle");
            asm.ld(twiddle, twiddles, index * Long.BYTES);
            return twiddle;
        }

        private void multiply(XReg value, XReg fraction) {
            asm.mul(value, value, fraction);
            if (inverse) {
                asm.add(value, value, bias);
            }
            asm.mulh(value, value, q);
        }
    }
}
