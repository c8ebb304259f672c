package org.riscv.intrinsics.algorithm.aes.sliced;

import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.Set;

/** Encryption in CBC, where each block needs the one before, by {@link ChainLoop} on any CPU. */
public final class SlicedCbcEncrypt extends ConstantTimeKernel {
    public SlicedCbcEncrypt() {
        super("aes-cbc-encrypt-sliced", Aes.CBC_ENCRYPT);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        Message message = new Message(asm, AesMode.CBC_ENCRYPT);
        message.begin();
        new ChainLoop(asm, message).emit();
        message.end();
    }
}
