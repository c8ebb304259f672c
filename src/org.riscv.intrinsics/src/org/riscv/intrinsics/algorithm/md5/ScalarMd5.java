package org.riscv.intrinsics.algorithm.md5;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Region;
import org.riscv.intrinsics.kernel.Words;

import java.util.Set;

/**
 * MD5 on any CPU. A step is {@code a = b + rotate(a + word + addend + mix(b, c, d))}, and b comes
 * from the step before. So all that does not need b comes first, and can run during that step.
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

        Block(KernelAssembler asm) {
            this.asm = asm;
            abcd = asm.pool().xs("abcd", 4);
            words = asm.pool().xs("word", 16);
        }

        void load(XReg data) {
            Label aligned = asm.label("aligned");
            Label loaded = asm.label("loaded");
            if (!asm.cpu().fastMisaligned()) {
                XReg spare = asm.pool().x("spare");
                asm.andi(spare, data, 3);
                asm.beqz(spare, aligned);
                for (int i = 0; i < words.length; i++) {
                    new Words(asm.cpu(), 4, 1).loadLittleEndian(asm, words[i], data, 4 * i, spare);
                }
                asm.pool().free(spare);
                asm.j(loaded);
            }
            asm.bind(aligned);
            for (int i = 0; i < words.length; i++) {
                asm.lw(words[i], data, 4 * i);
            }
            asm.bind(loaded);
        }

        void compress() {
            try (Region code = asm.scheduled()) {
                for (int step = 0; step < Steps.COUNT; step++) {
                    XReg mixed = code.x("mixed");
                    begin(step, mixed, code.x("early"));
                    finish(step, mixed);
                }
            }
        }

        /** The register that is a, b, c or d in a step. */
        private XReg in(int step, char letter) {
            return abcd[(letter - 'a' - step) & 3];
        }

        /** All that needs no b. */
        private void begin(int step, XReg mixed, XReg early) {
            XReg c = in(step, 'c');
            XReg d = in(step, 'd');
            asm.li(early, Steps.addend(step));
            asm.addw(early, early, words[Steps.word(step)]);
            switch (Steps.round(step)) {
                case 0, 2 -> asm.xor(mixed, c, d);
                case 1 -> {
                    // This round's two terms share no bit, so they can be added one by one.
                    if (asm.has(Extension.ZBB)) {
                        asm.andn(mixed, c, d);
                    } else {
                        asm.or(mixed, c, d);
                        asm.xor(mixed, mixed, d);
                    }
                    asm.addw(early, early, mixed);
                }
                default -> asm.xori(mixed, d, -1);
            }
            asm.addw(in(step, 'a'), in(step, 'a'), early);
        }

        private void finish(int step, XReg mixed) {
            XReg a = in(step, 'a');
            XReg b = in(step, 'b');
            switch (Steps.round(step)) {
                case 0 -> {
                    asm.and(mixed, mixed, b);
                    asm.xor(mixed, mixed, in(step, 'd'));
                }
                case 1 -> asm.and(mixed, b, in(step, 'd'));
                case 2 -> asm.xor(mixed, mixed, b);
                default -> {
                    asm.or(mixed, mixed, b);
                    asm.xor(mixed, mixed, in(step, 'c'));
                }
            }
            asm.addw(a, a, mixed);
            int left = Steps.rotation(step);
            if (asm.has(Extension.ZBB)) {
                asm.roriw(a, a, Integer.SIZE - left);
            } else {
                asm.slliw(mixed, a, left);
                asm.srliw(a, a, Integer.SIZE - left);
                asm.or(a, a, mixed);
            }
            asm.addw(a, a, b);
        }
    }
}
