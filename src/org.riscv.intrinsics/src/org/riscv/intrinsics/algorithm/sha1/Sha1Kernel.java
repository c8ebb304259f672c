package org.riscv.intrinsics.algorithm.sha1;

import org.riscv.intrinsics.algorithm.digest.Compression;
import org.riscv.intrinsics.algorithm.digest.Lanes;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;

import java.util.Set;

/**
 * SHA-1 with its whole window of words in registers. With V, long input gets its words from {@link
 * Lanes}.
 */
final class Sha1Kernel extends ConstantTimeKernel {

    /** Where the words lie that make the next one, besides the oldest. */
    private static final int[] TAPS = {2, 8, 13};

    Sha1Kernel(String name, Extension... needs) {
        super(name, Sha1.COMPRESS, needs);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        new Rounds(asm).emit(asm.has(Extension.V) ? new Schedule(asm) : null);
    }

    private static final class Rounds extends Compression {
        Rounds(KernelAssembler asm) {
            super(asm, Integer.BYTES, 5);
        }

        @Override
        protected void rounds(XReg[] block) {
            asm.pool().lendAllToRegions();
            XReg constant = asm.pool().x("constant");
            try (Region code = ops.region()) {
                for (int round = 0; round < Sha1.ROUNDS; round++) {
                    XReg word = block[round % WORDS];
                    if (round % 20 == 0) {
                        asm.li(constant, Sha1.constant(round));
                    }
                    if (round >= WORDS) {
                        for (int tap : TAPS) {
                            asm.xor(word, word, block[(round + tap) % WORDS]);
                        }
                        ops.rotateRight(code, word, word, 31);
                    }
                    asm.add(in(round, 'e'), in(round, 'e'), constant);
                    round(code, round, word);
                }
            }
            asm.pool().free(block);
            asm.pool().free(constant);
        }

        @Override
        protected void preparedRounds(XReg sums) {
            int middle = Sha1.ROUNDS / 2;
            asm.pool().lendAllToRegions();
            asm.addi(sums, sums, middle * Lanes.STRIDE);
            try (Region code = ops.region()) {
                for (int round = 0; round < Sha1.ROUNDS; ) {
                    for (XReg sum : loadSums(code, sums, round - middle)) {
                        round(code, round++, sum);
                    }
                }
            }
        }

        /** The newest letter, a, comes last. */
        private void round(Region code, int round, XReg word) {
            XReg b = in(round, 'b');
            XReg c = in(round, 'c');
            XReg d = in(round, 'd');
            XReg e = in(round, 'e');
            XReg mixed = code.x("mixed");
            asm.add(e, e, word);
            asm.xor(mixed, c, d);
            if (round < 20) {
                asm.and(mixed, mixed, b);
                asm.xor(mixed, mixed, d);
            } else if (round / 20 == 2) {
                // The majority's two terms share no bit, so they can be added one by one.
                XReg both = code.x("both");
                asm.and(both, c, d);
                asm.add(e, e, both);
                asm.and(mixed, mixed, b);
            } else {
                asm.xor(mixed, mixed, b);
            }
            asm.add(e, e, mixed);
            ops.rotateRight(code, b, b, 2);
            XReg rotated = code.x("rotated");
            ops.rotateRight(code, rotated, in(round, 'a'), 27);
            asm.add(e, e, rotated);
        }
    }

    private static final class Schedule extends Lanes {
        Schedule(KernelAssembler asm) {
            super(asm, constants());
        }

        private static int[] constants() {
            int[] all = new int[Sha1.ROUNDS];
            for (int round = 0; round < all.length; round++) {
                all[round] = Sha1.constant(round);
            }
            return all;
        }

        @Override
        protected int[] rotations() {
            return new int[] {31};
        }

        @Override
        protected void next(Region code, VReg[] window) {
            VReg sum = code.v("sum");
            asm.vxor(sum, window[0], window[TAPS[0]]);
            asm.vxor(sum, sum, window[TAPS[1]]);
            asm.vxor(sum, sum, window[TAPS[2]]);
            rotateRight(window[0], sum, 31);
        }
    }
}
