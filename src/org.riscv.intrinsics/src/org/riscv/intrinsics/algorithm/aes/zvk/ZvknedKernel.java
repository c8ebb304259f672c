package org.riscv.intrinsics.algorithm.aes.zvk;

import org.riscv.intrinsics.algorithm.aes.AesMode;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.kernel.ConstantTimeKernel;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.kernel.VectorBlocks;

import java.util.Set;

/** The kernels that leave the rounds to Zvkned, and so use no tables and no scratch memory. */
public final class ZvknedKernel extends ConstantTimeKernel {
    private final AesMode mode;

    private ZvknedKernel(AesMode mode, String technique, Extension... needs) {
        super(mode.kernelName(technique), mode.contract(), needs);
        this.mode = mode;
    }

    /** For any mode but GCM. */
    public static Kernel of(AesMode mode) {
        return new ZvknedKernel(mode, "zvkned", Extension.V, Extension.ZVKNED);
    }

    /** For GCM, which also needs Zvkg. */
    public static Kernel withHash(AesMode mode) {
        return new ZvknedKernel(mode, "zvk", Extension.V, Extension.ZVKNED, Extension.ZVKG);
    }

    @Override
    public Set<Extension> mayUse() {
        return Set.of(Extension.ZBB, Extension.ZVBB);
    }

    /** The same code, a block at a time. */
    @Override
    protected Kernel fallback(Cpu cpu) {
        return this;
    }

    @Override
    protected void emit(KernelAssembler asm) {
        switch (mode) {
            case ENCRYPT, DECRYPT -> oneBlock(asm);
            case ECB_ENCRYPT, ECB_DECRYPT -> new ZvknedEcb(asm, mode).emit();
            default -> modeWithState(asm);
        }
    }

    private void oneBlock(KernelAssembler asm) {
        VReg state = asm.pool().v("state");
        VectorBlocks.one(asm).load(state, asm.argument("in"));
        new Rounds(asm, mode, asm.pool().v("spare")).finishBlock(state);
    }

    /** These leave their state alone where there is no input for new blocks. */
    private void modeWithState(KernelAssembler asm) {
        Label done = asm.label("done");
        if (mode == AesMode.CTR) {
            ZvknedCtr.spendOldKeyStream(asm);
        }
        asm.beqz(asm.argument("length"), done);
        switch (mode) {
            case CBC_ENCRYPT -> ZvknedCbcEncrypt.emit(asm);
            case CBC_DECRYPT -> new ZvknedCbcDecrypt(asm).emit();
            case CTR -> new ZvknedCtr(asm).emit();
            default -> new ZvkGcm(asm, mode).emit();
        }
        asm.bind(done);
    }
}
