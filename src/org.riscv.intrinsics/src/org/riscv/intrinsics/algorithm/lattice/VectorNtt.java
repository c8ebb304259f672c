package org.riscv.intrinsics.algorithm.lattice;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Scratch;

import java.util.List;

/**
 * The transform in Pease's form, in which every layer is alike: it joins the two halves of the
 * array, and stores their results interleaved. That rotates the bits of each index, so eight layers
 * put all in place. The inverse does the same backwards. Layers go to scratch memory and back by
 * turns. Products are Barrett's, from about 0 to q.
 */
final class VectorNtt extends ConstantTimeKernel {
    private static final int HALF = Ring.N / 2;
    private static final int PASSES = 8;
    private static final Lmul LMUL = Lmul.M4;

    /** The most bytes of a strip. The least are half of that. */
    private static final int STRIP_BYTES = 128;

    private final Ring ring;
    private final boolean inverse;

    private VectorNtt(String name, Contract contract, Ring ring, boolean inverse) {
        super(name, contract, Extension.V);
        this.ring = ring;
        this.inverse = inverse;
    }

    static List<Kernel> kernels(String name, Contract contract, Ring ring, boolean inverse) {
        return List.of(
                new VectorNtt(name + "-v", contract, ring, inverse),
                new ScalarNtt(name + "-scalar", contract, ring, inverse));
    }

    @Override
    protected void emit(KernelAssembler asm) {
        asm.declareRightAtAnyVlen();
        int scratch = asm.scratch(Ring.N * ring.bytes());
        XReg[] buffers = {asm.argument("poly"), asm.pointer("copy", XReg.SP, scratch)};
        try (RegisterPool.Scope scope = asm.pool().scope()) {
            Layers layers = new Layers(asm);
            for (int pass = 0; pass < PASSES; pass++) {
                layers.pass(
                        inverse ? PASSES - 1 - pass : pass,
                        buffers[pass % 2],
                        buffers[1 - pass % 2]);
            }
        }
        Scratch.wipe(asm, scratch, Ring.N * ring.bytes());
    }

    private final class Layers {
        private final KernelAssembler asm;
        private final Montgomery products;
        private final int lanes = STRIP_BYTES / ring.bytes();
        private final XReg step;
        private final VReg[] pair;
        private final VReg twiddles;
        private final VReg quotients;
        private final VReg product;
        private final VReg estimate;

        /** Backwards, the most that a coefficient can be from 0, in units of q. */
        private double bound = 1;

        Layers(KernelAssembler asm) {
            this.asm = asm;
            products = new Montgomery(asm, ring);
            pair = asm.pool().vs("pair", 2, LMUL);
            twiddles = asm.pool().v("twiddles", LMUL);
            quotients = asm.pool().v("quotients", LMUL);
            product = asm.pool().v("product", LMUL);
            estimate = asm.pool().v("estimate", LMUL);
            step = asm.constant("step", lanes);
            asm.vsetvli(step, step, VType.of(ring.width(), LMUL));
            asm.slli(step, step, Integer.numberOfTrailingZeros(ring.bytes()));
        }

        /** The last layer of an inverse scales both halves. */
        private Montgomery.Factor[] lastFactors() {
            return new Montgomery.Factor[] {
                products.constant(ring.scale()),
                products.constant(ring.times(ring.scale(), ring.twiddle(0, 0, true)))
            };
        }

        void pass(int layer, XReg from, XReg to) {
            try (RegisterPool.Scope scope = asm.pool().scope()) {
                XReg joined = asm.pointer("joined", inverse ? from : to, 0);
                XReg lower = asm.pointer("lower", inverse ? to : from, 0);
                XReg upper = asm.pool().x("upper");
                XReg end = asm.pointer("end", lower, (long) HALF * ring.bytes());
                XReg table = asm.pool().x("table");
                boolean scales = inverse && layer == 0 && ring.scale() != 1;
                boolean hasTwiddles = layer < ring.layers() && !scales;
                boolean repeats = 1 << layer <= lanes / 2;
                if (hasTwiddles) {
                    asm.la(table, table(layer, repeats ? lanes : HALF));
                    if (repeats) {
                        loadTwiddles(table, lanes, upper);
                    }
                }
                Montgomery.Factor[] scale = scales ? lastFactors() : null;
                Label again = asm.here("layer_" + layer);
                if (hasTwiddles && !repeats) {
                    loadTwiddles(table, HALF, upper);
                    asm.add(table, table, step);
                }
                asm.addi(upper, lower, HALF * ring.bytes());
                if (inverse) {
                    asm.vlseg(2, ring.width(), pair[0], joined);
                    VReg second = layer < ring.layers() ? backwards(layer, scale) : pair[1];
                    ring.store(asm, pair[0], lower);
                    ring.store(asm, second, upper);
                } else {
                    ring.load(asm, pair[1], upper);
                    ring.load(asm, pair[0], lower);
                    if (hasTwiddles) {
                        forwards();
                    }
                    asm.vsseg(2, ring.width(), pair[0], joined);
                }
                asm.add(lower, lower, step);
                asm.add(joined, joined, step);
                asm.add(joined, joined, step);
                asm.bne(lower, end, again);
            }
        }

        /**
         * A lane's block is given by the low bits of its index. The quotients follow the twiddles.
         */
        private Table table(int layer, int size) {
            int[] values = new int[2 * size];
            for (int lane = 0; lane < size; lane++) {
                int period = 1 << layer;
                values[lane] =
                        lane < period
                                ? ring.centred(ring.twiddle(layer, lane, inverse))
                                : values[lane - period];
                values[size + lane] = ring.quotient(values[lane]);
            }
            return ring.table(name().replace('-', '_') + "_layer_" + layer, values);
        }

        private void loadTwiddles(XReg table, int size, XReg spare) {
            asm.addi(spare, table, size * ring.bytes());
            ring.load(asm, quotients, spare);
            ring.load(asm, twiddles, table);
        }

        private void forwards() {
            multiply(pair[1]);
            asm.vsub(pair[1], pair[0], product);
            asm.vadd(pair[0], pair[0], product);
        }

        /** It gives the upper results. Sums that the next layer would overflow are reduced. */
        private VReg backwards(int layer, Montgomery.Factor @Nullable [] scale) {
            asm.vsub(product, pair[0], pair[1]);
            asm.vadd(pair[0], pair[0], pair[1]);
            if (scale != null) {
                products.multiply(product, product, scale[1], pair[1]);
                products.multiply(pair[0], pair[0], scale[0], twiddles);
                return product;
            }
            multiply(product);
            bound *= 2;
            double limit = Math.scalb(1.0, ring.width().bits() - 1) / ring.q();
            if (layer > 0 && 2 * bound >= limit) {
                asm.vmulh(pair[1], pair[0], asm.constant("reciprocal", ring.quotient(1)));
                asm.vnmsac(pair[0], products.q, pair[1]);
                bound = 1 + bound / limit / 4;
            }
            return product;
        }

        /** Into {@link #product}. */
        private void multiply(VReg values) {
            asm.vmulh(estimate, values, quotients);
            asm.vmul(product, values, twiddles);
            asm.vnmsac(product, products.q, estimate);
        }
    }
}
