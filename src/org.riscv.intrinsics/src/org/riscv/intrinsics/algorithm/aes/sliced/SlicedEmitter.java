package org.riscv.intrinsics.algorithm.aes.sliced;

import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Words;

/**
 * Emits a part of a bitsliced kernel, and has the moves that several parts make. A subclass's
 * fields take registers and scratch memory, and may emit code, in the order in which they are
 * declared.
 */
abstract class SlicedEmitter {
    /** The bits of a byte, each of which has a plane. */
    static final int PLANES = Byte.SIZE;

    final KernelAssembler asm;

    SlicedEmitter(KernelAssembler asm) {
        this.asm = asm;
    }

    /** Loads a block as two little-endian words, with a spare register for each. */
    final void loadBlock(XReg[] block, XReg address, int alignment, XReg[] spare) {
        Words words = new Words(asm.cpu(), Long.BYTES, alignment);
        try (var region = asm.scheduled()) {
            for (int i = 0; i < block.length; i++) {
                words.loadLittleEndian(asm, block[i], address, i * Long.BYTES, spare[i]);
            }
        }
    }

    final void storeBlock(XReg[] block, XReg address, int alignment, XReg[] spare) {
        Words words = new Words(asm.cpu(), Long.BYTES, alignment);
        try (var region = asm.scheduled()) {
            for (int i = 0; i < block.length; i++) {
                words.storeLittleEndian(asm, block[i], address, i * Long.BYTES, spare[i]);
            }
        }
    }

    /** Loads adjacent words that are aligned. */
    final void loadWords(XReg[] words, XReg base, int offset) {
        for (int i = 0; i < words.length; i++) {
            asm.ld(words[i], base, offset + i * Long.BYTES);
        }
    }

    final void storeWords(XReg[] words, XReg base, int offset) {
        for (int i = 0; i < words.length; i++) {
            asm.sd(words[i], base, offset + i * Long.BYTES);
        }
    }

    final void clearWords(int count, XReg base, int offset) {
        for (int i = 0; i < count; i++) {
            asm.sd(XReg.ZERO, base, offset + i * Long.BYTES);
        }
    }

    final void add(XReg[] sum, XReg[] words) {
        for (int i = 0; i < sum.length; i++) {
            asm.xor(sum[i], sum[i], words[i]);
        }
    }

    /** Points at element {@code index} of an array whose stride is a power of two. */
    final void pointAt(XReg pointer, XReg array, XReg index, int stride) {
        asm.slli(pointer, index, Integer.numberOfTrailingZeros(stride));
        asm.add(pointer, pointer, array);
    }
}
