package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.bytecode.BytecodeProvider;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.hotspot.HotSpotBackend;
import jdk.graal.compiler.hotspot.HotSpotGraalRuntimeProvider;
import jdk.graal.compiler.hotspot.HotSpotReplacementsImpl;
import jdk.graal.compiler.hotspot.meta.HotSpotHostForeignCallsProvider;
import jdk.graal.compiler.hotspot.meta.HotSpotLoweringProvider;
import jdk.graal.compiler.hotspot.meta.HotSpotMetaAccessExtensionProvider;
import jdk.graal.compiler.hotspot.meta.HotSpotPlatformConfigurationProvider;
import jdk.graal.compiler.hotspot.meta.HotSpotProviders;
import jdk.graal.compiler.hotspot.meta.HotSpotRegistersProvider;
import jdk.graal.compiler.hotspot.meta.HotSpotSnippetReflectionProvider;
import jdk.graal.compiler.hotspot.meta.HotSpotSuitesProvider;
import jdk.graal.compiler.hotspot.riscv64.RISCV64HotSpotBackendFactory;
import jdk.graal.compiler.hotspot.riscv64.RISCV64HotSpotSuitesCreator;
import jdk.graal.compiler.hotspot.word.HotSpotWordTypes;
import jdk.graal.compiler.nodes.gc.BarrierSet;
import jdk.graal.compiler.nodes.graphbuilderconf.GraphBuilderConfiguration;
import jdk.graal.compiler.options.OptionValues;
import jdk.graal.compiler.phases.tiers.CompilerConfiguration;
import jdk.graal.compiler.replacements.classfile.ClassfileBytecodeProvider;
import jdk.vm.ci.code.TargetDescription;
import jdk.vm.ci.hotspot.HotSpotConstantReflectionProvider;
import jdk.vm.ci.meta.MetaAccessProvider;

/** Fills in what Graal's placeholder for riscv64 leaves unimplemented. */
final class RiscvBackendFactory extends RISCV64HotSpotBackendFactory {
    private final Platform platform;
    private final Additions additions;

    RiscvBackendFactory(Platform platform, Additions additions) {
        this.platform = platform;
        this.additions = additions;
    }

    /** Reads snippets through this loader, which sees both Graal's and ours. */
    @Override
    protected ClassfileBytecodeProvider createBytecodeProvider(
            MetaAccessProvider metaAccess, HotSpotSnippetReflectionProvider snippets) {
        return new ClassfileBytecodeProvider(metaAccess, snippets, getClass().getClassLoader());
    }

    /** Our snippets are registered when they are first needed. */
    @Override
    protected HotSpotReplacementsImpl createReplacements(
            TargetDescription target, HotSpotProviders providers, BytecodeProvider bytecodes) {
        return new HotSpotReplacementsImpl(providers, bytecodes, target) {
            @Override
            public void closeSnippetRegistration() {}
        };
    }

    @Override
    protected HotSpotBackend createBackend(
            GraalHotSpotVMConfig config,
            HotSpotGraalRuntimeProvider runtime,
            HotSpotProviders providers) {
        return new RiscvBackend(config, runtime, providers, platform);
    }

    @Override
    protected GraphBuilderConfiguration.Plugins createGraphBuilderPlugins(
            HotSpotGraalRuntimeProvider runtime,
            CompilerConfiguration configuration,
            GraalHotSpotVMConfig config,
            TargetDescription target,
            HotSpotConstantReflectionProvider constants,
            HotSpotHostForeignCallsProvider foreignCalls,
            MetaAccessProvider metaAccess,
            HotSpotSnippetReflectionProvider snippets,
            HotSpotReplacementsImpl replacements,
            HotSpotWordTypes wordTypes,
            OptionValues options,
            BarrierSet barriers) {
        GraphBuilderConfiguration.Plugins all =
                super.createGraphBuilderPlugins(
                        runtime,
                        configuration,
                        config,
                        target,
                        constants,
                        foreignCalls,
                        metaAccess,
                        snippets,
                        replacements,
                        wordTypes,
                        options,
                        barriers);
        all.appendNodePlugin(new NonNullCastPlugin());
        return new GraphBuilderConfiguration.Plugins(
                all, new StockPlugins(all.getInvocationPlugins(), platform.cpu(), additions));
    }

    @Override
    protected HotSpotSuitesProvider createSuites(
            GraalHotSpotVMConfig config,
            HotSpotGraalRuntimeProvider runtime,
            CompilerConfiguration configuration,
            GraphBuilderConfiguration.Plugins plugins,
            HotSpotRegistersProvider registers,
            OptionValues options) {
        return new RiscvSuites(
                new RISCV64HotSpotSuitesCreator(configuration, plugins),
                config,
                runtime,
                platform.cpu(),
                additions);
    }

    @Override
    protected HotSpotLoweringProvider createLowerer(
            HotSpotGraalRuntimeProvider runtime,
            MetaAccessProvider metaAccess,
            HotSpotHostForeignCallsProvider foreignCalls,
            HotSpotRegistersProvider registers,
            HotSpotConstantReflectionProvider constants,
            HotSpotPlatformConfigurationProvider platform,
            HotSpotMetaAccessExtensionProvider extensions,
            TargetDescription target) {
        return new RiscvLowering(
                runtime,
                metaAccess,
                foreignCalls,
                registers,
                constants,
                platform,
                extensions,
                target);
    }
}
