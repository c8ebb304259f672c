package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.code.CompilationResult;
import jdk.graal.compiler.core.common.CompilationIdentifier;
import jdk.graal.compiler.core.common.alloc.RegisterAllocationConfig;
import jdk.graal.compiler.debug.DebugContext;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.hotspot.HotSpotDataBuilder;
import jdk.graal.compiler.hotspot.HotSpotGraalRuntimeProvider;
import jdk.graal.compiler.hotspot.HotSpotHostBackend;
import jdk.graal.compiler.hotspot.meta.HotSpotProviders;
import jdk.graal.compiler.hotspot.stubs.Stub;
import jdk.graal.compiler.lir.LIR;
import jdk.graal.compiler.lir.asm.CompilationResultBuilder;
import jdk.graal.compiler.lir.asm.CompilationResultBuilderFactory;
import jdk.graal.compiler.lir.asm.EntryPointDecorator;
import jdk.graal.compiler.lir.framemap.FrameMap;
import jdk.graal.compiler.lir.framemap.FrameMapBuilder;
import jdk.graal.compiler.lir.framemap.FrameMapBuilderImpl;
import jdk.graal.compiler.lir.gen.LIRGenerationResult;
import jdk.graal.compiler.lir.gen.LIRGeneratorTool;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.spi.NodeLIRBuilderTool;
import jdk.graal.compiler.options.OptionValues;
import jdk.vm.ci.code.CallingConvention;
import jdk.vm.ci.code.CompilationRequest;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.RegisterConfig;
import jdk.vm.ci.hotspot.HotSpotCallingConventionType;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

/** Ties the LIR generator, the frame and the emitter together for Graal. */
final class RiscvBackend extends HotSpotHostBackend {
    private final RegisterConfig registers;
    private final Platform platform;
    private boolean hasSnippets;

    RiscvBackend(
            GraalHotSpotVMConfig config,
            HotSpotGraalRuntimeProvider runtime,
            HotSpotProviders providers,
            Platform platform) {
        super(config, runtime, providers);
        this.registers = new JavaRegisters(getTarget());
        this.platform = platform;
    }

    Platform platform() {
        return platform;
    }

    /** Leaves Graal's snippets and foreign calls until there is bytecode to compile. */
    @Override
    public void completeInitialization(HotSpotJVMCIRuntime jvmci, OptionValues options) {}

    synchronized void setUpSnippets(HotSpotJVMCIRuntime jvmci, OptionValues options) {
        if (!hasSnippets) {
            hasSnippets = true;
            super.completeInitialization(jvmci, options);
            ((StockPlugins) getProviders().getGraphBuilderPlugins().getInvocationPlugins())
                    .complete(getProviders());
        }
    }

    @Override
    protected CallingConvention makeCallingConvention(StructuredGraph graph, @Nullable Stub stub) {
        if (stub != null || graph.isOSR()) {
            return super.makeCallingConvention(graph, stub);
        }
        ResolvedJavaMethod method = graph.method();
        return registers.getCallingConvention(
                HotSpotCallingConventionType.JavaCallee,
                method.getSignature().getReturnType(null),
                method.getSignature()
                        .toParameterTypes(method.isStatic() ? null : method.getDeclaringClass()),
                this);
    }

    @Override
    public LIRGenerationResult newLIRGenerationResult(
            CompilationIdentifier id,
            LIR lir,
            RegisterAllocationConfig allocation,
            StructuredGraph graph,
            @Nullable Object stub) {
        return new MethodLir(
                id,
                lir,
                newFrameMapBuilder(registers, (Stub) stub),
                allocation,
                makeCallingConvention(graph, (Stub) stub),
                (Stub) stub,
                config.requiresReservedStackCheck(graph.getMethods()),
                graph.isOSR());
    }

    @Override
    public RegisterAllocationConfig newRegisterAllocationConfig(
            RegisterConfig ignored, String[] restrictedTo, Object stub) {
        return new RegisterAllocationConfig(registers, restrictedTo);
    }

    @Override
    protected FrameMapBuilder newFrameMapBuilder(RegisterConfig ignored, @Nullable Stub stub) {
        return new FrameMapBuilderImpl(
                new RiscvFrameMap(getCodeCache(), registers, this), getCodeCache(), registers);
    }

    @Override
    public LIRGeneratorTool newLIRGenerator(LIRGenerationResult result) {
        return new RiscvLirGenerator(getProviders(), platform.cpu(), result);
    }

    @Override
    public NodeLIRBuilderTool newNodeLIRBuilder(StructuredGraph graph, LIRGeneratorTool gen) {
        return new RiscvNodeLirBuilder(graph, (RiscvLirGenerator) gen);
    }

    @Override
    public CompilationResultBuilder newCompilationResultBuilder(
            LIRGenerationResult generated,
            FrameMap frameMap,
            CompilationResult result,
            CompilationResultBuilderFactory factory,
            EntryPointDecorator decorator) {
        MethodLir method = (MethodLir) generated;
        LIR lir = method.getLIR();
        CompilationResultBuilder crb =
                factory.createBuilder(
                        getProviders(),
                        frameMap,
                        new CodeBuffer(getTarget()),
                        new HotSpotDataBuilder(getTarget()),
                        new MethodFrame(this, method),
                        lir.getOptions(),
                        lir.getDebug(),
                        result,
                        Register.None,
                        lir);
        crb.setTotalFrameSize(frameMap.totalFrameSize());
        crb.setMaxInterpreterFrameSize(method.getMaxInterpreterFrameSize());
        crb.setMinDataSectionItemAlignment(Long.BYTES);
        if (method.getStub() == null) {
            result.setCustomStackAreaOffset(method.getDeoptimizationRescueSlot());
        } else {
            updateStub(method.getStub(), method, frameMap);
        }
        return crb;
    }

    @Override
    public void emitCode(
            CompilationResultBuilder crb,
            ResolvedJavaMethod method,
            EntryPointDecorator decorator) {
        Emitter asm = new Emitter(crb);
        while (true) {
            asm.frame.emitEntries(asm, method);
            crb.emitLIR();
            asm.frame.emitHandlers(asm);
            if (!asm.buffer.mustBeEmittedAgain()) {
                return;
            }
            crb.resetForEmittingCode();
        }
    }

    @Override
    public InstalledCode createInstalledCode(
            DebugContext debug,
            @Nullable ResolvedJavaMethod method,
            @Nullable CompilationRequest request,
            CompilationResult result,
            @Nullable InstalledCode predefined,
            boolean isDefault,
            Object @Nullable [] context) {
        InstalledCode code =
                super.createInstalledCode(
                        debug, method, request, result, predefined, isDefault, context);
        if (method != null) {
            CodeLog.add(method, result, code);
        }
        return code;
    }

    @Override
    protected void bangStackWithOffset(CompilationResultBuilder crb, int offset) {
        new Emitter(crb).access(Op.SD, XReg.ZERO, XReg.SP, -offset);
    }
}
