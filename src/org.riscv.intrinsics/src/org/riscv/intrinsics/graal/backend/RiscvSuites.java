package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.hotspot.HotSpotGraalRuntimeProvider;
import jdk.graal.compiler.hotspot.meta.HotSpotSuitesProvider;
import jdk.graal.compiler.options.OptionValues;
import jdk.graal.compiler.phases.common.AddressLoweringByNodePhase;
import jdk.graal.compiler.phases.common.AddressLoweringPhase;
import jdk.graal.compiler.phases.common.DeoptimizationGroupingPhase;
import jdk.graal.compiler.phases.common.TransplantGraphsPhase;
import jdk.graal.compiler.phases.tiers.Suites;
import jdk.graal.compiler.phases.tiers.SuitesCreator;
import jdk.vm.ci.code.Architecture;

/** Graal's economy phases, which keep memory accesses in order and are the quickest to start. */
final class RiscvSuites extends HotSpotSuitesProvider {
    RiscvSuites(
            SuitesCreator creator,
            GraalHotSpotVMConfig config,
            HotSpotGraalRuntimeProvider runtime) {
        super(creator, config, runtime);
    }

    @Override
    public Suites createSuites(OptionValues options, Architecture architecture) {
        Suites suites = defaultSuitesCreator.createSuites(options, architecture);
        // A shared trap would take its reason from a register.
        suites.getMidTier().removePhase(DeoptimizationGroupingPhase.class);
        suites.getLowTier()
                .replacePlaceholder(
                        AddressLoweringPhase.class,
                        new AddressLoweringByNodePhase(new RiscvAddressNode.Lowering()));
        suites.getLowTier().removeAllPlaceHolderOfType(TransplantGraphsPhase.class);
        return suites;
    }
}
