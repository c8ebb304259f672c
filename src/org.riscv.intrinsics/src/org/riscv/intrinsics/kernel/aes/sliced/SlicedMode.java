package org.riscv.intrinsics.kernel.aes.sliced;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.aes.Message;
import org.riscv.intrinsics.kernel.aes.Mode;
import org.riscv.intrinsics.kernel.aes.table.TableLoop;

import java.util.OptionalInt;
import java.util.Set;

/**
 * A mode whose blocks are independent of each other: ECB, CTR, or decryption in CBC.
 *
 * <p>From {@link #LEAST_SLICED_BYTES} bytes on, the whole message goes through a {@link
 * SlicedCipher}, in constant time. A shorter one would not repay the slicing of the keys, and goes
 * through tables.
 */
public final class SlicedMode extends Kernel {
    private static final int LEAST_SLICED_BYTES = 64;

    private final Mode mode;

    private SlicedMode(Mode mode, String technique, Extension... needs) {
        super(mode.kernelName(technique), mode.contract(), needs);
        if (mode == Mode.CBC_ENCRYPT) {
            throw new IllegalArgumentException("each block of " + mode + " needs the one before");
        }
        this.mode = mode;
    }

    /** In integer registers, on any CPU. */
    public static SlicedMode scalar(Mode mode) {
        return new SlicedMode(mode, "sliced");
    }

    /** In vector registers. */
    public static SlicedMode vector(Mode mode) {
        return new SlicedMode(mode, "v", Extension.V);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBA, Extension.ZBB);
    }

    @Override
    public OptionalInt constantTimeFrom() {
        return OptionalInt.of(LEAST_SLICED_BYTES);
    }

    @Override
    public boolean runsOn(Cpu cpu) {
        return super.runsOn(cpu)
                && (!needs().contains(Extension.V) || cpu.vlen() <= VectorCipher.MAX_VLEN);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        Message message = new Message(asm, mode);
        Label sliced = asm.label("sliced");
        Label finish = asm.label("finish");
        XReg isShort = asm.pool().x("isShort");
        asm.slti(isShort, message.length(), LEAST_SLICED_BYTES);
        message.begin();
        asm.beqz(isShort, sliced);
        asm.pool().free(isShort);
        TableLoop.emit(asm, message);
        asm.j(finish);
        asm.bind(sliced);
        try (var _ = asm.pool().scope()) {
            Skew skew = mode.decrypts() ? Skew.DECRYPTING : Skew.ENCRYPTING;
            if (asm.has(Extension.V)) {
                VectorLoop.emit(asm, message, skew);
            } else {
                ScalarLoop.emit(asm, message, skew);
            }
        }
        asm.bind(finish);
        message.end();
    }
}
