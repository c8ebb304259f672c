package org.riscv.intrinsics.algorithm.sha2;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.RegisterPool;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/**
 * SHA-2 by Zvknhb, on groups of four words. The rounds are one chain, in which each instruction
 * does two, and all else runs beside that.
 */
final class ZvknhSha2 extends ConstantTimeKernel {
    private static final int GROUP = 4;

    /** Where f, e, b and a lie in the state. Two words on lie h, g, d and c. */
    private static final int[] FIRST_HALF = {5, 4, 1, 0};

    private final Variant variant;

    ZvknhSha2(String name, Contract contract, Variant variant) {
        super(name, contract, Extension.V, Extension.ZVBB, Extension.ZVKNHB);
        this.variant = variant;
    }

    @Override
    protected Kernel fallback(Cpu cpu) {
        return this;
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg data = asm.argument("data");
        XReg state = asm.argument("state");
        XReg end = asm.argument("length");
        int groupBytes = GROUP * variant.wordBytes();
        Lmul lmul = groupBytes > asm.cpu().vlenb() ? Lmul.M2 : Lmul.M1;
        if (groupBytes * Byte.SIZE <= Cpu.MIN_VLEN * lmul.registers()) {
            asm.declareRightAtAnyVlen();
        }
        VType type = VType.of(variant == Variant.SHA256 ? Sew.E32 : Sew.E64, lmul);
        Label done = asm.label("done");
        asm.beqz(end, done);
        asm.add(end, end, data);
        Groups groups = new Groups(asm, type);
        XReg second = asm.pointer("secondHalf", state, 2L * variant.wordBytes());
        XReg bytes = asm.constant("groupBytes", groupBytes);
        groups.begin(state, second);
        Label next = asm.here("next_block");
        asm.vsetvli(XReg.ZERO, bytes, VType.of(Sew.E8, lmul));
        for (VReg words : groups.words) {
            asm.vle8(words, data);
            asm.addi(data, data, groupBytes);
        }
        asm.vsetivli(XReg.ZERO, GROUP, type);
        groups.compress();
        asm.bne(data, end, next);
        groups.end(state, second);
        asm.bind(done);
    }

    private final class Groups {
        private final KernelAssembler asm;
        private final VType type;
        private final VReg places;
        private final VReg[] before;
        private final VReg[] letters;
        private final VReg[] words;
        private final XReg table;

        Groups(KernelAssembler asm, VType type) {
            this.asm = asm;
            this.type = type;
            asm.pool().mask("first");
            before = asm.pool().vs("before", 2, type.lmul());
            letters = asm.pool().vs("letters", 2, type.lmul());
            words = asm.pool().vs("words", GROUP, type.lmul());

            places = asm.pool().v("places");
            table = asm.pool().x("table");
        }

        void begin(XReg state, XReg second) {
            int offsets = 0;
            for (int i = 0; i < GROUP; i++) {
                offsets |= (FIRST_HALF[i] * variant.wordBytes()) << (i * Byte.SIZE);
            }
            asm.vsetivli(XReg.ZERO, GROUP, type);
            asm.li(table, offsets);
            asm.vmvSx(places, table);
            asm.li(table, 1);
            asm.vmvSx(VReg.of(0), table);
            asm.vluxei(Sew.E8, letters[0], state, places);
            asm.vluxei(Sew.E8, letters[1], second, places);
            asm.la(table, variant.table());
        }

        /**
         * In its natural order: a scheduler would put the chain last, and hold up the next block.
         */
        void compress() {
            XReg later = asm.pointer("later", table, 0);
            int count = variant.rounds() / GROUP;
            try (RegisterPool.Scope scope = asm.pool().scope()) {
                VReg sums = asm.pool().v("sums", type.lmul());
                VReg middle = asm.pool().v("middle", type.lmul());
                for (int i = 0; i < 2; i++) {
                    asm.vmv(before[i], letters[i]);
                }
                for (VReg group : words) {
                    asm.vrev8(group, group);
                }
                for (int i = 0; i < count; i++) {

                    asm.vadd(sums, load(sums, later), words[i % GROUP]);
                    asm.vsha2cl(letters[1], letters[0], sums);
                    asm.vsha2ch(letters[0], letters[1], sums);
                    if (i + GROUP < count) {

                        asm.vmerge(middle, words[(i + 2) % GROUP], words[(i + 1) % GROUP]);
                        asm.vsha2ms(words[i % GROUP], middle, words[(i + 3) % GROUP]);
                    }
                }
                for (int i = 1; i >= 0; i--) {
                    asm.vadd(letters[i], letters[i], before[i]);
                }
            }
        }

        void end(XReg state, XReg second) {
            asm.vsuxei(Sew.E8, letters[0], state, places);
            asm.vsuxei(Sew.E8, letters[1], second, places);
        }

        private VReg load(VReg constants, XReg from) {
            if (variant == Variant.SHA256) {
                asm.vle32(constants, from);
            } else {
                asm.vle64(constants, from);
            }
            asm.addi(from, from, GROUP * variant.wordBytes());
            return constants;
        }
    }
}
