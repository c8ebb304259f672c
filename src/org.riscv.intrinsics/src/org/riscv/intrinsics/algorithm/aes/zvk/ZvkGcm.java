package org.riscv.intrinsics.algorithm.aes.zvk;

import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_BYTES;

import org.riscv.intrinsics.algorithm.aes.Gcm;
import org.riscv.intrinsics.algorithm.ghash.ZvkgHash;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

/**
 * AES-GCM in one pass over the data, with Zvkned and Zvkg: the ciphertext of each register group is
 * hashed from that group, while the key stream of the next is made.
 *
 * <p>The hash has ten rounds of AES to hide its latency behind, so it gets fewer lanes than the
 * cipher. That leaves registers for all the keys of AES-256, and shortens the set-up of each call.
 */
public final class ZvkGcm extends ZvknedKernel {
    private final Direction direction;

    private ZvkGcm(String name, Contract contract, Direction direction) {
        super(name, contract, Extension.ZVKG);
        this.direction = direction;
    }

    public static Kernel encrypt() {
        return new ZvkGcm("aes-gcm-encrypt-zvk", Gcm.ENCRYPT, Direction.ENCRYPT);
    }

    public static Kernel decrypt() {
        return new ZvkGcm("aes-gcm-decrypt-zvk", Gcm.DECRYPT, Direction.DECRYPT);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        Label done = asm.label("done");
        asm.beqz(asm.argument("length"), done);
        new Stitch(asm, direction).emit();
        asm.bind(done);
    }

    private static final class Stitch {
        private final KernelAssembler asm;
        private final Direction direction;
        private final XReg length;
        private final XReg stride;
        private final VectorBlocks wide;
        private final VectorBlocks lanes;
        private final VReg stream;
        private final VReg ciphertext;
        private final KeyStream keyStream;
        private final ZvkgHash hash;

        Stitch(KernelAssembler asm, Direction direction) {
            this.asm = asm;
            this.direction = direction;
            length = asm.argument("length");
            stride = asm.pool().x("stride");
            wide = VectorBlocks.whole(asm, Lmul.of(asm.parameter("lmul", 4, 2)));
            lanes = VectorBlocks.whole(asm, Lmul.of(asm.parameter("hashLmul", 2, 1)));
            stream = asm.pool().v("stream", wide.lmul());
            ciphertext = asm.pool().v("ciphertext", wide.lmul());
            hash = new ZvkgHash(asm, lanes, stream);
            keyStream = new KeyStream(asm, wide, stream, ciphertext);
        }

        void emit() {
            keyStream.start();
            claimCounters();
            if (!asm.isFallback()) {
                fullPasses();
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

        private void fullPasses() {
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
            crypt(wide);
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
            crypt(block);
            hash.absorb(ciphertext);
            asm.bnez(length, loop);
            asm.bind(done);
        }

        /** Encrypts or decrypts {@code stride} bytes, and keeps their ciphertext. */
        private void crypt(VectorBlocks blocks) {
            VReg output = direction == Direction.ENCRYPT ? ciphertext : stream;
            keyStream.next(blocks);
            blocks.load(ciphertext, asm.argument("in"));
            asm.vxor(output, ciphertext, stream);
            blocks.store(output, asm.argument("out"));
            Passes.advance(asm, stride);
        }
    }
}
