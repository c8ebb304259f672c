package org.riscv.intrinsics.kernel.aes.table;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.aes.Message;
import org.riscv.intrinsics.kernel.aes.Mode;

import java.util.Set;

/** A mode that takes all its blocks through {@link TableLoop}, on any CPU. */
public final class TableMode extends Kernel {
    private final Mode mode;

    public TableMode(Mode mode) {
        super(mode.kernelName("table"), mode.contract());
        this.mode = mode;
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBA, Extension.ZBB);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        Message message = new Message(asm, mode);
        message.begin();
        TableLoop.emit(asm, message);
        message.end();
    }
}
