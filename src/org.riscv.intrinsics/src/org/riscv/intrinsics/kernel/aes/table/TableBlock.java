package org.riscv.intrinsics.kernel.aes.table;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.KeySchedule;
import org.riscv.intrinsics.kernel.aes.RoundKeys;
import org.riscv.intrinsics.kernel.aes.table.TableCipher.Direction;

import java.util.Set;

/** One block through {@link TableCipher}, on any CPU. */
public final class TableBlock extends Kernel {
    private final Direction direction;

    private TableBlock(String name, Contract contract, Direction direction) {
        super(name, contract);
        this.direction = direction;
    }

    public static TableBlock encrypt() {
        return new TableBlock("aes-encrypt-table", Contract.AES_ENCRYPT_BLOCK, Direction.ENCRYPT);
    }

    /** The faster way to decrypt, for a caller that has the inverse key schedule. */
    public static TableBlock decryptWithInverseKeys() {
        return new TableBlock(
                "aes-decrypt-table-inverse",
                Contract.AES_DECRYPT_BLOCK,
                Direction.DECRYPT_WITH_INVERSE_KEYS);
    }

    public static TableBlock decrypt() {
        return new TableBlock(
                "aes-decrypt-table",
                Contract.AES_DECRYPT_BLOCK,
                Direction.DECRYPT_WITH_FORWARD_KEYS);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBA, Extension.ZBB);
    }

    @Override
    public KeySchedule keySchedule() {
        return direction == Direction.DECRYPT_WITH_INVERSE_KEYS
                ? KeySchedule.INVERSE
                : KeySchedule.FORWARD;
    }

    @Override
    protected void emit(KernelAssembler asm) {
        TableCipher cipher = new TableCipher(asm, direction, RoundKeys.of(asm));
        cipher.load(cipher.state(), asm.argument("in"), 1);
        cipher.run();
        cipher.store(cipher.state(), asm.argument("out"), 1);
    }
}
