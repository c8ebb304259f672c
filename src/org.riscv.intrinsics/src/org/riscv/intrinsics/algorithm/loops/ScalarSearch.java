package org.riscv.intrinsics.algorithm.loops;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** Passes over whole words while none can hold what is sought, and then goes by elements. */
final class ScalarSearch extends Kernel {
    private final Loop loop;

    ScalarSearch(Loop loop) {
        super(loop.kernelName("scalar"), loop);
        this.loop = loop;
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg at = asm.pool().x("at");
        XReg end = asm.pool().x("end");
        Label elements = asm.label("elements");
        Label found = asm.label("found");
        asm.mv(at, asm.argument("data"));
        loop.after(asm, end, at, asm.argument("length"));
        try (var scope = asm.pool().scope()) {
            XReg spare = asm.pool().x("spare");
            asm.sltiu(spare, asm.argument("length"), 2 * Long.BYTES / loop.elementBytes());
            asm.bnez(spare, elements);
            if (!asm.cpu().fastMisaligned()) {
                align(asm, at, spare, elements, found);
            }
        }
        words(asm, at, end, elements);
        asm.bind(elements);
        asm.beq(at, end, found);
        Label next = asm.here("next");
        element(asm, at, found);
        asm.bne(at, end, next);
        asm.bind(found);
        asm.sub(at, at, asm.argument("data"));
        if (loop.elementShift() > 0) {
            asm.srli(at, at, loop.elementShift());
        }
        asm.result(at);
    }

    private void align(KernelAssembler asm, XReg at, XReg spare, Label elements, Label found) {
        if (loop == Loop.MISMATCH) {
            asm.xor(spare, at, asm.argument("other"));
            asm.andi(spare, spare, Long.BYTES - 1);
            asm.bnez(spare, elements);
        }
        Label aligned = asm.label("aligned");
        Label head = asm.here("head");
        asm.andi(spare, at, Long.BYTES - 1);
        asm.beqz(spare, aligned);
        element(asm, at, found);
        asm.j(head);
        asm.bind(aligned);
    }

    /** There is at least one. A word has a zero element if subtracting 1 from each borrows. */
    private void words(KernelAssembler asm, XReg at, XReg end, Label elements) {
        try (var scope = asm.pool().scope()) {
            long ones = loop.elementBytes() == 1 ? 0x0101010101010101L : 0x0001000100010001L;
            XReg word = asm.pool().x("word");
            XReg spare = asm.pool().x("spare");
            XReg lastWord = asm.pointer("lastWord", end, -Long.BYTES);
            if (loop == Loop.MISMATCH) {
                Label next = asm.here("words");
                asm.ld(word, at, 0);
                asm.ld(spare, asm.argument("other"), 0);
                asm.bne(word, spare, elements);
                advance(asm, at, Long.BYTES);
                asm.bleu(at, lastWord, next);
                return;
            }
            XReg lows = asm.constant("lows", ones);
            XReg tops = asm.pool().x("tops");
            XReg pattern = asm.pool().x("pattern");
            asm.slli(tops, lows, Byte.SIZE * loop.elementBytes() - 1);
            if (loop != Loop.FIND_NEGATIVE) {
                asm.mul(pattern, lows, asm.argument("wanted"));
            }
            Label next = asm.here("words");
            asm.ld(word, at, 0);
            if (loop != Loop.FIND_NEGATIVE) {
                asm.xor(word, word, pattern);
                asm.sub(spare, word, lows);
                asm.not(word, word);
                asm.and(word, word, spare);
            }
            asm.and(word, word, tops);
            asm.bnez(word, elements);
            advance(asm, at, Long.BYTES);
            asm.bleu(at, lastWord, next);
        }
    }

    private void element(KernelAssembler asm, XReg at, Label found) {
        try (var scope = asm.pool().scope()) {
            XReg value = asm.pool().x("value");
            loop.loadElement(asm, value, at, 0);
            if (loop == Loop.MISMATCH) {
                XReg theirs = asm.pool().x("theirs");
                asm.lbu(theirs, asm.argument("other"), 0);
                asm.bne(value, theirs, found);
            } else if (loop == Loop.FIND_NEGATIVE) {
                asm.bltz(value, found);
            } else {
                asm.beq(value, asm.argument("wanted"), found);
            }
            advance(asm, at, loop.elementBytes());
        }
    }

    private void advance(KernelAssembler asm, XReg at, int bytes) {
        asm.addi(at, at, bytes);
        if (loop == Loop.MISMATCH) {
            asm.addi(asm.argument("other"), asm.argument("other"), bytes);
        }
    }
}
