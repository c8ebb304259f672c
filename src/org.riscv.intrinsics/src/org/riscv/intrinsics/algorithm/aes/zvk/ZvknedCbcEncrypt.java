package org.riscv.intrinsics.algorithm.aes.zvk;

import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_BYTES;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

/**
 * AES encryption in CBC mode. Each block waits for the one before, so only latency counts.
 *
 * <p>A block's final round ends with an XOR, and the next block starts with two more: its plaintext
 * and the whitening key. All three go into the key of that final round, which leaves nothing but
 * rounds on the critical path. The ciphertext is recovered beside it.
 */
final class ZvknedCbcEncrypt {
    private ZvknedCbcEncrypt() {}

    static void emit(KernelAssembler asm) {
        XReg in = asm.argument("in");
        XReg out = asm.argument("out");
        XReg length = asm.argument("length");
        XReg chain = asm.argument("chain");
        VReg state = asm.pool().v("state");
        VReg text = asm.pool().v("text");
        VReg mergedKey = asm.pool().v("mergedKey");
        VectorBlocks block = VectorBlocks.one(asm);
        Label rounds = asm.label("rounds");

        Rounds cipher = new Rounds(asm, AesMode.CBC_ENCRYPT, text);
        asm.vle32(state, chain);
        block.load(text, in);
        asm.vxor(text, text, cipher.whiteningKey());
        asm.vxor(state, state, text);
        asm.j(rounds);

        Label loop = asm.here("next_block");
        asm.comment("end one block and start the next in a single round");
        block.load(text, in);
        asm.vxor(text, text, cipher.whiteningKey());
        asm.vxor(mergedKey, text, cipher.finalKey());
        asm.vaesefVv(state, mergedKey);
        asm.vxor(text, text, state);
        block.store(text, out);
        asm.addi(out, out, BLOCK_BYTES);
        asm.bind(rounds);
        cipher.innerEncrypting(state);
        asm.addi(in, in, BLOCK_BYTES);
        asm.addi(length, length, -BLOCK_BYTES);
        asm.bnez(length, loop);

        asm.vaesefVs(state, cipher.finalKey());
        asm.vse32(state, chain);
        block.store(state, out);
    }
}
