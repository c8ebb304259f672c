package org.riscv.intrinsics.algorithm.aes.zvk;

import static org.riscv.intrinsics.algorithm.aes.zvk.KeyStream.COUNT_OFFSET;
import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_BYTES;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Integers;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

/**
 * AES in CTR mode. It spends the key stream that the last call left, then makes more a register
 * group at a time, and keeps the block that the input ends in.
 *
 * <p>Only the counter's last 32 bits count in vector registers. Input on which they would wrap is
 * cut there into two runs, and the carry is done in memory. No other branch depends on the counter.
 */
final class ZvknedCtr extends Passes {
    private static final int LOG_BLOCK_BYTES = Integer.numberOfTrailingZeros(BLOCK_BYTES);

    private final XReg counter = asm.argument("counter");
    private final VReg stream = asm.pool().v("stream", wide.lmul());
    private final VReg text = asm.pool().v("text", wide.lmul());
    private final KeyStream keyStream = new KeyStream(asm, wide, stream, text);

    /** The bytes after this run. */
    private final XReg later = asm.pool().x("later");

    ZvknedCtr(KernelAssembler asm) {
        super(asm);
    }

    static void spendOldKeyStream(KernelAssembler asm) {
        XReg length = asm.argument("length");
        XReg used = asm.pool().x("spent");
        XReg bytes = asm.pool().x("bytes");
        XReg unspent = asm.pool().x("unspent");
        VReg stream = asm.pool().v("oldStream");
        VReg text = asm.pool().v("text");
        Label done = asm.label("spent");

        asm.comment("spend what is left of the last call's key stream");
        asm.lw(used, asm.argument("used"), 0);
        asm.li(bytes, BLOCK_BYTES);
        asm.bgeu(used, bytes, done);
        asm.beqz(length, done);
        asm.sub(bytes, bytes, used);
        Integers.min(asm, bytes, length);
        asm.add(unspent, asm.argument("keyStream"), used);
        asm.vsetvli(XReg.ZERO, bytes, VType.of(Sew.E8, Lmul.M1));
        asm.vle8(stream, unspent);
        asm.vle8(text, asm.argument("in"));
        asm.vxor(text, text, stream);
        asm.vse8(text, asm.argument("out"));
        asm.add(used, used, bytes);
        asm.sw(used, asm.argument("used"), 0);
        advance(asm, bytes);
        asm.bind(done);
        asm.pool().free(used, bytes, unspent, stream, text);
    }

    void emit() {
        Label run = asm.here("run");
        Label end = asm.label("end_of_run");
        keyStream.start();
        claimCounters();
        fullPasses();
        asm.beqz(length, end);
        shortPass(length);
        keepUnfinishedBlock();
        asm.add(in, in, length);
        asm.add(out, out, length);
        asm.bind(end);
        asm.mv(length, later);
        asm.bnez(length, run);
    }

    /** Moves the counter in memory past this run, which ends early if its last word wraps. */
    private void claimCounters() {
        XReg count = asm.pool().x("count");
        XReg spare = asm.pool().x("spare");
        Label store = asm.label("store_count");
        keyStream.loadCount(count, spare);
        asm.addi(spare, length, BLOCK_BYTES - 1);
        asm.srli(spare, spare, LOG_BLOCK_BYTES);
        asm.add(count, count, spare);
        asm.srli(later, count, Integer.SIZE);
        asm.beqz(later, store);

        asm.comment("the count wraps: leave the blocks from 0 on to a second run");
        Label carry = asm.label("carry");
        asm.sextW(later, count);
        asm.beqz(later, carry);
        asm.sub(spare, spare, later);
        asm.slli(spare, spare, LOG_BLOCK_BYTES);
        asm.sub(later, length, spare);
        asm.mv(length, spare);
        asm.bind(carry);
        carry(count, spare);
        asm.li(count, 0);

        asm.bind(store);
        keyStream.storeCount(count);
        asm.pool().free(count, spare);
    }

    /** Adds 1 to the counter's first 12 bytes. */
    private void carry(XReg address, XReg digit) {
        Label done = asm.label("carried");
        asm.addi(address, counter, COUNT_OFFSET);
        Label loop = asm.here("carry_byte");
        asm.addi(address, address, -1);
        asm.lb(digit, address, 0);
        asm.addi(digit, digit, 1);
        asm.sb(digit, address, 0);
        asm.bnez(digit, done);
        asm.bne(address, counter, loop);
        asm.bind(done);
    }

    @Override
    void pass(VectorBlocks blocks, XReg bytes) {
        if (blocks.isPartial()) {
            blocks.select();
        }
        keyStream.next(blocks);
        blocks.load(text, in);
        asm.vxor(text, text, stream);
        blocks.store(text, out);
    }

    /** Follows a short pass, whose blocks are still selected. */
    private void keepUnfinishedBlock() {
        XReg used = asm.pool().x("spent");
        XReg words = asm.pool().x("words");
        Label done = asm.label("kept");
        asm.andi(used, length, BLOCK_BYTES - 1);
        asm.beqz(used, done);
        asm.comment("keep the key stream of the block that the input ends in");
        asm.sw(used, asm.argument("used"), 0);
        asm.sub(words, length, used);
        asm.srli(words, words, Integer.numberOfTrailingZeros(Integer.BYTES));
        asm.vslidedown(text, stream, words);
        VectorBlocks.one(asm).select();
        asm.vse32(text, asm.argument("keyStream"));
        asm.bind(done);
        asm.pool().free(used, words);
    }
}
