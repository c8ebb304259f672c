package org.riscv.intrinsics.algorithm.aes.sliced;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Interleaver;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Words;

/**
 * Moves a block between two little-endian words and an address that is a multiple of some
 * alignment. It takes a spare register for each word.
 */
final class Halves {
    private Halves() {}

    static void load(Assembler asm, XReg[] block, XReg address, int alignment, XReg[] spare) {
        Words words = new Words(asm.cpu(), Long.BYTES, alignment);
        Interleaver both = new Interleaver(asm);
        for (int i = 0; i < block.length; i++) {
            words.loadLittleEndian(both.chain(), block[i], address, i * Long.BYTES, spare[i]);
        }
        both.inLockstep(block.length);
    }

    static void store(Assembler asm, XReg[] block, XReg address, int alignment, XReg[] spare) {
        Words words = new Words(asm.cpu(), Long.BYTES, alignment);
        Interleaver both = new Interleaver(asm);
        for (int i = 0; i < block.length; i++) {
            words.storeLittleEndian(both.chain(), block[i], address, i * Long.BYTES, spare[i]);
        }
        both.staggered();
    }
}
