package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.CompressEncoding;
import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.core.common.calc.Condition;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.hotspot.meta.HotSpotProviders;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.lir.LIRValueUtil;
import jdk.graal.compiler.lir.LabelRef;
import jdk.graal.compiler.lir.StandardOp;
import jdk.graal.compiler.lir.Variable;
import jdk.graal.compiler.lir.framemap.FrameMap;
import jdk.graal.compiler.lir.framemap.FrameMapBuilderTool;
import jdk.graal.compiler.lir.gen.LIRGenerationResult;
import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.RegisterValue;
import jdk.vm.ci.meta.Constant;
import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.PlatformKind;
import jdk.vm.ci.meta.Value;
import jdk.vm.ci.meta.ValueKind;
import jdk.vm.ci.riscv64.RISCV64Kind;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.XReg;

import java.util.List;

/** Makes the LIR ops for control flow, calls and kernels. */
public final class RiscvLirGenerator extends PartialLirGenerator {
    private final GraalHotSpotVMConfig config;

    RiscvLirGenerator(
            HotSpotProviders providers, GraalHotSpotVMConfig config, LIRGenerationResult result) {
        super(providers, result);
        this.config = config;
    }

    /** Places machine code here, and gives its result, or an illegal value if it has none. */
    public Value emitMachineCode(MachineCode code, List<Value> arguments) {
        Value[] registers = new Value[arguments.size()];
        for (int i = 0; i < registers.length; i++) {
            registers[i] = emitMoveTo(XReg.of(XReg.A0.number() + i), arguments.get(i));
        }
        Value result =
                code.returnsInt() ? Registers.jvmci(XReg.A0).asValue(Kinds.INT) : Value.ILLEGAL;
        frameMap().reserveOutgoing(append(new MachineCodeOp(code, result, registers)).frameBytes());
        return code.returnsInt() ? emitMove(result) : result;
    }

    void emitJavaCall(Value method, Value result, Value[] arguments, LIRFrameState state) {
        append(
                new CallOps.JavaCall(
                        config, result, emitMoveTo(Registers.METHOD, method), arguments, state));
    }

    void emitSafepoint(Constant emptyMethod, LIRFrameState state) {
        append(new CallOps.Safepoint(config, emptyMethod, state));
    }

    Value emitMoveTo(XReg register, Value value) {
        RegisterValue target = Registers.jvmci(register).asValue(value.getValueKind());
        emitMove(target, value);
        return target;
    }

    FrameMap frameMap() {
        return ((FrameMapBuilderTool) getResult().getFrameMapBuilder()).getFrameMap();
    }

    @Override
    public void emitJump(LabelRef label) {
        append(new StandardOp.JumpOp(label));
    }

    @Override
    public void emitCompareBranch(
            PlatformKind kind,
            Value left,
            Value right,
            Condition condition,
            boolean unorderedIsTrue,
            LabelRef ifTrue,
            LabelRef ifFalse,
            double probability) {
        append(new BranchOps.Branch(BranchCondition.of(condition), left, right, ifTrue, ifFalse));
    }

    @Override
    public void emitIntegerTestBranch(
            Value left, Value right, LabelRef ifTrue, LabelRef ifFalse, double probability) {
        append(
                new BranchOps.Branch(
                        BranchCondition.of(Condition.EQ),
                        getArithmetic().emitAnd(left, right),
                        zero(),
                        ifTrue,
                        ifFalse));
    }

    @Override
    public Variable emitConditionalMove(
            PlatformKind kind,
            Value left,
            Value right,
            Condition condition,
            boolean unorderedIsTrue,
            Value ifTrue,
            Value ifFalse) {
        Variable result = newVariable(LIRKind.mergeReferenceInformation(ifTrue, ifFalse));
        append(
                new BranchOps.Select(
                        result,
                        BranchCondition.of(condition),
                        left,
                        right,
                        asAllocatable(ifTrue),
                        asAllocatable(ifFalse)));
        return result;
    }

    @Override
    public Variable emitIntegerTestMove(Value left, Value right, Value ifTrue, Value ifFalse) {
        return emitConditionalMove(
                left.getPlatformKind(),
                getArithmetic().emitAnd(left, right),
                zero(),
                Condition.EQ,
                false,
                ifTrue,
                ifFalse);
    }

    private Value zero() {
        return emitJavaConstant(JavaConstant.INT_0);
    }

    @Override
    public void emitReturn(JavaKind kind, @Nullable Value input) {
        append(new CallOps.Return(input == null ? Value.ILLEGAL : emitMoveTo(XReg.A0, input)));
    }

    /**
     * Whatever action Graal asks for, the code stays valid. Nothing is compiled on a guess, so a
     * trap means an exception or a rare case, and compiling again would give the same code.
     */
    @Override
    public void emitDeoptimize(Value actionAndReason, Value speculation, LIRFrameState state) {
        DeoptimizationReason reason =
                getMetaAccess().decodeDeoptReason(LIRValueUtil.asJavaConstant(actionAndReason));
        JavaConstant request =
                getMetaAccess().encodeDeoptActionAndReason(DeoptimizationAction.None, reason, 0);
        append(new CallOps.Deoptimize(config, request.asInt(), state));
    }

    @Override
    public Value emitUncompress(Value pointer, CompressEncoding encoding, boolean nonNull) {
        Variable result =
                newVariable(
                        LIRKind.isValue(pointer) ? Kinds.WORD : getLIRKindTool().getObjectKind());
        append(new MemoryOps.Uncompress(result, asAllocatable(pointer), encoding, nonNull));
        return result;
    }

    @Override
    public <K extends ValueKind<K>> K toRegisterKind(K kind) {
        return kind.getPlatformKind().getSizeInBytes() < Integer.BYTES
                ? kind.changeType(RISCV64Kind.DWORD)
                : kind;
    }

    @Override
    public boolean isReservedRegister(Register register) {
        return !Registers.isAllocatable(XReg.of(register.encoding));
    }

    @Override
    public int getArrayLengthOffset() {
        return config.arrayLengthOffsetInBytes;
    }
}
