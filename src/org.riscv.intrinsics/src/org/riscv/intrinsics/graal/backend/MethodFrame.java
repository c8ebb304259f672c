package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.asm.Label;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.hotspot.HotSpotBackend;
import jdk.graal.compiler.hotspot.HotSpotMarkId;
import jdk.graal.compiler.lir.ConstantValue;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;
import jdk.graal.compiler.lir.asm.FrameContext;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.List;
import java.util.Objects;

/** The code around a method's body that HotSpot expects: entries, frame and handlers. */
final class MethodFrame implements FrameContext {
    /** A frame that calls nothing and is no larger lies well within the VM's shadow pages. */
    private static final int SMALL_FRAME = 512;

    private static final int NOP = Insn.of(Op.ADDI, XReg.ZERO, XReg.ZERO, new Imm(0)).encode();

    private final RiscvBackend backend;
    private final GraalHotSpotVMConfig config;
    private final MethodLir method;

    private int verifiedEntry;
    private Label ifRetired = new Label();

    MethodFrame(RiscvBackend backend, MethodLir method) {
        this.backend = backend;
        this.config = backend.getProviders().getConfig();
        this.method = method;
    }

    GraalHotSpotVMConfig config() {
        return config;
    }

    Platform platform() {
        return backend.platform();
    }

    boolean isStub() {
        return method.getStub() != null;
    }

    void emitEntries(Emitter asm, @Nullable ResolvedJavaMethod owner) {
        ifRetired = new Label();
        if (isStub()) {
            return;
        }
        asm.crb.recordMark(HotSpotMarkId.UNVERIFIED_ENTRY);
        if (owner != null && !owner.isStatic() && method.ownCode == null) {
            Op load = config.useCompressedClassPointers ? Op.LWU : Op.LD;
            asm.loadRawClass(XReg.T1, Registers.RECEIVER);
            asm.access(load, XReg.T2, Registers.INLINE_CACHE, config.icSpeculatedKlassOffset);
            asm.branch(
                    Op.BNE,
                    XReg.T1,
                    XReg.T2,
                    asm.buffer.outOfLine(() -> asm.jumpTo(config.inlineCacheMissStub, XReg.ZERO)));
        }
        asm.crb.recordMark(
                method.ownCode == null ? HotSpotMarkId.VERIFIED_ENTRY : HotSpotMarkId.OSR_ENTRY);
        verifiedEntry = asm.position();
        asm.nop(); // HotSpot writes a jump here when it retires the code.
    }

    @Override
    public void enter(CompilationResultBuilder crb) {
        Emitter asm = new Emitter(crb);
        int size = crb.frameMap.totalFrameSize();
        if (!isStub()
                && (method.goesDeeper
                        || Math.max(size, crb.compilationResult.getMaxInterpreterFrameSize())
                                > SMALL_FRAME)) {
            backend.emitStackOverflowCheck(crb);
        }
        int first = firstStep(size);
        asm.addi(XReg.SP, XReg.SP, -first);
        asm.sd(XReg.RA, XReg.SP, first - Long.BYTES);
        asm.sd(XReg.FP, XReg.SP, first - RiscvFrameMap.LINK_BYTES);
        if (config.preserveFramePointer(isStub())) {
            asm.addi(XReg.FP, XReg.SP, first);
        }
        if (first != size) {
            asm.addConstant(XReg.SP, XReg.SP, first - size, XReg.T0);
        }
        if (method.ownCode != null) {
            asm.access(Op.SD, Registers.REPLACING_CODE, XReg.SP, asm.offsetOf(method.ownCode));
        }
        crb.recordMark(HotSpotMarkId.FRAME_COMPLETE);
        if (!isStub()) {
            entryBarrier(asm);
        }
    }

    private static int firstStep(int size) {
        return Imm.fits12(size) ? size : RiscvFrameMap.LINK_BYTES;
    }

    /** HotSpot finds the guard word through the mark, and insists on the first two instructions. */
    private void entryBarrier(Emitter asm) {
        asm.crb.recordMark(HotSpotMarkId.ENTRY_BARRIER_PATCH);
        asm.loadData(
                Op.LWU,
                XReg.T0,
                asm.crb.dataBuilder.createMutableData(Integer.BYTES, Integer.BYTES));
        asm.lwu(XReg.T1, Registers.THREAD, config.threadDisarmedOffset);
        Label disarmed = new Label();
        asm.branch(
                Op.BNE,
                XReg.T0,
                XReg.T1,
                asm.buffer.outOfLine(
                        () -> {
                            asm.jumpTo(config.nmethodEntryBarrier, XReg.RA);
                            asm.buffer.jmp(disarmed);
                        }));
        asm.buffer.bind(disarmed);
    }

