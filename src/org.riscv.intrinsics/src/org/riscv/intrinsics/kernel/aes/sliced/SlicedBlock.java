package org.riscv.intrinsics.kernel.aes.sliced;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Interleaver;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.Words;
import org.riscv.intrinsics.kernel.aes.RoundKeys;

import java.util.List;
import java.util.Set;

/** One block through {@link SingleCipher}, on any CPU. Its scratch memory never holds a secret. */
public final class SlicedBlock extends ConstantTimeKernel {
    private SlicedBlock(String name, Contract contract) {
        super(name, contract);
    }

    public static SlicedBlock encrypt() {
        return new SlicedBlock("aes-encrypt-sliced", Contract.AES_ENCRYPT_BLOCK);
    }

    public static SlicedBlock decrypt() {
        return new SlicedBlock("aes-decrypt-sliced", Contract.AES_DECRYPT_BLOCK);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        XReg in = asm.argument("in");
        XReg out = asm.argument("out");
        boolean decrypts = contract() == Contract.AES_DECRYPT_BLOCK;
        SingleCipher cipher = new SingleCipher(asm, decrypts, RoundKeys.of(asm), List.of(out));
        XReg[] block = cipher.words();
        Words halves = new Words(asm.cpu(), Long.BYTES, 1);
        try (var _ = asm.pool().scope()) {
            Interleaver loads = new Interleaver(asm);
            for (int i = 0; i < block.length; i++) {
                XReg piece = asm.pool().x("piece");
                halves.loadLittleEndian(loads.chain(), block[i], in, i * Long.BYTES, piece);
            }
            loads.inLockstep(block.length);
        }
        asm.pool().free(in);
        cipher.run();
        Interleaver stores = new Interleaver(asm);
        for (int i = 0; i < block.length; i++) {
            halves.storeLittleEndian(stores.chain(), block[i], out, i * Long.BYTES, block[i]);
        }
        stores.inLockstep(block.length);
    }
}
