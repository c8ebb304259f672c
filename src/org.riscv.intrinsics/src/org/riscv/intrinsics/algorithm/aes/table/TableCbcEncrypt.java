package org.riscv.intrinsics.algorithm.aes.table;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.BLOCK;

import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.algorithm.aes.table.TableCipher.Direction;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.Set;

/** Encryption in CBC through {@link TableCipher}, on any CPU. */
public final class TableCbcEncrypt extends Kernel {
    private static final int DATA_ALIGNMENT = 1;
    private static final int STATE_ALIGNMENT = Integer.BYTES;

    public TableCbcEncrypt() {
        super("aes-cbc-encrypt-table", Aes.CBC_ENCRYPT);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBA, Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        Message message = new Message(asm, AesMode.CBC_ENCRYPT);
        message.begin();
        TableCipher cipher = new TableCipher(asm, Direction.ENCRYPT, message.keys());
        XReg[] state = cipher.state();
        cipher.load(state, message.chain(), STATE_ALIGNMENT);
        Label block = asm.here("block");
        cipher.load(cipher.spare(), message.in(), DATA_ALIGNMENT);
        cipher.add(cipher.spare());
        cipher.run();
        asm.addi(message.length(), message.length(), -BLOCK);
        asm.addi(message.in(), message.in(), BLOCK);
        cipher.store(state, message.out(), DATA_ALIGNMENT);
        asm.addi(message.out(), message.out(), BLOCK);
        asm.bnez(message.length(), block);
        cipher.store(state, message.chain(), STATE_ALIGNMENT);
        message.end();
    }
}
