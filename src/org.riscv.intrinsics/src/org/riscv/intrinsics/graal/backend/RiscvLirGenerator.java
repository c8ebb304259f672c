package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.asm.Label;
import jdk.graal.compiler.core.common.CompressEncoding;
import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.core.common.memory.MemoryExtendKind;
import jdk.graal.compiler.core.common.memory.MemoryOrderMode;
import jdk.graal.compiler.core.common.spi.ForeignCallLinkage;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.hotspot.HotSpotBackend;
import jdk.graal.compiler.hotspot.HotSpotDebugInfoBuilder;
import jdk.graal.compiler.hotspot.HotSpotForeignCallLinkage;
import jdk.graal.compiler.hotspot.HotSpotLIRGenerator;
import jdk.graal.compiler.hotspot.meta.HotSpotProviders;
import jdk.graal.compiler.hotspot.stubs.Stub;
import jdk.graal.compiler.lir.ConstantValue;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.lir.Variable;
import jdk.graal.compiler.lir.VirtualStackSlot;
import jdk.graal.compiler.lir.gen.LIRGenerationResult;
import jdk.vm.ci.code.BytecodePosition;
import jdk.vm.ci.code.CallingConvention;
import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.RegisterValue;
import jdk.vm.ci.code.site.InfopointReason;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.Value;
import jdk.vm.ci.riscv64.RISCV64Kind;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Makes the LIR ops that follow HotSpot's conventions: calls, exits, pointers and kernels. */
public final class RiscvLirGenerator extends IsaLirGenerator implements HotSpotLIRGenerator {
    private final GraalHotSpotVMConfig config;
    private @Nullable HotSpotDebugInfoBuilder debugInfo;

    RiscvLirGenerator(HotSpotProviders providers, Cpu cpu, LIRGenerationResult result) {
        super(new Arithmetic(cpu), providers, result);
        this.config = providers.getConfig();
    }

    @Override
    public HotSpotProviders getProviders() {
        return (HotSpotProviders) super.getProviders();
    }

    @Override
    public MethodLir getResult() {
        return (MethodLir) super.getResult();
    }

    void setDebugInfo(HotSpotDebugInfoBuilder builder) {
        debugInfo = builder;
    }

    @Override
    public VirtualStackSlot getLockSlot(int depth) {
        return Objects.requireNonNull(debugInfo).lockStack().makeLockSlot(depth);
    }

    @Override
    public void beforeRegisterAllocation() {
        getResult()
                .setMaxInterpreterFrameSize(
                        Objects.requireNonNull(debugInfo).maxInterpreterFrameSize());
    }

    @Override
    public boolean needOnlyOopMaps() {
        return getResult().getStub() != null;
    }

    @Override
    public int getArrayLengthOffset() {
        return config.arrayLengthOffsetInBytes;
    }

    /** Places machine code here, and gives its result, or an illegal value if it has none. */
    public Value emitMachineCode(MachineCode code, List<Value> arguments, BytecodePosition caller) {
        Value[] registers = new Value[arguments.size()];
        for (int i = 0; i < registers.length; i++) {
            registers[i] = emitMoveTo(XReg.of(XReg.A0.number() + i), arguments.get(i));
        }
        Value result =
                code.returnsInt() ? Registers.jvmci(XReg.A0).asValue(Kinds.INT) : Value.ILLEGAL;
        getResult()
                .earlyFrameMap()
                .reserveOutgoing(
                        append(new MachineCodeOp(code, result, registers, caller)).frameBytes());
        getResult().goesDeeper = true;
        return code.returnsInt() ? emitMove(result) : result;
    }

    Value emitMoveTo(XReg register, Value value) {
        RegisterValue target = Registers.jvmci(register).asValue(value.getValueKind());
        emitMove(target, value);
        return target;
    }

    void emitJavaCall(
            ResolvedJavaMethod callee,
            Function<Emitter, XReg> dispatch,
            Value result,
            Value[] arguments,
            LIRFrameState state) {
        getResult().goesDeeper = true;
        getResult().calls = true;
        append(new CallOps.JavaCall(callee, dispatch, result, arguments, state));
    }

