package org.riscv.intrinsics.algorithm.aes.zvk;

import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

/** One block of AES, with an instruction for each round. */
public final class ZvknedBlock extends ZvknedKernel {
    private final Direction direction;

    private ZvknedBlock(String name, Contract contract, Direction direction) {
        super(name, contract);
        this.direction = direction;
    }

    public static Kernel encrypt() {
        return new ZvknedBlock("aes-encrypt-zvkned", Aes.ENCRYPT_BLOCK, Direction.ENCRYPT);
    }

    public static Kernel decrypt() {
        return new ZvknedBlock("aes-decrypt-zvkned", Aes.DECRYPT_BLOCK, Direction.DECRYPT);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        VectorBlocks block = VectorBlocks.one(asm);
        VReg state = asm.pool().v("state");
        block.load(state, asm.argument("in"));
        BlockCipher cipher = new BlockCipher(asm, direction, asm.pool().v("spare"));
        cipher.apply(state, cipher.whiteningKey());
        block.store(state, asm.argument("out"));
    }
}
