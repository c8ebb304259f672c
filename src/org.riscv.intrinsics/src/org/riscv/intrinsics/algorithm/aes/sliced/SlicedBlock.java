package org.riscv.intrinsics.algorithm.aes.sliced;

import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.algorithm.aes.RoundKeys;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.List;
import java.util.Set;

/** One block through {@link SingleCipher}, on any CPU. */
public final class SlicedBlock extends ConstantTimeKernel {
    private SlicedBlock(String name, Contract contract) {
        super(name, contract);
    }

    public static SlicedBlock encrypt() {
        return new SlicedBlock("aes-encrypt-sliced", Aes.ENCRYPT_BLOCK);
    }

    public static SlicedBlock decrypt() {
        return new SlicedBlock("aes-decrypt-sliced", Aes.DECRYPT_BLOCK);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg in = asm.argument("in");
        XReg out = asm.argument("out");
        boolean decrypts = contract().equals(Aes.DECRYPT_BLOCK);
        SingleCipher cipher = new SingleCipher(asm, decrypts, RoundKeys.of(asm), List.of(out));
        XReg[] block = cipher.words();
        Halves.load(asm, block, in, 1, cipher.spare(0));
        asm.pool().free(in);
        cipher.run();
        Halves.store(asm, block, out, 1, cipher.spare(0));
    }
}
