package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.algorithm.aes.sliced.ScalarCipher.BATCH;
import static org.riscv.intrinsics.asm.XReg.SP;
import static org.riscv.intrinsics.asm.XReg.ZERO;

import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Words;

import java.util.List;

/**
 * The batches of {@link ScalarCipher}, moved as whole words. One that is short, or misaligned on a
 * CPU that minds, is copied to or from a stage in scratch memory.
 */
final class ScalarLoop extends BatchLoop {
    private static final int HALVES = BLOCK / Long.BYTES;

    private final int stage = asm.scratch(BATCH);

    /** Where this batch's input can be read as whole words: the message, or the stage. */
    private final XReg source = asm.pool().x("source");

    private final ScalarCipher cipher;
    private final XReg[] words;

    ScalarLoop(Message message, ScalarKeys keys) {
        super(message, BATCH);
        List<XReg> live = live();
        live.addAll(List.of(source, keys.rounds));
        cipher = new ScalarCipher(keys, live);
        words = cipher.words;
    }

    @Override
    void beginBatch() {
        Label ready = asm.label("input_ready");
        asm.mv(source, message.in);
        branchIfDirect(message.in, ready);
        copy(message.in, true);
        asm.addi(source, SP, stage);
        asm.bind(ready);
    }

    @Override
    void runCipher() {
        loadWords(words, counts ? SP : source, counts ? buffer : 0);
        cipher.run();
    }

    @Override
    void storeBuffer() {
        storeWords(words, SP, buffer);
    }

    @Override
    void xorInput() {
        xorInputFrom(0);
    }

    @Override
    void xorChain() {
        xorInputFrom(HALVES);
        try (var scope = asm.pool().scope()) {
            XReg end = asm.pool().x("end");
            Words halves = new Words(asm.cpu(), Long.BYTES, Message.STATE_ALIGNMENT);
            try (var region = asm.scheduled()) {
                asm.add(end, source, bytes);
                for (int i = 0; i < HALVES; i++) {
                    XReg half = asm.pool().x("half");
                    XReg piece = asm.pool().x("piece");
                    halves.loadLittleEndian(asm, half, message.chain(), i * Long.BYTES, piece);
                    asm.xor(words[i], words[i], half);
                    asm.ld(half, end, i * Long.BYTES - BLOCK);
                    halves.storeLittleEndian(asm, half, message.chain(), i * Long.BYTES, half);
                }
            }
        }
    }

    @Override
    void storeOutput() {
        Label direct = asm.label("store_direct");
        Label stored = asm.label("stored");
        branchIfDirect(message.out, direct);
        storeWords(words, SP, stage);
        copy(message.out, false);
        asm.j(stored);
        asm.bind(direct);
        storeWords(words, message.out, 0);
        asm.bind(stored);
    }

    @Override
    void wipe() {
        cipher.wipe();
        for (int i = 0; i < BATCH; i += Long.BYTES) {
            asm.sd(ZERO, SP, stage + i);
            if (counts) {
                asm.sd(ZERO, SP, buffer + i);
            }
        }
    }

    /** XORs the start of the input into the batch's words from number {@code first} on. */
    private void xorInputFrom(int first) {
        try (var scope = asm.pool().scope()) {
            XReg[] data = asm.pool().xs("data", 3);
            try (var region = asm.scheduled()) {
                for (int i = first; i < words.length; i++) {
                    asm.ld(data[i % data.length], source, (i - first) * Long.BYTES);
                    asm.xor(words[i], words[i], data[i % data.length]);
                }
            }
        }
    }

    /** Branches if the batch is full, and whole words may be moved at {@code address}. */
    private void branchIfDirect(XReg address, Label target) {
        try (var scope = asm.pool().scope()) {
            XReg obstacle = asm.pool().x("obstacle");
            asm.xori(obstacle, bytes, BATCH);
            if (!asm.cpu().fastMisaligned()) {
                XReg misalignment = asm.pool().x("misalignment");
                asm.andi(misalignment, address, Long.BYTES - 1);
                asm.or(obstacle, obstacle, misalignment);
            }
            asm.beqz(obstacle, target);
        }
    }

    /** Copies the batch's whole blocks between the stage and the message. The state is lost. */
    private void copy(XReg data, boolean toStage) {
        Label copied = asm.label("copied");
        asm.beqz(bytes, copied);
        if (!asm.cpu().fastMisaligned()) {
            Label byBytes = asm.label("by_bytes");
            try (var scope = asm.pool().scope()) {
                Words.unlessAlignedAsArrays(asm, data, asm.pool().x("skew"), byBytes);
            }
            copy(data, toStage, Integer.BYTES);
            asm.j(copied);
            asm.bind(byBytes);
        }
        copy(data, toStage, Message.DATA_ALIGNMENT);
        asm.bind(copied);
    }

    private void copy(XReg data, boolean toStage, int alignment) {
        try (var scope = asm.pool().scope()) {
            XReg staged = asm.pool().x("staged");
            XReg cursor = asm.pool().x("cursor");
            Words halves = new Words(asm.cpu(), Long.BYTES, alignment);
            asm.add(staged, SP, bytes);
            asm.add(cursor, data, bytes);
            Label next = asm.here(toStage ? "stage_input" : "unstage_output");
            asm.addi(cursor, cursor, -BLOCK);
            asm.addi(staged, staged, -BLOCK);
            try (var region = asm.scheduled()) {
                for (int i = 0; i < HALVES; i++) {
                    int offset = i * Long.BYTES;
                    if (toStage) {
                        halves.loadLittleEndian(asm, words[i], cursor, offset, words[HALVES + i]);
                        asm.sd(words[i], staged, stage + offset);
                    } else {
                        asm.ld(words[i], staged, stage + offset);
                        halves.storeLittleEndian(asm, words[i], cursor, offset, words[i]);
                    }
                }
            }
            asm.bne(staged, SP, next);
        }
    }
}
