package org.riscv.intrinsics.algorithm.aes.table;

import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.algorithm.aes.RoundKeys;
import org.riscv.intrinsics.algorithm.aes.table.TableCipher.Direction;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.Set;

/** One block through {@link TableCipher}, on any CPU. */
public final class TableBlock extends Kernel {
    private final Direction direction;

    private TableBlock(String name, Contract contract, Direction direction) {
        super(name, contract);
        this.direction = direction;
    }

    public static TableBlock encrypt() {
        return new TableBlock("aes-encrypt-table", Aes.ENCRYPT_BLOCK, Direction.ENCRYPT);
    }

    /** The faster way to decrypt, for a caller that has the inverse key schedule. */
    public static TableBlock decryptWithInverseKeys() {
        return new TableBlock(
                "aes-decrypt-table-inverse",
                Aes.DECRYPT_BLOCK,
                Direction.DECRYPT_WITH_INVERSE_KEYS);
    }

    public static TableBlock decrypt() {
        return new TableBlock(
                "aes-decrypt-table", Aes.DECRYPT_BLOCK, Direction.DECRYPT_WITH_FORWARD_KEYS);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBA, Extension.ZBB);
    }

    @Override
    public String dialect() {
        return direction == Direction.DECRYPT_WITH_INVERSE_KEYS ? Aes.INVERSE : "";
    }

    @Override
    protected void emit(KernelAssembler asm) {
        TableCipher cipher = new TableCipher(asm, direction, RoundKeys.of(asm));
        cipher.load(cipher.state(), asm.argument("in"), 1);
        cipher.run();
        cipher.store(cipher.state(), asm.argument("out"), 1);
    }
}
