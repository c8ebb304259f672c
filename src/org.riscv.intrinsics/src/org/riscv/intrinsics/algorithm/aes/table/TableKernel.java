package org.riscv.intrinsics.algorithm.aes.table;

import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.algorithm.aes.RoundKeys;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.Set;

/** One block, or encryption in CBC, through {@link TableCipher} on any CPU. */
public final class TableKernel extends Kernel {
    private final Tables tables;

    private TableKernel(AesMode mode, String technique, Tables tables) {
        super(mode.kernelName(technique), mode.contract());
        this.tables = tables;
    }

    /** For one block in either direction, or encryption in CBC. */
    public static Kernel of(AesMode mode) {
        Tables tables = mode.decrypts() ? Tables.DECRYPT_IN_STEPS : Tables.ENCRYPT;
        return new TableKernel(mode, "table", tables);
    }

    /** The faster way to decrypt a block, for a caller that has the inverse key schedule. */
    public static Kernel decryptWithInverseKeys() {
        return new TableKernel(AesMode.DECRYPT, "table-inverse", Tables.DECRYPT);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBA, Extension.ZBB);
    }

    @Override
    public String dialect() {
        return tables == Tables.DECRYPT ? Aes.INVERSE : "";
    }

    @Override
    protected void emit(KernelAssembler asm) {
        if (contract().hasLength()) {
            Message message = new Message(asm, AesMode.CBC_ENCRYPT);
            message.begin();
            new TableCipher(asm, tables, message.keys).chainedBlocks(message);
            message.end();
        } else {
            new TableCipher(asm, tables, RoundKeys.of(asm)).oneBlock();
        }
    }
}
