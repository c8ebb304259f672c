package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.spi.ForeignCallsProvider;
import jdk.graal.compiler.core.common.spi.MetaAccessExtensionProvider;
import jdk.graal.compiler.core.riscv64.RISCV64LoweringProviderMixin;
import jdk.graal.compiler.graph.Node;
import jdk.graal.compiler.hotspot.HotSpotGraalRuntimeProvider;
import jdk.graal.compiler.hotspot.meta.DefaultHotSpotLoweringProvider;
import jdk.graal.compiler.hotspot.meta.HotSpotRegistersProvider;
import jdk.graal.compiler.nodes.calc.FloatConvertNode;
import jdk.graal.compiler.nodes.calc.RoundFloatToIntegerNode;
import jdk.graal.compiler.nodes.spi.LoweringTool;
import jdk.graal.compiler.nodes.spi.PlatformConfigurationProvider;
import jdk.vm.ci.code.TargetDescription;
import jdk.vm.ci.hotspot.HotSpotConstantReflectionProvider;
import jdk.vm.ci.meta.MetaAccessProvider;

/** HotSpot's usual lowering of fields, arrays and calls. */
final class RiscvLowering extends DefaultHotSpotLoweringProvider
        implements RISCV64LoweringProviderMixin {
    RiscvLowering(
            HotSpotGraalRuntimeProvider runtime,
            MetaAccessProvider metaAccess,
            ForeignCallsProvider foreignCalls,
            HotSpotRegistersProvider registers,
            HotSpotConstantReflectionProvider constants,
            PlatformConfigurationProvider platform,
            MetaAccessExtensionProvider extensions,
            TargetDescription target) {
        super(
                runtime,
                metaAccess,
                foreignCalls,
                registers,
                constants,
                platform,
                extensions,
                target,
                null);
    }

    @Override
    public boolean supportsImplicitNullChecks() {
        return true;
    }

    @Override
    public boolean supportsBulkZeroingOfEden() {
        return true;
    }

    /** A conversion is a few instructions, and needs no lowering. */
    @Override
    public void lower(Node node, LoweringTool tool) {
        if (!(node instanceof FloatConvertNode || node instanceof RoundFloatToIntegerNode)) {
            super.lower(node, tool);
        }
    }
}
