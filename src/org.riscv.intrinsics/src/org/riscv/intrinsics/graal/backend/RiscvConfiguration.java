package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.Instrumentation;
import jdk.graal.compiler.core.common.GraalOptions;
import jdk.graal.compiler.core.phases.EconomyCompilerConfiguration;
import jdk.graal.compiler.hotspot.CompilerConfigurationFactory;
import jdk.graal.compiler.hotspot.DefaultInstrumentation;
import jdk.graal.compiler.hotspot.HotSpotBackendFactory;
import jdk.graal.compiler.hotspot.HotSpotGraalCompiler;
import jdk.graal.compiler.hotspot.HotSpotGraalCompilerFactory;
import jdk.graal.compiler.hotspot.HotSpotGraalOptionValues;
import jdk.graal.compiler.java.BytecodeParserOptions;
import jdk.graal.compiler.options.OptionValues;
import jdk.graal.compiler.phases.tiers.CompilerConfiguration;
import jdk.vm.ci.code.Architecture;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;

/** Starts Graal with this back end. */
public final class RiscvConfiguration extends CompilerConfigurationFactory
        implements CompilerConfigurationFactory.BackendMap {
    private RiscvConfiguration() {
        super("rvi", "Graal with the RISC-V back end of rvi", 0);
    }

    /** A Graal runtime that takes its options from the {@code jdk.graal} system properties. */
    public static HotSpotGraalCompiler start(HotSpotJVMCIRuntime jvmci) {
        OptionValues options =
                new OptionValues(
                        HotSpotGraalOptionValues.defaultOptions(),
                        // There are no match rules, and no inline caches at calls.
                        GraalOptions.MatchExpressions,
                        false,
                        GraalOptions.AlwaysInlineVTableStubs,
                        true,
                        // The parser is told what to inline.
                        BytecodeParserOptions.InlineDuringParsing,
                        false);
        return HotSpotGraalCompilerFactory.createCompiler(
                "rvi", jvmci, options, new RiscvConfiguration());
    }

    @Override
    public CompilerConfiguration createCompilerConfiguration() {
        return new EconomyCompilerConfiguration();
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
        return new RiscvBackendFactory();
    }
}
