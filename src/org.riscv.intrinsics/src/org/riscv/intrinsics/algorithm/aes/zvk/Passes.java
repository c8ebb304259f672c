package org.riscv.intrinsics.algorithm.aes.zvk;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

/** Takes a mode with independent blocks over its input, one register group at a time. */
abstract class Passes {
    final KernelAssembler asm;
    final XReg in;
    final XReg out;

    /** The bytes from {@code in} to the end. */
    final XReg length;

    /** The blocks of a full pass. */
    final VectorBlocks wide;

    Passes(KernelAssembler asm) {
        this.asm = asm;
        in = asm.argument("in");
        out = asm.argument("out");
        length = asm.argument("length");
        wide =
                VectorBlocks.whole(
                        asm,
                        Lmul.of(
                                asm.parameter(
                                        "lmul", asm.cpu().vlen() == Cpu.MIN_VLEN ? 4 : 2, 2, 4)));
    }

    /** Emits what runs once before the first full pass, with its blocks selected. */
    void prepareFullPasses() {}

    /**
     * Emits one pass of {@code bytes} from {@code in} to {@code out}. The blocks of a full pass are
     * selected already; those of a partial one are not.
     */
    abstract void pass(VectorBlocks blocks, XReg bytes);

    /** Emits full passes, for as long as there is enough input. */
    final void fullPasses() {
        XReg stride = asm.constant("stride", wide.bytes());
        Label done = asm.label("after_full_passes");
        asm.bltu(length, stride, done);
        wide.select();
        prepareFullPasses();
        asm.comment(wide.count() + " blocks at a time");
        Label loop = asm.here("full_pass");
        pass(wide, stride);
        advance(asm, stride);
        asm.bgeu(length, stride, loop);
        asm.bind(done);
        asm.pool().free(stride);
    }

    /**
     * Emits one pass of {@code bytes}, from 1 to those of a full pass. An instruction takes as long
     * as its group is wide however little of it is used, so this picks the narrowest that will do.
     */
    final void shortPass(XReg bytes) {
        XReg room = asm.pool().x("room");
        Label done = asm.label("after_short_pass");
        for (int registers = 1; registers < wide.lmul().registers(); registers *= 2) {
            VectorBlocks blocks = VectorBlocks.partial(asm, Lmul.of(registers), bytes);
            Label wider = asm.label("wider");
            asm.comment("up to " + blocks.bytes() + " bytes");
            asm.li(room, blocks.bytes());
            asm.bgtu(bytes, room, wider);
            pass(blocks, bytes);
            asm.j(done);
            asm.bind(wider);
        }
        asm.comment("up to " + wide.bytes() + " bytes");
        pass(VectorBlocks.partial(asm, wide.lmul(), bytes), bytes);
        asm.bind(done);
        asm.pool().free(room);
    }

    /** Moves the arguments {@code in}, {@code out} and {@code length} past some bytes. */
    static void advance(KernelAssembler asm, XReg bytes) {
        asm.add(asm.argument("in"), asm.argument("in"), bytes);
        asm.add(asm.argument("out"), asm.argument("out"), bytes);
        asm.sub(asm.argument("length"), asm.argument("length"), bytes);
    }
}
