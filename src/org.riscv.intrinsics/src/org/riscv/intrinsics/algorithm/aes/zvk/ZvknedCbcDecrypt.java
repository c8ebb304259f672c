package org.riscv.intrinsics.algorithm.aes.zvk;

import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_BYTES;
import static org.riscv.intrinsics.kernel.VectorBlocks.BLOCK_WORDS;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

/**
 * AES decryption in CBC mode: ECB, and then an XOR with the ciphertext one block earlier.
 *
 * <p>The first pass takes what does not fill a group, and slides its ciphertext up behind the IV.
 * The full passes then load theirs a second time, from one block back, which is cheaper than a
 * slide. The output may overwrite that block, so each pass does this load for the next before it
 * stores.
 */
final class ZvknedCbcDecrypt extends ZvknedEcb {
    private final VReg previous = asm.pool().v("previous", wide.lmul());
    private final XReg address = asm.pool().x("address");

    ZvknedCbcDecrypt(KernelAssembler asm) {
        super(asm, AesMode.CBC_DECRYPT);
    }

    @Override
    void emit() {
        exchangeChain();
        firstPass();
        fullPasses();
    }

    private void exchangeChain() {
        asm.comment("take the IV, and leave the last ciphertext in its place");
        XReg chain = asm.argument("chain");
        asm.vle32(previous, chain);
        pointAtLastBlockOf(length);
        VectorBlocks.one(asm).load(state, address);
        asm.vse32(state, chain);
    }

    private void firstPass() {
        XReg head = asm.pool().x("head");
        asm.li(address, wide.bytes() - 1);
        asm.addi(head, length, -1);
        asm.and(head, head, address);
        asm.addi(head, head, 1);
        shortPass(head);
        advance(asm, head);
        asm.pool().free(head);
    }

    @Override
    void pass(VectorBlocks blocks, XReg bytes) {
        blocks.load(state, in);
        if (blocks.isPartial()) {
            asm.vslideup(previous, state, BLOCK_WORDS);
        }
        applyCipher(blocks);
        asm.vxor(state, state, previous);

        Label store = asm.label("store");
        asm.beq(length, bytes, store);
        pointAtLastBlockOf(bytes);
        wide.load(previous, address);
        asm.bind(store);
        blocks.store(state, out);
    }

    private void pointAtLastBlockOf(XReg bytes) {
        asm.add(address, in, bytes);
        asm.addi(address, address, -BLOCK_BYTES);
    }
}
