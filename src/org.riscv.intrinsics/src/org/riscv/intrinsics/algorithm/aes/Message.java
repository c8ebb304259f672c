package org.riscv.intrinsics.algorithm.aes;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Words;

/**
 * One call of a mode: its registers, and the work before and after its whole blocks, which is the
 * same whatever computes the cipher.
 *
 * <p>The code between {@link #begin} and {@link #end} finds a {@link #length} above 0. It processes
 * the whole blocks, and moves {@link #in} and {@link #out} past them. In CTR it keeps the low four
 * bits of the length, and if they are not 0 it leaves one more block in {@link #keyStream}.
 */
public final class Message {
    /** What the addresses of the data, and of the chain and the counter, are multiples of. */
    public static final int DATA_ALIGNMENT = 1;

    public static final int STATE_ALIGNMENT = Integer.BYTES;

    public final KernelAssembler asm;
    public final AesMode mode;
    public final RoundKeys keys;
    public final XReg in;
    public final XReg out;
    public final XReg length;
    private final Label done;

    public Message(KernelAssembler asm, AesMode mode) {
        this.asm = asm;
        this.mode = mode;
        keys = RoundKeys.of(asm);
        in = asm.argument("in");
        out = asm.argument("out");
        length = asm.argument("length");
        done = asm.label("done");
    }

    public XReg chain() {
        return asm.argument("chain");
    }

    public XReg keyStream() {
        return asm.argument("keyStream");
    }

    /** The first half of the next counter block, as a number. */
    public XReg counterHigh() {
        return asm.argument("counter").as("counterHigh");
    }

    /** The second half of the next counter block, as a number. */
    public XReg counterLow() {
        return asm.argument("used").as("counterLow");
    }

    /** Emits what comes before the blocks, and skips them where there are none. */
    public void begin() {
        asm.beqz(length, done);
        if (mode == AesMode.CTR) {
            spendSavedKeyStream();
            asm.beqz(length, done);
            takeCounter();
        }
    }

    /** Emits what comes after the blocks. */
    public void end() {
        if (mode == AesMode.CTR) {
            asm.comment("the bytes after the last whole block");
            asm.andi(length, length, BLOCK - 1);
            asm.beqz(length, done);
            xorBytes(keyStream(), length);
        }
        asm.bind(done);
    }

    private void spendSavedKeyStream() {
        try (var scope = asm.pool().scope()) {
            XReg used = asm.argument("used");
            XReg spent = asm.pool().x("spent");
            XReg count = asm.pool().x("count");
            XReg stream = asm.pool().x("stream");
            Label allSpent = asm.label("all_spent");

            asm.comment("what the last call left of its key stream");
            asm.lw(spent, used, 0);
            asm.li(count, BLOCK);
            asm.bgeu(spent, count, allSpent);
            asm.sub(count, count, spent);
            Integers.min(asm, count, length);
            asm.add(stream, keyStream(), spent);
            asm.add(spent, spent, count);
            asm.sw(spent, used, 0);
            asm.sub(length, length, count);
            xorBytes(stream, count);
            asm.bind(allSpent);
        }
    }

    /** Brings the state up to date at once, which frees its two pointers to hold the counter. */
    private void takeCounter() {
        try (var scope = asm.pool().scope()) {
            XReg counter = asm.pool().x("counterAddress");
            XReg high = asm.pool().x("finalHigh");
            XReg low = asm.pool().x("finalLow");
            XReg temporary = asm.pool().x("temporary");
            Words halves = new Words(asm.cpu(), Long.BYTES, STATE_ALIGNMENT);
            asm.comment("store the counter and the spent bytes as they will be at the end");
            asm.addi(low, length, -1);
            asm.andi(temporary, low, BLOCK - 1);
            asm.addi(temporary, temporary, 1);
            asm.sw(temporary, asm.argument("used"), 0);
            asm.mv(counter, asm.argument("counter"));
            halves.loadBigEndian(asm, counterHigh(), counter, 0, temporary);
            halves.loadBigEndian(asm, counterLow(), counter, Long.BYTES, temporary);
            asm.srli(low, low, Integer.numberOfTrailingZeros(BLOCK));
            asm.addi(low, low, 1);
            asm.add(low, low, counterLow());
            asm.sltu(high, low, counterLow());
            asm.add(high, high, counterHigh());
            halves.storeBigEndian(asm, high, counter, 0, high);
            halves.storeBigEndian(asm, low, counter, Long.BYTES, low);
        }
    }

    /**
     * XORs {@code count} bytes of the message, at least one, with those at {@code stream}. It
     * changes both.
     */
    private void xorBytes(XReg stream, XReg count) {
        try (var scope = asm.pool().scope()) {
            XReg data = asm.pool().x("data");
            XReg pad = asm.pool().x("pad");
            Label loop = asm.here("next_byte");
            asm.lbu(data, in, 0);
            asm.lbu(pad, stream, 0);
            asm.addi(in, in, 1);
            asm.addi(stream, stream, 1);
            asm.xor(data, data, pad);
            asm.addi(count, count, -1);
            asm.sb(data, out, 0);
            asm.addi(out, out, 1);
            asm.bnez(count, loop);
        }
    }
}
