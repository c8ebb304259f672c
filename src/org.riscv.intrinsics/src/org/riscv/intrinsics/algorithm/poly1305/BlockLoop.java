package org.riscv.intrinsics.algorithm.poly1305;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Words;

/** Runs {@code h = (h + block) * r} over one or more blocks at any alignment. */
record BlockLoop(KernelAssembler asm, XReg data, XReg end, Residue h, Multiplier r) {
    static final int BLOCK_BYTES = 16;

    void emit() {
        if (asm.cpu().fastMisaligned()) {
            wholeWords(Long.BYTES);
            return;
        }
        Label misaligned = asm.label("misaligned");
        Label absorbed = asm.label("absorbed");
        XReg skew = asm.pool().x("skew");
        asm.andi(skew, data, Long.BYTES - 1);
        asm.bnez(skew, misaligned);
        wholeWords(Long.BYTES);
        asm.j(absorbed);
        asm.bind(misaligned);
        Label shifted = asm.label("shifted");
        try (var scope = asm.pool().scope()) {
            Words.unlessAlignedAsArrays(asm, data, asm.pool().x("odd"), shifted);
        }
        wholeWords(Integer.BYTES);
        asm.j(absorbed);
        asm.bind(shifted);
        shiftedWords(skew);
        asm.bind(absorbed);
        asm.pool().free(skew);
    }

    private void wholeWords(int alignment) {
        Words words = new Words(asm.cpu(), Long.BYTES, alignment);
        XReg low = asm.pool().x("low");
        XReg high = asm.pool().x("high");
        Label nextBlock = asm.here("next_block");
        try (var region = asm.scheduled()) {
            XReg upper = asm.pool().x("upper");
            words.loadLittleEndian(asm, low, data, 0, high);
            words.loadLittleEndian(asm, high, data, Long.BYTES, upper);
            asm.pool().free(upper);
            asm.addi(data, data, BLOCK_BYTES);
            absorb(low, high);
        }
        asm.bne(data, end, nextBlock);
    }

    private void absorb(XReg low, XReg high) {
        h.add(low, high, /* padded= */ true);
        asm.pool().free(low, high);
        h.multiply(r);
    }

    /**
     * Joins each block from three aligned words. The first and the last word reach outside the
     * data, so their bytes are read singly.
     */
    private void shiftedWords(XReg skew) {
        try (var scope = asm.pool().scope()) {
            XReg down = asm.pool().x("down");
            XReg up = asm.pool().x("up");
            XReg last = asm.pool().x("last");
            XReg lastOfAll = asm.pool().x("lastOfAll");
            XReg low = asm.pool().x("low");
            XReg high = asm.pool().x("high");
            XReg part = asm.pool().x("part");
            Label loaded = asm.label("loaded");

            asm.slli(down, skew, 3);
            asm.neg(up, down);
            asm.sub(low, data, skew);
            asm.addi(low, low, Long.BYTES);
            readBytes(last, data, low);
            asm.sll(last, last, down);
            asm.sub(low, end, skew);
            readBytes(lastOfAll, low, end);
            asm.sub(data, data, skew);
            asm.sub(end, end, skew);

            Label nextBlock = asm.here("next_shifted_block");
            asm.ld(high, data, Long.BYTES);
            asm.addi(data, data, BLOCK_BYTES);
            asm.srl(low, last, down);
            asm.mv(last, lastOfAll);
            asm.beq(data, end, loaded);
            asm.ld(last, data, 0);
            asm.bind(loaded);
            try (var region = asm.scheduled()) {
                asm.sll(part, high, up);
                asm.srl(high, high, down);
                asm.or(low, low, part);
                asm.sll(part, last, up);
                asm.or(high, high, part);
                asm.pool().free(part);
                absorb(low, high);
            }
            asm.bne(data, end, nextBlock);
        }
    }

    /** Reads from 1 to 7 bytes as a little-endian number. */
    private void readBytes(XReg word, XReg from, XReg to) {
        XReg address = asm.pool().x("address");
        XReg next = asm.pool().x("next");
        asm.mv(address, to);
        asm.li(word, 0);
        Label nextByte = asm.here("next_byte");
        asm.lbu(next, address, -1);
        asm.addi(address, address, -1);
        asm.slli(word, word, Byte.SIZE);
        asm.or(word, word, next);
        asm.bne(address, from, nextByte);
        asm.pool().free(address, next);
    }
}