    /**
     * A stub that calls the VM keeps its own caller's registers, where the collector finds them.
     */
    @Override
    public @Nullable Variable emitForeignCall(
            ForeignCallLinkage linkage, @Nullable LIRFrameState state, Value... arguments) {
        Stub stub = getResult().getStub();
        getResult().goesDeeper = true;
        getResult().calls |= state != null;
        if (stub == null || !linkage.destroysRegisters() || stub.getLinkage().destroysRegisters()) {
            return super.emitForeignCall(linkage, state, arguments);
        }
        Register[] registers =
                getRegisterConfig().getAllocatableRegisters().toArray(Register[]::new);
        AllocatableValue[] slots = new AllocatableValue[registers.length];
        Arrays.setAll(
                slots,
                i ->
                        getResult()
                                .getFrameMapBuilder()
                                .allocateSpillSlot(
                                        Registers.isFloat(registers[i])
                                                ? Kinds.DOUBLE
                                                : Kinds.WORD));
        CallOps.Save save = append(new CallOps.Save(registers, slots));
        LIRFrameState during = state;
        if (!linkage.needsDebugInfo()) {
            during = LIRFrameState.noCalleeSaveInfo();
        } else if (state == null) {
            during = new LIRFrameState(null, null, null, false);
        }
        Variable result = super.emitForeignCall(linkage, during, arguments);
        getResult().getCalleeSaveInfo().put(during, save);
        append(new CallOps.Restore(save));
        return result;
    }

    @Override
    protected void emitForeignCallOp(
            ForeignCallLinkage linkage,
            @Nullable Value address,
            Value result,
            Value[] arguments,
            Value[] overwritten,
            @Nullable LIRFrameState state) {
        append(
                new CallOps.ForeignCall(
                        (HotSpotForeignCallLinkage) linkage,
                        result,
                        arguments,
                        overwritten,
                        state));
    }

    /** Reads the thread's polling page, which the VM takes away when it wants the thread. */
    void emitSafepoint(LIRFrameState state) {
        AddressValue field =
                new AddressValue(
                        Registers.jvmci(Registers.THREAD).asValue(Kinds.WORD),
                        Value.ILLEGAL,
                        AddressValue.Scale.NONE,
                        config.threadPollingPageOffset);
        Value page =
                arithmetic.emitLoad(
                        Kinds.WORD, field, null, MemoryOrderMode.PLAIN, MemoryExtendKind.DEFAULT);
        emitEffect(
                        "POLL",
                        (asm, unused, in) -> {
                            asm.crb.recordInfopoint(
                                    asm.position(), state, InfopointReason.SAFEPOINT);
                            asm.lwu(XReg.ZERO, Registers.of(in[0]), 0);
                        },
                        page)
                .in(state);
    }

    @Override
    public void emitNullCheck(Value address, LIRFrameState state) {
        boolean narrow = !(address instanceof AddressValue) && !Kinds.isWide(address);
        Value pointer = narrow ? emitUncompress(address, config.getOopEncoding(), false) : address;
        arithmetic.emitLoad(
                LIRKind.value(RISCV64Kind.BYTE),
                pointer,
                state,
                MemoryOrderMode.PLAIN,
                MemoryExtendKind.DEFAULT);
    }

    @Override
    public void emitReturn(JavaKind kind, @Nullable Value input) {
        AllocatableValue result = Value.ILLEGAL;
        if (input != null) {
            result = resultOperandFor(kind, input.getValueKind());
            emitMove(result, input);
        }
        append(
                new Sequence.Exit(
                        "RETURN", (asm, unused, unusedToo) -> asm.frame.emitReturn(asm), result));
    }

    @Override
    public void emitUnwind(Value exception) {
        ForeignCallLinkage unwind =
                getForeignCalls().lookupForeignCall(HotSpotBackend.UNWIND_EXCEPTION_TO_CALLER);
        CallingConvention convention = unwind.getOutgoingCallingConvention();
        Value thrown = emitMoveTo(Registers.of(convention.getArgument(0)), exception);
        leaveThen(
                "UNWIND",
                (asm, unused, unusedToo) -> {
                    asm.mv(Registers.of(convention.getArgument(1)), XReg.RA);
                    asm.jumpTo(((HotSpotForeignCallLinkage) unwind).getAddress(), XReg.ZERO);
                },
                thrown);
    }

