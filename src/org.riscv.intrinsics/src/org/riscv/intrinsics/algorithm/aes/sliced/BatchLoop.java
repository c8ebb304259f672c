package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;
import static org.riscv.intrinsics.asm.XReg.SP;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Words;

import java.util.ArrayList;
import java.util.List;

/**
 * Takes the blocks of a {@link Message} through a cipher, a batch at a time. The last batch may be
 * short, and is computed like the others. Each is read whole before any of it is written.
 */
abstract class BatchLoop extends SlicedEmitter {
    private static final int COUNTERS_AT_ONCE = 4;

    final Message message;

    /** Whether the mode is CTR. */
    final boolean counts;

    /** How much of this batch is whole blocks of the message. */
    final XReg bytes = asm.pool().x("bytes");

    /** The offset of scratch memory for one batch: counter blocks, and then their key stream. */
    final int buffer;

    private final int batch;

    BatchLoop(Message message, int batch) {
        super(message.asm);
        this.message = message;
        this.batch = batch;
        counts = message.mode == AesMode.CTR;
        buffer = asm.scratch(counts ? batch : 0);
    }

    /** Prepares to read {@link #bytes} bytes of input. */
    void beginBatch() {}

    /** Runs the cipher on the buffer in CTR, and otherwise on the input. */
    abstract void runCipher();

    abstract void storeBuffer();

    abstract void xorInput();

    /** XORs each block with the input's block before it, and makes the last one the chain. */
    abstract void xorChain();

    abstract void storeOutput();

    /** Overwrites all that is secret in scratch memory. */
    abstract void wipe();

    /** The registers that the loop needs again after the cipher has run, in a list of its own. */
    final List<XReg> live() {
        var live = new ArrayList<>(List.of(message.in, message.out, message.length, bytes));
        if (counts) {
            live.addAll(List.of(message.counterHigh(), message.counterLow(), message.keyStream()));
        } else if (message.mode == AesMode.CBC_DECRYPT) {
            live.add(message.chain());
        }
        return live;
    }

    final void emit() {
        Label next = asm.here("batch");
        measure();
        beginBatch();
        if (counts) {
            writeCounters();
        }
        runCipher();
        if (counts) {
            saveKeyStream();
            xorInput();
        } else if (message.mode == AesMode.CBC_DECRYPT) {
            xorChain();
        }
        storeOutput();
        asm.addi(message.length, message.length, -batch);
        asm.add(message.in, message.in, bytes);
        asm.add(message.out, message.out, bytes);
        asm.bgtz(message.length, next);
        asm.comment("leave no secret in scratch memory");
        wipe();
    }

    private void measure() {
        asm.li(bytes, batch);
        if (batch == BLOCK && !counts) {
            return;
        }
        Label measured = asm.label("measured");
        asm.bge(message.length, bytes, measured);
        asm.andi(bytes, message.length, -BLOCK);
        asm.bind(measured);
    }

    /** Fills the buffer with counter blocks, or as much of it as the message needs. */
    private void writeCounters() {
        try (var scope = asm.pool().scope()) {
            XReg block = asm.pool().x("block");
            XReg end = asm.pool().x("end");
            XReg[] half = asm.pool().xs("half", 2);
            XReg high = message.counterHigh();
            XReg low = message.counterLow();
            Words halves = new Words(asm.cpu(), Long.BYTES, Long.BYTES);
            asm.comment("the counter blocks; a short batch has one more, for the last bytes");
            Label written = asm.label("counters_written");
            if (batch > ScalarCipher.BATCH) {
                writeUncarried(halves, block, end, half, written);
            }
            asm.addi(end, bytes, -batch);
            asm.mv(block, SP);
            asm.snez(end, end);
            asm.add(end, end, bytes);
            asm.add(end, end, SP);
            Label next = asm.here("counter");
            halves.storeBigEndian(asm, low, block, buffer + Long.BYTES, half[1]);
            halves.storeBigEndian(asm, high, block, buffer, half[0]);
            asm.addi(block, block, BLOCK);
            asm.addi(low, low, 1);
            asm.seqz(half[0], low);
            asm.add(high, high, half[0]);
            asm.bltu(block, end, next);
            asm.bind(written);
        }
    }

    /** A full batch in which the counter's halves don't carry, four blocks at a time. */
    private void writeUncarried(Words halves, XReg block, XReg end, XReg[] half, Label written) {
        XReg low = message.counterLow();
        Label singly = asm.label("counters_singly");
        asm.addi(end, low, batch / BLOCK);
        asm.addi(block, bytes, -batch);
        asm.bltu(end, low, singly);
        asm.bnez(block, singly);
        asm.mv(block, SP);
        halves.storeBigEndian(asm, message.counterHigh(), SP, buffer, half[0]);
        asm.ld(half[0], SP, buffer);
        Label next = asm.here("counters");
        try (var region = asm.scheduled()) {
            for (int i = 0; i < COUNTERS_AT_ONCE; i++) {
                asm.sd(half[0], block, buffer + i * BLOCK);
                halves.storeBigEndian(asm, low, block, buffer + i * BLOCK + Long.BYTES, half[1]);
                asm.addi(low, low, 1);
            }
            asm.addi(block, block, COUNTERS_AT_ONCE * BLOCK);
        }
        asm.bne(low, end, next);
        asm.j(written);
        asm.bind(singly);
    }

    private void saveKeyStream() {
        try (var scope = asm.pool().scope()) {
            XReg block = asm.pool().x("block");
            XReg word = asm.pool().x("word");
            Label saved = asm.label("key_stream_saved");
            asm.li(word, batch);
            asm.beq(bytes, word, saved);
            asm.beq(bytes, message.length, saved);
            asm.comment("keep the key stream of the block in which the message ends");
            storeBuffer();
            asm.add(block, SP, bytes);
            for (int i = 0; i < BLOCK; i += Integer.BYTES) {
                asm.lw(word, block, buffer + i);
                asm.sw(word, message.keyStream(), i);
            }
            asm.bind(saved);
        }
    }
}