    /** The caller's frame pointer is loaded even if unchanged here: the collector may update it. */
    @Override
    public void leave(CompilationResultBuilder crb) {
        Emitter asm = new Emitter(crb);
        int size = crb.frameMap.totalFrameSize();
        int first = firstStep(size);
        if (first != size) {
            asm.addConstant(XReg.SP, XReg.SP, size - first, XReg.T0);
        }
        asm.ld(XReg.RA, XReg.SP, first - Long.BYTES);
        asm.ld(XReg.FP, XReg.SP, first - RiscvFrameMap.LINK_BYTES);
        asm.addi(XReg.SP, XReg.SP, first);
    }

    @Override
    public void returned(CompilationResultBuilder crb) {}

    void emitReturn(Emitter asm) {
        leave(asm.crb);
        if (method.requiresReservedStackAccessCheck()) {
            asm.access(
                    Op.LD,
                    XReg.T0,
                    Registers.THREAD,
                    config.javaThreadReservedStackActivationOffset);
            asm.branch(
                    Op.BGEU,
                    XReg.SP,
                    XReg.T0,
                    asm.buffer.outOfLine(() -> throwDelayedOverflow(asm)));
        }
        asm.ret();
    }

    /** A method that was let into the stack's reserved zone has ended, so the error is due. */
    private void throwDelayedOverflow(Emitter asm) {
        XReg kept = XReg.of(9);
        asm.mv(kept, XReg.RA);
        asm.mv(XReg.A0, Registers.THREAD);
        asm.jumpTo(config.enableStackReservedZoneAddress, XReg.RA);
        asm.mv(XReg.RA, kept);
        asm.jumpTo(config.throwDelayedStackOverflowErrorEntry, XReg.ZERO);
    }

    /**
     * HotSpot deoptimises the frames of parked virtual threads by patching the code after each
     * call, which takes relocations that JVMCI can't make here. So on such a thread, a method asks
     * after each call whether it is still in use.
     */
    void afterJavaCall(Emitter asm) {
        Label back = new Label();
        int returnAddress = asm.position();
        asm.access(Op.LD, XReg.T0, Registers.THREAD, config.contEntryOffset);
        asm.branch(
                Op.BNE,
                XReg.T0,
                XReg.ZERO,
                asm.buffer.outOfLine(
                        () -> {
                            branchIfInUse(asm, back);
                            asm.addressOf(XReg.RA, returnAddress);
                            asm.buffer.jmp(ifRetired);
                        }));
        asm.buffer.bind(back);
    }

    private void branchIfInUse(Emitter asm, Label target) {
        if (method.ownCode == null) {
            asm.addressOf(XReg.T0, verifiedEntry);
            asm.lw(XReg.T0, XReg.T0, 0);
            asm.addi(XReg.T0, XReg.T0, -NOP);
        } else {
            asm.access(Op.LD, XReg.T1, XReg.SP, asm.offsetOf(method.ownCode));
            asm.access(Op.LB, XReg.T0, XReg.T1, platform().stateOffset());
        }
        asm.branch(Op.BEQ, XReg.T0, XReg.ZERO, target);
    }

    void emitHandlers(Emitter asm) {
        asm.buffer.emitOutOfLine();
        if (isStub()) {
            return;
        }
        CompilationResultBuilder crb = asm.crb;
        for (CompilationResultBuilder.PendingImplicitException trap :
                Objects.requireNonNullElse(
                        crb.getPendingImplicitExceptionList(),
                        List.<CompilationResultBuilder.PendingImplicitException>of())) {
            crb.recordImplicitException(trap.codeOffset, asm.position(), trap.state);
            asm.deoptimize(
                    new ConstantValue(Kinds.INT, trap.state.deoptReasonAndAction),
                    new ConstantValue(Kinds.WORD, trap.state.deoptSpeculation),
                    trap.state);
        }
        crb.recordMark(HotSpotMarkId.EXCEPTION_HANDLER_ENTRY);
        emitExceptionHandler(asm);

        asm.buffer.bind(ifRetired);
        asm.access(Op.SD, XReg.RA, XReg.SP, asm.offsetOf(method.getDeoptimizationRescueSlot()));
        crb.recordMark(HotSpotMarkId.DEOPT_HANDLER_ENTRY);
        asm.auipc(XReg.RA, 0);
        asm.jumpTo(config.deoptBlobUnpack, XReg.ZERO);
    }

    /** A method that calls nothing can do without the stub, which Graal would have to compile. */
    private void emitExceptionHandler(Emitter asm) {
        Label handle = new Label();
        if (method.calls) {
            asm.access(Op.LD, XReg.T0, Registers.THREAD, config.contEntryOffset);
            asm.branch(Op.BEQ, XReg.T0, XReg.ZERO, handle);
            branchIfInUse(asm, handle);
        }
        asm.deoptimizeThrowing(Registers.EXCEPTION, Registers.EXCEPTION_PC);
        if (method.calls) {
            asm.buffer.bind(handle);
            asm.jumpTo(
                    backend.getProviders()
                            .getForeignCalls()
                            .lookupForeignCall(HotSpotBackend.EXCEPTION_HANDLER)
                            .getAddress(),
                    XReg.RA);
            asm.buffer.halt();
        }
    }
}
