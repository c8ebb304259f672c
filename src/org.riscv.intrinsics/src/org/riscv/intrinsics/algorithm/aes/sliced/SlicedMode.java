package org.riscv.intrinsics.algorithm.aes.sliced;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.algorithm.aes.Rijndael;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.Set;

/**
 * A mode whose blocks are independent of each other: ECB, CTR, or decryption in CBC.
 *
 * <p>The whole message goes through a {@link SlicedCipher}, unless it is too short to repay the
 * slicing of the keys. It then goes through {@link SingleCipher}, a block at a time, as any message
 * does on a core of another VLEN.
 */
public final class SlicedMode extends ConstantTimeKernel {
    private final AesMode mode;

    private SlicedMode(AesMode mode, String technique, Extension... needs) {
        super(mode.kernelName(technique), mode.contract(), needs);
        if (mode == AesMode.CBC_ENCRYPT) {
            throw new IllegalArgumentException("each block of " + mode + " needs the one before");
        }
        this.mode = mode;
    }

    /** In integer registers, on any CPU. */
    public static SlicedMode scalar(AesMode mode) {
        return new SlicedMode(mode, "sliced");
    }

    /** In vector registers. */
    public static SlicedMode vector(AesMode mode) {
        return new SlicedMode(mode, "v", Extension.V);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB);
    }

    @Override
    public boolean runsOn(Cpu cpu) {
        return super.runsOn(cpu)
                && (!needs().contains(Extension.V) || cpu.vlen() <= VectorCipher.MAX_VLEN);
    }

    @Override
    protected void emit(KernelAssembler asm) {
        Message message = new Message(asm, mode);
        Label singly = asm.label("singly");
        Label sliced = asm.label("sliced");
        Label finish = asm.label("finish");
        int singleBlocks = asm.parameter("singleBlocks", asm.has(Extension.V) ? 2 : 1, 1, 2, 3);
        message.begin();
        XReg longest = asm.pool().x("longest");
        asm.li(longest, (long) singleBlocks * Rijndael.BLOCK);
        if (asm.has(Extension.V)) {
            asm.ble(message.length(), longest, singly);
            asm.branchIfOtherVlen(singly);
            asm.j(sliced);
        } else {
            asm.bgt(message.length(), longest, sliced);
        }
        asm.pool().free(longest);
        asm.bind(singly);
        try (var _ = asm.pool().scope()) {
            SingleLoop.emit(asm, message);
        }
        asm.j(finish);
        asm.bind(sliced);
        asm.reuseScratch();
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
