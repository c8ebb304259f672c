package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.CompressEncoding;
import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.core.common.memory.BarrierType;
import jdk.graal.compiler.core.common.memory.MemoryOrderMode;
import jdk.graal.compiler.core.common.spi.ForeignCallLinkage;
import jdk.graal.compiler.hotspot.HotSpotLIRGenerator;
import jdk.graal.compiler.hotspot.meta.HotSpotProviders;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.lir.LIRInstruction;
import jdk.graal.compiler.lir.LabelRef;
import jdk.graal.compiler.lir.SwitchStrategy;
import jdk.graal.compiler.lir.Variable;
import jdk.graal.compiler.lir.VirtualStackSlot;
import jdk.graal.compiler.lir.gen.LIRGenerationResult;
import jdk.graal.compiler.lir.gen.LIRGenerator;
import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.StackSlot;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.PlatformKind;
import jdk.vm.ci.meta.Value;

/** Refuses what Graal may ask of a LIR generator and this back end does not offer. */
abstract class PartialLirGenerator extends LIRGenerator implements HotSpotLIRGenerator {
    PartialLirGenerator(HotSpotProviders providers, LIRGenerationResult result) {
        super(new Kinds(), new IntegerArithmetic(), null, new Moves(), providers, result);
    }

    @Override
    public final HotSpotProviders getProviders() {
        return (HotSpotProviders) super.getProviders();
    }

    @Override
    public final void emitOverflowCheckBranch(
            LabelRef overflow, LabelRef next, LIRKind kind, double probability) {
        throw new Unsupported("overflow checks");
    }

    @Override
    public final void emitOpMaskTestBranch(
            Value left,
            boolean negate,
            Value right,
            LabelRef ifTrue,
            LabelRef ifFalse,
            double probability) {
        throw new Unsupported("vector masks");
    }

    @Override
    public final void emitOpMaskOrTestBranch(
            Value left,
            Value right,
            boolean allZeros,
            LabelRef ifTrue,
            LabelRef ifFalse,
            double probability) {
        throw new Unsupported("vector masks");
    }

    @Override
    public final Variable emitOpMaskTestMove(
            Value left, boolean negate, Value right, Value ifTrue, Value ifFalse) {
        throw new Unsupported("vector masks");
    }

    @Override
    public final Variable emitOpMaskOrTestMove(
            Value left, Value right, boolean allZeros, Value ifTrue, Value ifFalse) {
        throw new Unsupported("vector masks");
    }

    @Override
    protected final void emitForeignCallOp(
            ForeignCallLinkage linkage,
            Value address,
            Value result,
            Value[] arguments,
            Value[] temporaries,
            LIRFrameState state) {
        throw new Unsupported("foreign calls");
    }

    @Override
    public final void emitStrategySwitch(
            SwitchStrategy strategy, AllocatableValue key, LabelRef[] targets, LabelRef otherwise) {
        throw new Unsupported("switches");
    }

    @Override
    protected final void emitRangeTableSwitch(
            int low,
            LabelRef otherwise,
            LabelRef[] targets,
            SwitchStrategy rest,
            LabelRef[] restTargets,
            AllocatableValue key) {
        throw new Unsupported("switches");
    }

    @Override
    protected final void emitHashTableSwitch(
            JavaConstant[] keys,
            LabelRef otherwise,
            LabelRef[] targets,
            AllocatableValue value,
            Value hash) {
        throw new Unsupported("switches");
    }

    @Override
    protected final JavaConstant zapValueForKind(PlatformKind kind) {
        throw new Unsupported("zapping");
    }

    @Override
    public final LIRInstruction createZapRegisters(Register[] registers, JavaConstant[] values) {
        throw new Unsupported("zapping");
    }

    @Override
    public final LIRInstruction createZapArgumentSpace(StackSlot[] slots, JavaConstant[] values) {
        throw new Unsupported("zapping");
    }

    @Override
    public final void emitNullCheck(Value address, LIRFrameState state) {
        throw new Unsupported("trapping null checks");
    }

    @Override
    public final Variable emitLogicCompareAndSwap(
            LIRKind kind,
            Value address,
            Value expected,
            Value update,
            Value ifTrue,
            Value ifFalse,
            MemoryOrderMode order,
            BarrierType barrier) {
        throw new Unsupported("atomics");
    }

    @Override
    public final Value emitValueCompareAndSwap(
            LIRKind kind,
            Value address,
            Value expected,
            Value update,
            MemoryOrderMode order,
            BarrierType barrier) {
        throw new Unsupported("atomics");
    }

    @Override
    public final Value emitAtomicReadAndAdd(LIRKind kind, Value address, Value delta) {
        throw new Unsupported("atomics");
    }

    @Override
    public final Value emitAtomicReadAndWrite(
            LIRKind kind, Value address, Value update, BarrierType barrier) {
        throw new Unsupported("atomics");
    }

    @Override
    public final Variable emitAddress(AllocatableValue slot) {
        throw new Unsupported("addresses of stack slots");
    }

    @Override
    public final void emitMembar(int barriers) {
        throw new Unsupported("fences");
    }

    @Override
    public final void emitSpeculationFence() {
        throw new Unsupported("fences");
    }

    @Override
    public final void emitUnwind(Value exception) {
        throw new Unsupported("throwing");
    }

    @Override
    public final Variable emitReverseBytes(Value input) {
        throw new Unsupported("byte reversal");
    }

    @Override
    public final void emitPause() {
        throw new Unsupported("spin waits");
    }

    @Override
    public final void emitPrefetchAllocate(Value address) {
        throw new Unsupported("cache control");
    }

    @Override
    public final void emitCacheWriteback(Value address) {
        throw new Unsupported("cache control");
    }

    @Override
    public final void emitCacheWritebackSync(boolean before) {
        throw new Unsupported("cache control");
    }

    @Override
    public final Value emitCompress(Value pointer, CompressEncoding encoding, boolean nonNull) {
        throw new Unsupported("pointer compression");
    }

    @Override
    public final void emitDeoptimizeCaller(
            DeoptimizationAction action, DeoptimizationReason reason) {
        throw new Unsupported("stubs");
    }

    @Override
    public final void emitDeoptimizeWithExceptionInCaller(Value exception) {
        throw new Unsupported("stubs");
    }

    @Override
    public final VirtualStackSlot getLockSlot(int depth) {
        throw new Unsupported("locks");
    }
}
