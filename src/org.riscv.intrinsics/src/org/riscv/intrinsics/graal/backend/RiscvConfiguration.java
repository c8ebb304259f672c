package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.code.CompilationResult;
import jdk.graal.compiler.core.GraalCompiler;
import jdk.graal.compiler.core.Instrumentation;
import jdk.graal.compiler.core.common.GraalOptions;
import jdk.graal.compiler.core.phases.CommunityCompilerConfiguration;
import jdk.graal.compiler.core.phases.EconomyCompilerConfiguration;
import jdk.graal.compiler.hotspot.CompilerConfigurationFactory;
import jdk.graal.compiler.hotspot.DefaultInstrumentation;
import jdk.graal.compiler.hotspot.HotSpotBackendFactory;
import jdk.graal.compiler.hotspot.HotSpotGraalCompiler;
import jdk.graal.compiler.hotspot.HotSpotGraalCompilerFactory;
import jdk.graal.compiler.hotspot.HotSpotGraalOptionValues;
import jdk.graal.compiler.hotspot.HotSpotGraalRuntimeProvider;
import jdk.graal.compiler.lir.asm.CompilationResultBuilderFactory;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.options.OptionKey;
import jdk.graal.compiler.options.OptionValues;
import jdk.graal.compiler.phases.OptimisticOptimizations;
import jdk.graal.compiler.phases.PhaseSuite;
import jdk.graal.compiler.phases.common.AddressLoweringPhase;
import jdk.graal.compiler.phases.common.TransplantGraphsPhase;
import jdk.graal.compiler.phases.common.inlining.InliningPhase;
import jdk.graal.compiler.phases.tiers.CompilerConfiguration;
import jdk.graal.compiler.phases.tiers.Suites;
import jdk.graal.compiler.vector.replacements.vectorapi.VectorAPIIntrinsics;
import jdk.vm.ci.code.Architecture;
import jdk.vm.ci.code.CompilationRequestResult;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.meta.DefaultProfilingInfo;
import jdk.vm.ci.meta.TriState;

import org.graalvm.collections.EconomicMap;

/** Starts Graal with this back end. */
public final class RiscvConfiguration extends CompilerConfigurationFactory
        implements CompilerConfigurationFactory.BackendMap {
    private final Platform platform;
    private final Additions additions;

    private RiscvConfiguration(Platform platform, Additions additions) {
        super("rvi", "Graal with the RISC-V back end of rvi", 0);
        this.platform = platform;
        this.additions = additions;
    }

    /** A Graal runtime that takes its options from the {@code jdk.graal} system properties. */
    public static HotSpotGraalCompiler start(
            HotSpotJVMCIRuntime jvmci, Platform platform, Additions additions) {
        EconomicMap<OptionKey<?>, Object> values = OptionValues.newOptionMap();
        values.put(GraalOptions.MegamorphicInliningMinMethodProbability, 0.15);
        values.put(InliningPhase.Options.MethodInlineBailoutLimit, 3000);
        values.putAll(HotSpotGraalOptionValues.defaultOptions().getMap());
        // There are no match rules, inline caches, barrier ops or vector types.
        values.put(GraalOptions.MatchExpressions, false);
        values.put(GraalOptions.AlwaysInlineVTableStubs, true);
        values.put(GraalOptions.AssemblyGCBarriers, false);
        values.put(VectorAPIIntrinsics.Options.OptimizeVectorAPI, false);
        values.put(GraalOptions.MinimalBulkZeroingSize, Zeroing.LEAST_BYTES);
        OptionValues options = new OptionValues(values);
        return HotSpotGraalCompilerFactory.createCompiler(
                "rvi", jvmci, options, new RiscvConfiguration(platform, additions));
    }

    /** Sets up what compiling bytecode needs, unless that is done. */
    public static void complete(HotSpotJVMCIRuntime jvmci, HotSpotGraalRuntimeProvider runtime) {
        ((RiscvBackend) runtime.getHostBackend()).setUpSnippets(jvmci, runtime.getOptions());
    }

    /** Compiles a method by its profile. */
    public static CompilationRequestResult compile(
            HotSpotGraalCompiler compiler, HotSpotCompilationRequest request) {
        RiscvSuites suites =
                (RiscvSuites) compiler.getGraalRuntime().getHostProviders().getSuites();
        return suites.profiles().compile(compiler, request);
    }

    /** Compiles a graph that needs no snippet, by the phases that are the quickest to start. */
    public static CompilationResult compileQuickly(
            HotSpotGraalRuntimeProvider runtime, StructuredGraph graph) {
        CompilerConfiguration economy = new EconomyCompilerConfiguration();
        Suites suites = Suites.createSuites(economy, graph.getOptions(), runtime.getTarget().arch);
        suites.getLowTier()
                .replacePlaceholder(AddressLoweringPhase.class, RiscvSuites.addressLowering());
        suites.getLowTier().removeAllPlaceHolderOfType(TransplantGraphsPhase.class);
        return GraalCompiler.compile(
                new GraalCompiler.Request<>(
                        graph,
                        graph.method(),
                        runtime.getHostProviders(),
                        runtime.getHostBackend(),
                        new PhaseSuite<>(),
                        OptimisticOptimizations.NONE,
                        DefaultProfilingInfo.get(TriState.FALSE),
                        suites,
                        Suites.createLIRSuites(economy, graph.getOptions()),
                        new CompilationResult(graph.compilationId()),
                        CompilationResultBuilderFactory.Default,
                        false));
    }

    @Override
    public CompilerConfiguration createCompilerConfiguration() {
        return new CommunityCompilerConfiguration();
    }

    @Override
    public Instrumentation createInstrumentation(OptionValues options) {
        return new DefaultInstrumentation();
    }

    @Override
    public BackendMap createBackendMap() {
        return this;
    }

    @Override
    public HotSpotBackendFactory getBackendFactory(Architecture architecture) {
        return new RiscvBackendFactory(platform, additions);
    }
}
