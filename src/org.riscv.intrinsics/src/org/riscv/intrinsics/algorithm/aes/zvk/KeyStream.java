package org.riscv.intrinsics.algorithm.aes.zvk;

import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_BYTES;
import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_WORDS;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;
import org.riscv.intrinsics.kernel.VectorBytes;
import org.riscv.intrinsics.kernel.Words;

/**
 * The key stream of CTR and GCM, from counters whose last word counts and wraps.
 *
 * <p>The counters are kept with the bytes of each word reversed, so that a masked add steps them.
 * They are whitened by XORing every word with the last word of the first round key. The three words
 * that never change have been XORed beforehand with what makes that come out right.
 */
final class KeyStream {
    /** Where the word that counts is in a counter block. */
    static final int COUNT_OFFSET = BLOCK_BYTES - Integer.BYTES;

    private static final int LAST_WORD_OF_EACH_BLOCK = 0b1000_1000;

    private final KernelAssembler asm;
    private final VectorBlocks wide;
    private final VReg counters;
    private final VReg stream;
    private final VReg spare;
    private final XReg whitening;
    private final Rounds rounds;
    private final Words countWord;

    /**
     * Loads the round keys.
     *
     * @param stream the group that {@link #next} fills
     * @param spare a group that each method may overwrite
     */
    KeyStream(KernelAssembler asm, VectorBlocks wide, VReg stream, VReg spare) {
        this.asm = asm;
        this.wide = wide;
        this.stream = stream;
        this.spare = spare;
        countWord = new Words(asm.cpu(), Integer.BYTES, Integer.BYTES);
        counters = asm.pool().v("counters", wide.lmul());
        whitening = asm.pool().x("whitening");

        VectorBlocks.whole(asm, Lmul.M1).select(Sew.E8);
        asm.li(whitening, LAST_WORD_OF_EACH_BLOCK);
        asm.vmv(asm.pool().mask("lastWords"), whitening);
        asm.lw(whitening, asm.argument("key"), COUNT_OFFSET);
        rounds = new Rounds(asm, AesMode.CTR, spare);
    }

    /** Starts at the argument {@code counter}. */
    void start() {
        asm.comment("give each block its counter");
        VectorBlocks.one(asm).select();
        asm.vle32(stream, asm.argument("counter"));
        VectorBytes.reverse(asm, stream, Sew.E32, spare);
        asm.vle32(spare, asm.argument("key"));
        asm.vxor(spare, spare, whitening);
        asm.vxor(stream, stream, spare);
        wide.select();
        asm.vmv(counters, 0);
        asm.vaeszVs(counters, stream);
        asm.vid(spare);
        asm.vsrl(spare, spare, Integer.numberOfTrailingZeros(BLOCK_WORDS));
        asm.masked().vadd(counters, counters, spare);
    }

    /** Loads the word that counts from the argument {@code counter}. */
    void loadCount(XReg count, XReg temporary) {
        countWord.loadBigEndian(asm, count, asm.argument("counter"), COUNT_OFFSET, temporary);
    }

    /** Stores the low 32 bits of {@code count}, which it overwrites, to the same place. */
    void storeCount(XReg count) {
        countWord.storeBigEndian(asm, count, asm.argument("counter"), COUNT_OFFSET, count);
    }

    /**
     * Makes key stream for the selected blocks, and steps their counters unless they are partial.
     */
    void next(VectorBlocks blocks) {
        asm.vxor(stream, counters, whitening);
        VectorBytes.reverse(asm, stream, Sew.E32, spare);
        if (!blocks.isPartial()) {
            step(blocks.count());
        }
        rounds.all(stream);
    }

    private void step(int blocks) {
        if (Field.SIMM5.fits(blocks)) {
            asm.masked().vadd(counters, counters, blocks);
            return;
        }
        XReg step = asm.constant("step", blocks);
        asm.masked().vadd(counters, counters, step);
        asm.pool().free(step);
    }
}
