package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Message.DATA_ALIGNMENT;
import static org.riscv.intrinsics.algorithm.aes.Message.STATE_ALIGNMENT;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.asm.XReg.SP;

import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;

/** The batches of {@link SingleCipher}, which are one block each. */
final class SingleLoop extends BatchLoop {
    private final SingleCipher cipher = new SingleCipher(asm, message.mode, message.keys, live());
    private final XReg[] words = cipher.state;
    private final XReg[] other = cipher.planePair(1);
    private final XReg[] spare = cipher.planePair(2);

    /** Where CTR goes when the block is not whole, and only its key stream is wanted. */
    private final Label stored = asm.label("block_stored");

    SingleLoop(Message message) {
        super(message, BLOCK);
    }

    @Override
    void runCipher() {
        if (counts) {
            loadWords(words, SP, buffer);
        } else {
            loadBlock(words, message.in, DATA_ALIGNMENT, spare);
        }
        cipher.run();
    }

    @Override
    void storeBuffer() {
        storeWords(words, SP, buffer);
    }

    @Override
    void xorInput() {
        asm.beqz(bytes, stored);
        xorBlock(message.in, DATA_ALIGNMENT);
    }

    @Override
    void xorChain() {
        xorBlock(message.chain(), STATE_ALIGNMENT);
        loadBlock(other, message.in, DATA_ALIGNMENT, spare);
        storeBlock(other, message.chain(), STATE_ALIGNMENT, spare);
    }

    @Override
    void storeOutput() {
        storeBlock(words, message.out, DATA_ALIGNMENT, spare);
        asm.bind(stored);
    }

    @Override
    void wipe() {
        if (counts) {
            cipher.slots.wipe();
            clearWords(words.length, SP, buffer);
        }
    }

    private void xorBlock(XReg address, int alignment) {
        loadBlock(other, address, alignment, spare);
        add(words, other);
    }
}
