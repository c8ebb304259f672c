package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.code.CompilationResult;
import jdk.graal.compiler.core.CompilationPrinter;
import jdk.graal.compiler.core.GraalCompiler;
import jdk.graal.compiler.core.common.CompilationIdentifier;
import jdk.graal.compiler.debug.DebugContext;
import jdk.graal.compiler.debug.DebugDumpScope;
import jdk.graal.compiler.hotspot.HotSpotCompilationIdentifier;
import jdk.graal.compiler.hotspot.HotSpotGraalCompiler;
import jdk.graal.compiler.hotspot.HotSpotGraalRuntimeProvider;
import jdk.graal.compiler.hotspot.meta.HotSpotProviders;
import jdk.graal.compiler.lir.asm.CompilationResultBuilderFactory;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugins;
import jdk.graal.compiler.options.OptionValues;
import jdk.graal.compiler.phases.OptimisticOptimizations;
import jdk.graal.compiler.phases.PhaseSuite;
import jdk.graal.compiler.phases.tiers.HighTierContext;
import jdk.graal.compiler.phases.tiers.SuitesCreator;
import jdk.vm.ci.code.CompilationRequestResult;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.DefaultProfilingInfo;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.TriState;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.graal.Pipeline;
import org.riscv.intrinsics.graal.backend.Platform;
import org.riscv.intrinsics.graal.backend.RiscvConfiguration;
import org.riscv.intrinsics.hotspot.LibJvm;
import org.riscv.intrinsics.hotspot.VmStructs;

/** Takes one hook through Graal: parsing, the phases, LIR, register allocation and installation. */
public final class GraalPipeline implements Pipeline {
    private final HotSpotJVMCIRuntime jvmci;
    private final HotSpotGraalCompiler compiler;
    private final HotSpotGraalRuntimeProvider runtime;
    private final HotSpotProviders providers;
    private final OptionValues options;
    private final Kernels kernels;

    /** Starts Graal. */
    public GraalPipeline(HotSpotJVMCIRuntime jvmci, Cpu cpu) throws Declined {
        VmStructs structs = new VmStructs(LibJvm.loaded().symbols(VmStructs.SYMBOLS));
        long state = structs.offsetOf("nmethod", "_state", "volatile signed char");
        this.jvmci = jvmci;
        this.compiler = RiscvConfiguration.start(jvmci, new Platform(cpu, (int) state));
        this.runtime = compiler.getGraalRuntime();
        this.providers = runtime.getHostProviders();
        this.options = RiscvConfiguration.forHooks(runtime.getOptions());
        this.kernels = new Kernels(cpu);
    }

    @Override
    public String kernelName(Intrinsic intrinsic) throws Declined {
        return kernels.nameFor(intrinsic);
    }

    @Override
    public HotSpotResolvedJavaMethod method(JdkMethod hook) {
        JdkMembers.type(hook.className());
        return (HotSpotResolvedJavaMethod)
                providers.getMetaAccess().lookupJavaMethod(JdkMembers.orBailOut(hook::find));
    }

    @Override
    public InstalledCode compile(
            Intrinsic intrinsic, JdkMethod hook, HotSpotCompilationRequest request) {
        HotSpotResolvedJavaMethod method = request.getMethod();
        CompilationIdentifier id = new HotSpotCompilationIdentifier(request);
        CompilationPrinter printer =
                CompilationPrinter.begin(options, id, method, request.getEntryBCI());
        try (DebugContext debug =
                runtime.openDebugContext(
                        options,
                        id,
                        method,
                        compiler.getDebugHandlersFactories(),
                        DebugContext.getDefaultLogStream())) {
            try (DebugContext.Activation _ = debug.activate();
                    DebugContext.Scope _ =
                            debug.scope(
                                    "Compiling",
                                    new DebugDumpScope(Integer.toString(request.getId()), true))) {
                CompilationResult result =
                        generate(PluginSet.of(intrinsic, hook, kernels), method, id, debug);
                InstalledCode code =
                        runtime.getHostBackend()
                                .createInstalledCode(debug, method, request, result, null, true);
                printer.finish(result, code);
                return code;
            } catch (Throwable e) {
                throw debug.handle(e);
            }
        }
    }

    @Override
    public CompilationRequestResult compile(HotSpotCompilationRequest request) {
        RiscvConfiguration.complete(jvmci, runtime);
        return compiler.compileMethod(request);
    }

    private CompilationResult generate(
            InvocationPlugins plugins,
            ResolvedJavaMethod method,
            CompilationIdentifier id,
            DebugContext debug) {
        StructuredGraph graph =
                new StructuredGraph.Builder(options, debug, StructuredGraph.AllowAssumptions.NO)
                        .method(method)
                        .compilationId(id)
                        .profileProvider(null)
                        .build();
        PhaseSuite<HighTierContext> parsing = new PhaseSuite<>();
        parsing.appendPhase(HookGraphBuilder.with(plugins));
        SuitesCreator suites = (SuitesCreator) providers.getSuites();
        return GraalCompiler.compile(
                new GraalCompiler.Request<>(
                        graph,
                        method,
                        providers,
                        runtime.getHostBackend(),
                        parsing,
                        OptimisticOptimizations.NONE,
                        DefaultProfilingInfo.get(TriState.FALSE),
                        suites.createSuites(options, runtime.getTarget().arch),
                        suites.createLIRSuites(options),
                        new CompilationResult(id),
                        CompilationResultBuilderFactory.Default,
                        false));
    }
}
