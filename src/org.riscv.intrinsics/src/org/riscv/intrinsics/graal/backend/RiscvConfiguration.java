package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.Instrumentation;
import jdk.graal.compiler.core.common.GraalOptions;
import jdk.graal.compiler.core.phases.CommunityCompilerConfiguration;
import jdk.graal.compiler.hotspot.CompilerConfigurationFactory;
import jdk.graal.compiler.hotspot.DefaultInstrumentation;
import jdk.graal.compiler.hotspot.HotSpotBackendFactory;
import jdk.graal.compiler.hotspot.HotSpotGraalCompiler;
import jdk.graal.compiler.hotspot.HotSpotGraalCompilerFactory;
import jdk.graal.compiler.hotspot.HotSpotGraalOptionValues;
import jdk.graal.compiler.hotspot.HotSpotGraalRuntimeProvider;
import jdk.graal.compiler.java.BytecodeParserOptions;
import jdk.graal.compiler.options.OptionKey;
import jdk.graal.compiler.options.OptionValues;
import jdk.graal.compiler.phases.tiers.CompilerConfiguration;
import jdk.graal.compiler.vector.replacements.vectorapi.VectorAPIIntrinsics;
import jdk.vm.ci.code.Architecture;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;

/** Starts Graal with this back end. */
public final class RiscvConfiguration extends CompilerConfigurationFactory
        implements CompilerConfigurationFactory.BackendMap {
    /** Set for a hook, which is compiled at once and for good, with no profile and no snippet. */
    private static final OptionKey<Boolean> HOOK = new OptionKey<>(false);

    private final Platform platform;

    private RiscvConfiguration(Platform platform) {
        super("rvi", "Graal with the RISC-V back end of rvi", 0);
        this.platform = platform;
    }

    /** A Graal runtime that takes its options from the {@code jdk.graal} system properties. */
    public static HotSpotGraalCompiler start(HotSpotJVMCIRuntime jvmci, Platform platform) {
        OptionValues options =
                new OptionValues(
                        HotSpotGraalOptionValues.defaultOptions(),
                        // There are no match rules, inline caches, barrier ops or vector types.
                        GraalOptions.MatchExpressions,
                        false,
                        GraalOptions.AlwaysInlineVTableStubs,
                        true,
                        GraalOptions.AssemblyGCBarriers,
                        false,
                        VectorAPIIntrinsics.Options.OptimizeVectorAPI,
                        false);
        return HotSpotGraalCompilerFactory.createCompiler(
                "rvi", jvmci, options, new RiscvConfiguration(platform));
    }

    /** Sets up what methods other than hooks need, unless that is done. */
    public static void complete(HotSpotJVMCIRuntime jvmci, HotSpotGraalRuntimeProvider runtime) {
        ((RiscvBackend) runtime.getHostBackend()).setUpSnippets(jvmci, runtime.getOptions());
    }

    /** The options for a hook, whose parser is told what to inline. */
    public static OptionValues forHooks(OptionValues options) {
        return new OptionValues(
                options, HOOK, true, BytecodeParserOptions.InlineDuringParsing, false);
    }

    /** Asks the map, since a key's own accessors insist on a descriptor made by Graal's build. */
    static boolean isHook(OptionValues options) {
        return options.getMap().containsKey(HOOK);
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
        return new RiscvBackendFactory(platform);
    }
}
