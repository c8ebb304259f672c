package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.sliced.Nibbles.WORDS;
import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;

/** The batches of {@link SingleCipher}, which are one block each. */
final class SingleLoop extends BatchLoop {
    private static final int DATA_ALIGNMENT = 1;
    private static final int STATE_ALIGNMENT = Integer.BYTES;

    private final SingleCipher cipher;
    private final XReg[] words;
    private final XReg[] other;
    private final XReg[] spare;

    /** Where CTR goes when the block is not whole, and only its key stream is wanted. */
    private final Label stored;

    private SingleLoop(KernelAssembler asm, Message message) {
        super(asm, message, BLOCK);
        cipher = new SingleCipher(asm, message.mode().decrypts(), message.keys(), live());
        words = cipher.words();
        other = cipher.spare(0);
        spare = cipher.spare(1);
        stored = asm.label("block_stored");
    }

    static void emit(KernelAssembler asm, Message message) {
        new SingleLoop(asm, message).emitBatches();
    }

    @Override
    void beginBatch() {}

    @Override
    void loadInput() {
        Halves.load(asm, words, message.in(), DATA_ALIGNMENT, spare);
    }

    @Override
    void loadBuffer() {
        for (int i = 0; i < WORDS; i++) {
            asm.ld(words[i], SP, buffer + i * Long.BYTES);
        }
    }

    @Override
    void runCipher() {
        cipher.run();
    }

    @Override
    void storeBuffer() {
        for (int i = 0; i < WORDS; i++) {
            asm.sd(words[i], SP, buffer + i * Long.BYTES);
        }
    }

    @Override
    void xorInput() {
        asm.beqz(bytes, stored);
        xorBlock(message.in(), DATA_ALIGNMENT);
    }

    @Override
    void xorChain() {
        xorBlock(message.chain(), STATE_ALIGNMENT);
        Halves.load(asm, other, message.in(), DATA_ALIGNMENT, spare);
        Halves.store(asm, other, message.chain(), STATE_ALIGNMENT, spare);
    }

    @Override
    void storeOutput() {
        Halves.store(asm, words, message.out(), DATA_ALIGNMENT, spare);
        asm.bind(stored);
    }

    @Override
    void wipe() {
        if (message.mode() == AesMode.CTR) {
            cipher.wipe();
            for (int i = 0; i < WORDS; i++) {
                asm.sd(ZERO, SP, buffer + i * Long.BYTES);
            }
        }
    }

    private void xorBlock(XReg address, int alignment) {
        Halves.load(asm, other, address, alignment, spare);
        for (int i = 0; i < WORDS; i++) {
            asm.xor(words[i], words[i], other[i]);
        }
    }
}
