package org.riscv.intrinsics.algorithm.aes.sliced;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.algorithm.aes.Message;
import org.riscv.intrinsics.algorithm.aes.Rijndael;
import org.riscv.intrinsics.algorithm.aes.RoundKeys;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.KernelAssembler;

import java.util.List;
import java.util.Set;

/**
 * The bitsliced kernels. One block goes through {@link SingleCipher}, and encryption in CBC, where
 * each block needs the one before, through {@link ChainLoop}.
 *
 * <p>In the other modes the whole message goes through a {@link SlicedCipher}, unless it is too
 * short to repay the slicing of the keys. It then goes through {@link SingleCipher}, a block at a
 * time, as any message does on a core of another VLEN. A long one may go through {@link
 * MixedCipher}.
 */
public final class SlicedKernel extends ConstantTimeKernel {
    private final AesMode mode;

    private SlicedKernel(AesMode mode, String technique, Extension... needs) {
        super(mode.kernelName(technique), mode.contract(), needs);
        this.mode = mode;
    }

    /** In integer registers, on any CPU, for any mode but GCM. */
    public static SlicedKernel scalar(AesMode mode) {
        return new SlicedKernel(mode, "sliced");
    }

    /** In vector registers, for ECB, CTR, or decryption in CBC. */
    public static SlicedKernel vector(AesMode mode) {
        return new SlicedKernel(mode, "v", Extension.V);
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
        if (!contract().hasLength()) {
            RoundKeys keys = RoundKeys.of(asm);
            new SingleCipher(asm, mode, keys, List.of(asm.argument("out"))).oneBlock();
            return;
        }
        Message message = new Message(asm, mode);
        message.begin();
        if (mode == AesMode.CBC_ENCRYPT) {
            new ChainLoop(message).emit();
        } else {
            independentBlocks(asm, message);
        }
        message.end();
    }

    private static void independentBlocks(KernelAssembler asm, Message message) {
        Label singly = asm.label("singly");
        Label sliced = asm.label("sliced");
        Label finish = asm.label("finish");
        int singleBlocks = asm.parameter("singleBlocks", usesLanes(asm.cpu()) ? 2 : 1, 1, 2, 3);
        XReg longest = asm.constant("longest", (long) singleBlocks * Rijndael.BLOCK);
        if (asm.has(Extension.V)) {
            asm.ble(message.length, longest, singly);
            asm.branchIfOtherVlen(singly);
            asm.j(sliced);
        } else {
            asm.bgt(message.length, longest, sliced);
        }
        asm.pool().free(longest);
        asm.bind(singly);
        try (var scope = asm.pool().scope()) {
            new SingleLoop(message).emit();
        }
        asm.j(finish);
        asm.bind(sliced);
        if (MixedLoop.suits(asm.cpu())) {
            longMessage(asm, message, finish);
        }
        asm.reuseScratch();
        try (var scope = asm.pool().scope()) {
            if (usesLanes(asm.cpu())) {
                new VectorLoop(message).emit();
            } else {
                new ScalarLoop(message, new ScalarKeys(message)).emit();
            }
        }
        asm.bind(finish);
    }

    /**
     * Whether the vector unit alone is faster than the integer registers. With 128 bits it is not.
     */
    private static boolean usesLanes(Cpu cpu) {
        return cpu.has(Extension.V) && (cpu.vlen() > Cpu.MIN_VLEN || !MixedLoop.suits(cpu));
    }

    /** What repays the slicing of the keys for both kinds of register. */
    private static void longMessage(KernelAssembler asm, Message message, Label finish) {
        Label shorter = asm.label("one_kind");
        XReg longest = asm.constant("longest", usesLanes(asm.cpu()) ? 512 : 896);
        asm.ble(message.length, longest, shorter);
        asm.pool().free(longest);
        asm.reuseScratch();
        try (var scope = asm.pool().scope()) {
            ScalarKeys keys = new ScalarKeys(message);
            message.keys.retake(asm);
            new MixedLoop(message, keys).emit();
        }
        asm.j(finish);
        asm.bind(shorter);
        message.keys.retake(asm);
    }
}
