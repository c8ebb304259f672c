package org.riscv.intrinsics.algorithm.md5;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Interleaver;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.PseudoInstructions;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Words;

import java.util.Set;

/**
 * MD5 on any CPU. A step is {@code a = b + rotate(a + word + addend + mix(b, c, d))}, and b comes
 * from the step before. So all that does not need b is woven into that step.
 */
public final class ScalarMd5 extends ConstantTimeKernel {
    public ScalarMd5() {
        super("md5-scalar", Md5.COMPRESS);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg data = asm.argument("data");
        XReg state = asm.argument("state");
        XReg end = asm.argument("length");
        Block block = new Block(asm);
        Label done = asm.label("done");

        asm.beqz(end, done);
        asm.add(end, end, data);
        for (int i = 0; i < 4; i++) {
            asm.lw(block.abcd[i], state, 4 * i);
        }
        Label next = asm.here("next_block");
        block.load(data);
        block.compress();
        for (int i = 0; i < 4; i++) {
            asm.lw(block.words[i], state, 4 * i);
        }
        for (int i = 0; i < 4; i++) {
            asm.addw(block.abcd[i], block.abcd[i], block.words[i]);
            asm.sw(block.abcd[i], state, 4 * i);
        }
        asm.addi(data, data, Md5.BLOCK);
        asm.bne(data, end, next);
        asm.bind(done);
    }

    /** The registers of one block. */
    private static final class Block {
        private final KernelAssembler asm;
        private final XReg[] abcd;
        private final XReg[] words;
        private final XReg early;
        private final XReg mixed;
        private final XReg spare;

        Block(KernelAssembler asm) {
            this.asm = asm;
            abcd = asm.pool().xs("abcd", 4);
            words = asm.pool().xs("word", 16);
            early = asm.pool().x("early");
            mixed = asm.pool().x("mixed");
            spare = asm.pool().x("spare");
        }

        void load(XReg data) {
            Label aligned = asm.label("aligned");
            Label loaded = asm.label("loaded");
            if (!asm.cpu().fastMisaligned()) {
                asm.andi(spare, data, 3);
                asm.beqz(spare, aligned);
                for (int i = 0; i < words.length; i++) {
                    new Words(asm.cpu(), 4, 1).loadLittleEndian(asm, words[i], data, 4 * i, spare);
                }
                asm.j(loaded);
            }
            asm.bind(aligned);
            for (int i = 0; i < words.length; i++) {
                asm.lw(words[i], data, 4 * i);
            }
            asm.bind(loaded);
        }

        void compress() {
            begin(asm, 0);
            for (int step = 0; step < Steps.COUNT; step++) {
                Interleaver both = new Interleaver(asm);
                finish(both.chain(), step);
                if (step + 1 < Steps.COUNT) {
                    begin(both.chain(), step + 1);
                }
                both.inLockstep(2);
            }
        }

        /** The register that is a, b, c or d in a step. */
        private XReg in(int step, char letter) {
            return abcd[(letter - 'a' - step) & 3];
        }

        /** All that needs no b. It overwrites nothing before the step before is done with it. */
        private void begin(PseudoInstructions out, int step) {
            XReg c = in(step, 'c');
            XReg d = in(step, 'd');
            out.li(early, Steps.addend(step));
            out.addw(early, early, words[Steps.word(step)]);
            switch (Steps.round(step)) {
                case 0, 2 -> out.xor(mixed, c, d);
                case 1 -> {
                    // This round's two terms share no bit, so they can be added one by one.
                    if (asm.has(Extension.ZBB)) {
                        out.andn(mixed, c, d);
                    } else {
                        out.or(mixed, c, d);
                        out.xor(mixed, mixed, d);
                    }
                    out.addw(early, early, mixed);
                }
                default -> out.xori(mixed, d, -1);
            }
            out.addw(in(step, 'a'), in(step, 'a'), early);
        }

        private void finish(PseudoInstructions out, int step) {
            XReg a = in(step, 'a');
            XReg b = in(step, 'b');
            switch (Steps.round(step)) {
                case 0 -> {
                    out.and(mixed, mixed, b);
                    out.xor(mixed, mixed, in(step, 'd'));
                }
                case 1 -> out.and(mixed, b, in(step, 'd'));
                case 2 -> out.xor(mixed, mixed, b);
                default -> {
                    out.or(mixed, mixed, b);
                    out.xor(mixed, mixed, in(step, 'c'));
                }
            }
            out.addw(a, a, mixed);
            int left = Steps.rotation(step);
            if (asm.has(Extension.ZBB)) {
                out.roriw(a, a, Integer.SIZE - left);
            } else {
                out.slliw(spare, a, left);
                out.srliw(a, a, Integer.SIZE - left);
                out.or(a, a, spare);
            }
            out.addw(a, a, b);
        }
    }
}
