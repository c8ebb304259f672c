package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.code.CompilationResult;
import jdk.graal.compiler.core.common.alloc.RegisterAllocationConfig;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.hotspot.HotSpotDataBuilder;
import jdk.graal.compiler.hotspot.HotSpotGraalRuntimeProvider;
import jdk.graal.compiler.hotspot.HotSpotHostBackend;
import jdk.graal.compiler.hotspot.HotSpotLIRGenerationResult;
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
import jdk.vm.ci.code.Register;
import jdk.vm.ci.code.RegisterConfig;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

/** Ties the LIR generator, the frame and the emitter together for Graal. */
final class RiscvBackend extends HotSpotHostBackend {
    private final RegisterConfig registers;
    private final MethodFrame frame;

    RiscvBackend(
            GraalHotSpotVMConfig config,
            HotSpotGraalRuntimeProvider runtime,
            HotSpotProviders providers) {
        super(config, runtime, providers);
        this.registers = Registers.config(getTarget());
        this.frame = new MethodFrame(this, config);
    }

    /** Leaves out Graal's snippets and foreign calls, which are slow to set up and not used. */
    @Override
    public void completeInitialization(HotSpotJVMCIRuntime jvmci, OptionValues options) {}

    @Override
    public RegisterAllocationConfig newRegisterAllocationConfig(
            RegisterConfig ignored, String[] restrictedTo, Object stub) {
        return new RegisterAllocationConfig(registers, restrictedTo);
    }

    @Override
    protected FrameMapBuilder newFrameMapBuilder(RegisterConfig ignored, Stub stub) {
        return new FrameMapBuilderImpl(
                new RiscvFrameMap(getCodeCache(), registers, this), getCodeCache(), registers);
    }

    @Override
    public LIRGeneratorTool newLIRGenerator(LIRGenerationResult result) {
        return new RiscvLirGenerator(getProviders(), config, result);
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
        HotSpotLIRGenerationResult method = (HotSpotLIRGenerationResult) generated;
        LIR lir = method.getLIR();
        CompilationResultBuilder crb =
                factory.createBuilder(
                        getProviders(),
                        frameMap,
                        new CodeBuffer(getTarget()),
                        new HotSpotDataBuilder(getTarget()),
                        frame,
                        lir.getOptions(),
                        lir.getDebug(),
                        result,
                        Register.None,
                        lir);
        crb.setTotalFrameSize(frameMap.totalFrameSize());
        crb.setMaxInterpreterFrameSize(method.getMaxInterpreterFrameSize());
        crb.setMinDataSectionItemAlignment(Long.BYTES);
        result.setCustomStackAreaOffset(method.getDeoptimizationRescueSlot());
        return crb;
    }

    @Override
    public void emitCode(
            CompilationResultBuilder crb,
            ResolvedJavaMethod method,
            EntryPointDecorator decorator) {
        frame.emitEntries(crb, method);
        crb.emitLIR();
        frame.emitHandlers(crb);
    }

    @Override
    protected void bangStackWithOffset(CompilationResultBuilder crb, int offset) {
        new Emitter(crb).access(Op.SD, XReg.ZERO, XReg.SP, -offset);
    }
}
