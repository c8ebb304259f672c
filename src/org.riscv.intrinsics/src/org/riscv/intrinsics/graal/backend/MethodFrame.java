package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.asm.Label;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.hotspot.HotSpotMarkId;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;
import jdk.graal.compiler.lir.asm.FrameContext;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

/**
 * The code around a method's body that HotSpot expects of an nmethod: entries, frame and handlers.
 */
final class MethodFrame implements FrameContext {
    private final RiscvBackend backend;
    private final GraalHotSpotVMConfig config;

    MethodFrame(RiscvBackend backend, GraalHotSpotVMConfig config) {
        this.backend = backend;
        this.config = config;
    }

    void emitEntries(CompilationResultBuilder crb, ResolvedJavaMethod method) {
        Emitter asm = new Emitter(crb);
        crb.recordMark(HotSpotMarkId.UNVERIFIED_ENTRY);
        if (!method.isStatic()) {
            checkInlineCache(asm, crb);
        }
        crb.recordMark(HotSpotMarkId.VERIFIED_ENTRY);
        asm.nop(); // HotSpot writes a jump here when it retires the code.
    }

    private void checkInlineCache(Emitter asm, CompilationResultBuilder crb) {
        Op load = config.useCompressedClassPointers ? Op.LWU : Op.LD;
        if (config.useCompactObjectHeaders) {
            asm.ld(XReg.T1, Registers.RECEIVER, config.markOffset);
            asm.srli(XReg.T1, XReg.T1, config.markWordKlassShift);
        } else {
            asm.access(load, XReg.T1, Registers.RECEIVER, config.hubOffset);
        }
        asm.access(load, XReg.T2, Registers.INLINE_CACHE, config.icSpeculatedKlassOffset);
        Label hit = new Label();
        asm.branch(Op.BEQ, XReg.T1, XReg.T2, hit);
        asm.jumpTo(config.inlineCacheMissStub, XReg.ZERO);
        crb.asm.bind(hit);
    }

    @Override
    public void enter(CompilationResultBuilder crb) {
        Emitter asm = new Emitter(crb);
        backend.emitStackOverflowCheck(crb);
        asm.addi(XReg.SP, XReg.SP, -RiscvFrameMap.LINK_BYTES);
        asm.sd(XReg.RA, XReg.SP, Long.BYTES);
        asm.sd(XReg.FP, XReg.SP, 0);
        asm.addi(XReg.FP, XReg.SP, RiscvFrameMap.LINK_BYTES);
        asm.addConstant(XReg.SP, XReg.SP, -belowLink(crb), XReg.T0);
        crb.recordMark(HotSpotMarkId.FRAME_COMPLETE);
        entryBarrier(asm, crb);
    }

    /**
     * HotSpot finds the guard word through the mark, and insists on these first two instructions.
     */
    private void entryBarrier(Emitter asm, CompilationResultBuilder crb) {
        crb.recordMark(HotSpotMarkId.ENTRY_BARRIER_PATCH);
        asm.loadData(
                Op.LWU, XReg.T0, crb.dataBuilder.createMutableData(Integer.BYTES, Integer.BYTES));
        asm.lwu(XReg.T1, Registers.THREAD, config.threadDisarmedOffset);
        Label disarmed = new Label();
        asm.branch(Op.BEQ, XReg.T0, XReg.T1, disarmed);
        asm.jumpTo(config.nmethodEntryBarrier, XReg.RA);
        crb.asm.bind(disarmed);
    }

    @Override
    public void leave(CompilationResultBuilder crb) {
        Emitter asm = new Emitter(crb);
        asm.addConstant(XReg.SP, XReg.SP, belowLink(crb), XReg.T0);
        asm.ld(XReg.FP, XReg.SP, 0);
        asm.ld(XReg.RA, XReg.SP, Long.BYTES);
        asm.addi(XReg.SP, XReg.SP, RiscvFrameMap.LINK_BYTES);
    }

    @Override
    public void returned(CompilationResultBuilder crb) {}

    private static int belowLink(CompilationResultBuilder crb) {
        return crb.frameMap.totalFrameSize() - RiscvFrameMap.LINK_BYTES;
    }

    /**
     * When a callee throws, the frame is rebuilt for the interpreter with the exception pending.
     * The interpreter runs any handler and unwinds; the compiled code stays valid.
     */
    void emitHandlers(CompilationResultBuilder crb) {
        Emitter asm = new Emitter(crb);
        crb.recordMark(HotSpotMarkId.EXCEPTION_HANDLER_ENTRY);
        asm.access(Op.SD, Registers.EXCEPTION, Registers.THREAD, config.threadExceptionOopOffset);
        asm.access(Op.SD, Registers.EXCEPTION_PC, Registers.THREAD, config.threadExceptionPcOffset);
        asm.jumpTo(config.deoptBlobUnpackWithExceptionInTLS, XReg.ZERO);

        crb.recordMark(HotSpotMarkId.DEOPT_HANDLER_ENTRY);
        asm.auipc(XReg.RA, 0);
        asm.jumpTo(config.deoptBlobUnpack, XReg.ZERO);
    }
}
