package org.riscv.intrinsics.algorithm.ghash;

import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_BYTES;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Words;

/** A running GHASH in two integer registers. How to multiply by H is left to a subclass. */
abstract class WordHash extends GhashLoop {
    final XReg high = asm.pool().x("high");
    final XReg low = asm.pool().x("low");
    final Series series = new Series(asm);

    /** Computes the series of H. */
    WordHash(KernelAssembler asm) {
        super(asm);
        series.loadSubkey(high, low);
        series.expand(high, low);
        asm.pool().free(asm.argument("subkeys"));
    }

    /** Multiplies {@code high} and {@code low} by H. */
    abstract void multiply();

    /** Absorbs all the data into the argument {@code hash}. */
    void emit() {
        XReg end = length.as("end");
        XReg hash = asm.argument("hash");
        asm.add(end, data, end);
        asm.ld(high, hash, HIGH);
        asm.ld(low, hash, LOW);
        Label loop = asm.here("block");
        XReg[] words = asm.pool().xs("word", 2);
        XReg[] spares = asm.pool().xs("spare", 2);
        boolean testsAlignment = asm.has(Extension.ZBB) && !asm.cpu().fastMisaligned();
        if (testsAlignment) {
            loadBlockByAlignment(words, spares);
        }
        try (var region = asm.scheduled()) {
            if (!testsAlignment) {
                loadBlock(words, 1, spares);
            }
            asm.xor(high, high, words[0]);
            asm.xor(low, low, words[1]);
            asm.addi(data, data, BLOCK_BYTES);
            asm.pool().free(words);
            asm.pool().free(spares);
            multiply();
        }
        asm.bne(data, end, loop);
        asm.sd(high, hash, HIGH);
        asm.sd(low, hash, LOW);
    }

    private void loadBlockByAlignment(XReg[] words, XReg[] spares) {
        Label aligned = asm.label("aligned");
        Label loaded = asm.label("loaded");
        asm.andi(spares[0], data, Long.BYTES - 1);
        asm.beqz(spares[0], aligned);
        loadBlock(words, 1, spares);
        asm.j(loaded);
        asm.bind(aligned);
        loadBlock(words, Long.BYTES, spares);
        asm.bind(loaded);
    }

    private void loadBlock(XReg[] words, int alignment, XReg[] spares) {
        Words access = new Words(asm.cpu(), Long.BYTES, alignment);
        try (var region = asm.scheduled()) {
            for (int i = 0; i < words.length; i++) {
                access.loadBigEndian(asm, words[i], data, i * Long.BYTES, spares[i]);
            }
        }
    }
}
