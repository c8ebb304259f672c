package org.riscv.intrinsics.algorithm.aes.zvk;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

/** AES in ECB mode: each round is one instruction for all the blocks of a register group. */
class ZvknedEcb extends Passes {
    final VReg state = asm.pool().v("state", wide.lmul());

    /** The whitening key in each block of a full pass. A plain XOR leaves the AES unit free. */
    private final VReg whitening = asm.pool().v("whitening", wide.lmul());

    private final Rounds rounds;

    ZvknedEcb(KernelAssembler asm, AesMode mode) {
        super(asm);
        rounds = new Rounds(asm, mode, state);
    }

    void emit() {
        if (asm.isFallback()) {
            fullPasses();
            return;
        }
        Label done = asm.label("done");
        loneBlock(done);
        fullPasses();
        asm.beqz(length, done);
        shortPass(length);
        asm.bind(done);
    }

    /** Takes a short cut to {@code done} for one block, which is how raw AES is asked for. */
    private void loneBlock(Label done) {
        XReg blockBytes = asm.constant("blockBytes", VectorBlocks.BLOCK_BYTES);
        Label other = asm.label("not_one_block");
        asm.bne(length, blockBytes, other);
        asm.pool().free(blockBytes);
        VectorBlocks.one(asm).load(state, in);
        rounds.finishBlock(state);
        asm.j(done);
        asm.bind(other);
    }

    @Override
    final void prepareFullPasses() {
        asm.vmv(whitening, 0);
        asm.vaeszVs(whitening, rounds.whiteningKey());
    }

    @Override
    void pass(VectorBlocks blocks, XReg bytes) {
        blocks.load(state, in);
        applyCipher(blocks);
        blocks.store(state, out);
    }

    final void applyCipher(VectorBlocks blocks) {
        if (blocks.isPartial()) {
            asm.vaeszVs(state, rounds.whiteningKey());
        } else {
            asm.vxor(state, state, whitening);
        }
        rounds.all(state);
    }
}
