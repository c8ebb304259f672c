package org.riscv.intrinsics.algorithm.aes.zvk;

import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_BYTES;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.algorithm.ghash.ZvkgHash;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

/**
 * AES-GCM in one pass over the data, with Zvkned and Zvkg: the ciphertext of each register group is
 * hashed from that group, while the key stream of the next is made.
 *
 * <p>The hash has ten rounds of AES to hide its latency behind, so it gets fewer lanes than the
 * cipher. That leaves registers for all the keys of AES-256, and shortens the set-up of each call.
 */
final class ZvkGcm extends Passes {
    private final XReg stride = asm.pool().x("stride");
    private final Lmul hashLmul = Lmul.of(asm.parameter("hashLmul", 2, 1));
    private final VectorBlocks lanes = VectorBlocks.whole(asm, hashLmul);
    private final VReg stream = asm.pool().v("stream", wide.lmul());
    private final VReg ciphertext = asm.pool().v("ciphertext", wide.lmul());
    private final ZvkgHash hash = new ZvkgHash(asm, lanes, stream);
    private final KeyStream keyStream = new KeyStream(asm, wide, stream, ciphertext);
    private final VReg output;

    ZvkGcm(KernelAssembler asm, AesMode mode) {
        super(asm);
        output = mode == AesMode.GCM_ENCRYPT ? ciphertext : stream;
    }

    void emit() {
        keyStream.start();
        claimCounters();
        if (!asm.isFallback()) {
            hashedPasses();
        }
        singleBlocks();
        hash.store();
    }

    private void claimCounters() {
        XReg count = asm.pool().x("count");
        XReg blocks = asm.pool().x("blocks");
        keyStream.loadCount(count, blocks);
        asm.srli(blocks, length, Integer.numberOfTrailingZeros(BLOCK_BYTES));
        asm.add(count, count, blocks);
        keyStream.storeCount(count);
        asm.pool().free(count, blocks);
    }

    private void hashedPasses() {
        Label crypt = asm.label("crypt");
        Label done = asm.label("after_full_passes");
        int lastPart = wide.lmul().registers() - lanes.lmul().registers();
        asm.li(stride, wide.bytes());
        asm.bltu(length, stride, done);
        hash.spread();
        asm.j(crypt);

        asm.comment(wide.count() + " blocks at a time");
        Label loop = asm.here("full_pass");
        hash.absorbInLanes(ciphertext.part(lastPart));
        asm.bind(crypt);
        wide.select();
        pass(wide, stride);
        advance(asm, stride);
        lanes.select();
        for (int part = 0; part < lastPart; part += lanes.lmul().registers()) {
            hash.absorbInLanes(ciphertext.part(part));
        }
        asm.bgeu(length, stride, loop);
        hash.gather(ciphertext.part(lastPart));
        asm.bind(done);
    }

    private void singleBlocks() {
        VectorBlocks block = VectorBlocks.one(asm);
        Label done = asm.label("after_blocks");
        asm.beqz(length, done);
        block.select();
        asm.li(stride, BLOCK_BYTES);
        Label loop = asm.here("block");
        pass(block, stride);
        advance(asm, stride);
        hash.absorb(ciphertext);
        asm.bnez(length, loop);
        asm.bind(done);
    }

    /** It also leaves the ciphertext in its group. */
    @Override
    void pass(VectorBlocks blocks, XReg bytes) {
        keyStream.next(blocks);
        blocks.load(ciphertext, in);
        asm.vxor(output, ciphertext, stream);
        blocks.store(output, out);
    }
}