    /** Ends the block with code that runs once the frame is gone. */
    void leaveThen(String name, Sequence.Body body, Value... inputs) {
        append(
                new Sequence.Exit(
                        name,
                        (asm, result, in) -> {
                            asm.frame.leave(asm.crb);
                            body.emit(asm, result, in);
                        },
                        inputs));
    }

    @Override
    public void emitDeoptimize(Value actionAndReason, Value speculation, LIRFrameState state) {
        append(
                new Sequence.Exit(
                                "DEOPTIMIZE",
                                (asm, unused, in) -> asm.deoptimize(in[0], in[1], state),
                                actionAndReason,
                                speculation)
                        .in(state));
    }

    private Value request(DeoptimizationAction action, DeoptimizationReason reason) {
        return new ConstantValue(
                Kinds.INT, getMetaAccess().encodeDeoptActionAndReason(action, reason, 0));
    }

    @Override
    public void emitDeoptimizeCaller(DeoptimizationAction action, DeoptimizationReason reason) {
        leaveThen(
                "DEOPTIMIZE_CALLER",
                (asm, unused, in) -> {
                    asm.requestDeoptimization(in[0], Kinds.constant(0));
                    asm.jumpTo(config.deoptBlobUncommonTrap, XReg.ZERO);
                },
                request(action, reason));
    }

    @Override
    public void emitDeoptimizeWithExceptionInCaller(Value exception) {
        leaveThen(
                "THROW_IN_CALLER",
                (asm, unused, in) -> asm.deoptimizeThrowing(Registers.of(in[0]), XReg.RA),
                asAllocatable(exception));
    }

    @Override
    public Value emitCompress(Value pointer, CompressEncoding encoding, boolean nonNull) {
        boolean isOop = !LIRKind.isValue(pointer);
        LIRKind kind = isOop ? getLIRKindTool().getNarrowOopKind() : Kinds.INT;
        if (isOop && !encoding.hasBase() && !encoding.hasShift()) {
            return emitMove(kind, pointer);
        }
        return arithmetic.emit(
                kind,
                "COMPRESS",
                (asm, result, in) -> {
                    XReg offset = asm.use(in[0], XReg.T1);
                    if (encoding.hasBase()) {
                        XReg wide = offset;
                        offset = XReg.T2;
                        XReg base = base(asm, encoding, isOop);
                        if (!nonNull) {
                            asm.li(offset, 0);
                            asm.skipIf(Op.BEQ, wide, XReg.ZERO);
                        }
                        asm.sub(offset, wide, base);
                    }
                    asm.srli(Registers.of(result), offset, encoding.getShift());
                    if (!isOop) {
                        asm.sextW(Registers.of(result), Registers.of(result));
                    }
                },
                pointer);
    }

    @Override
    public Value emitUncompress(Value pointer, CompressEncoding encoding, boolean nonNull) {
        boolean isOop = !LIRKind.isValue(pointer);
        LIRKind kind = isOop ? getLIRKindTool().getObjectKind() : Kinds.WORD;
        if (isOop && !encoding.hasBase()) {
            return encoding.hasShift()
                    ? arithmetic.emit(kind, Op.SLL, pointer, Kinds.constant(encoding.getShift()))
                    : emitMove(kind, pointer);
        }
        return arithmetic.emit(
                kind,
                "UNCOMPRESS",
                (asm, result, in) -> {
                    XReg narrow = asm.use(in[0], XReg.T1);
                    Label done = new Label();
                    if (!nonNull) {
                        asm.mv(Registers.of(result), narrow);
                        asm.branch(Op.BEQ, narrow, XReg.ZERO, done);
                    }
                    asm.unsignedScaledAdd(
                            Registers.of(result),
                            narrow,
                            encoding.getShift(),
                            base(asm, encoding, isOop));
                    asm.buffer.bind(done);
                },
                pointer);
    }

    private static XReg base(Emitter asm, CompressEncoding encoding, boolean isOop) {
        if (isOop) {
            return Registers.HEAP_BASE;
        }
        return asm.use(
                new ConstantValue(Kinds.WORD, JavaConstant.forLong(encoding.getBase())), XReg.T0);
    }
}
