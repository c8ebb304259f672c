package org.riscv.intrinsics.algorithm.aes.zvk;

import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

/** AES in ECB mode: each round is one instruction for all the blocks of a register group. */
public final class ZvknedEcb extends ZvknedKernel {
    private final Direction direction;

    private ZvknedEcb(String name, Contract contract, Direction direction) {
        super(name, contract);
        this.direction = direction;
    }

    public static Kernel encrypt() {
        return new ZvknedEcb("aes-ecb-encrypt-zvkned", Aes.ECB_ENCRYPT, Direction.ENCRYPT);
    }

    public static Kernel decrypt() {
        return new ZvknedEcb("aes-ecb-decrypt-zvkned", Aes.ECB_DECRYPT, Direction.DECRYPT);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        Ecb ecb = new Ecb(asm, direction);
        if (asm.isFallback()) {
            ecb.fullPasses();
            return;
        }
        Label done = asm.label("done");
        ecb.loneBlock(done);
        ecb.fullPasses();
        asm.beqz(ecb.length, done);
        ecb.shortPass(ecb.length);
        asm.bind(done);
    }

    /** The passes of ECB, which CBC decryption builds on. */
    static class Ecb extends Passes {
        final VReg state;
        private final VReg whitening;
        private final BlockCipher cipher;

        Ecb(KernelAssembler asm, Direction direction) {
            super(asm);
            state = asm.pool().v("state", wide.lmul());
            whitening = asm.pool().v("whitening", wide.lmul());
            cipher = new BlockCipher(asm, direction, state);
        }

        /** Takes a short cut to {@code done} for one block, which is how raw AES is asked for. */
        final void loneBlock(Label done) {
            VectorBlocks block = VectorBlocks.one(asm);
            XReg blockBytes = asm.pool().x("blockBytes");
            Label other = asm.label("not_one_block");
            asm.li(blockBytes, block.bytes());
            asm.bne(length, blockBytes, other);
            asm.pool().free(blockBytes);
            block.load(state, in);
            cipher.apply(state, cipher.whiteningKey());
            block.store(state, out);
            asm.j(done);
            asm.bind(other);
        }

        @Override
        final void prepareFullPasses() {
            cipher.spreadWhiteningKey(whitening);
        }

        @Override
        void pass(VectorBlocks blocks, XReg bytes) {
            blocks.load(state, in);
            applyCipher(blocks);
            blocks.store(state, out);
        }

        final void applyCipher(VectorBlocks blocks) {
            if (blocks.isPartial()) {
                cipher.apply(state);
            } else {
                cipher.apply(state, whitening);
            }
        }
    }
}
