package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.hotspot.HotSpotGraalRuntimeProvider;
import jdk.graal.compiler.hotspot.meta.AddressLoweringHotSpotSuitesProvider;
import jdk.graal.compiler.lir.phases.LIRSuites;
import jdk.graal.compiler.loop.phases.LoopSafepointEliminationPhase;
import jdk.graal.compiler.options.OptionValues;
import jdk.graal.compiler.phases.BasePhase;
import jdk.graal.compiler.phases.common.AddressLoweringByNodePhase;
import jdk.graal.compiler.phases.common.AddressLoweringPhase;
import jdk.graal.compiler.phases.common.BoxNodeIdentityPhase;
import jdk.graal.compiler.phases.common.CanonicalizerPhase;
import jdk.graal.compiler.phases.common.LoopSafepointInsertionPhase;
import jdk.graal.compiler.phases.common.RemoveOpaqueValuePhase;
import jdk.graal.compiler.phases.common.inlining.InliningPhase;
import jdk.graal.compiler.phases.tiers.HighTierContext;
import jdk.graal.compiler.phases.tiers.LowTierContext;
import jdk.graal.compiler.phases.tiers.Suites;
import jdk.graal.compiler.phases.tiers.SuitesCreator;
import jdk.vm.ci.code.Architecture;

import org.riscv.intrinsics.asm.Cpu;

import java.util.ListIterator;

/** Graal's community phases with this back end's own. */
final class RiscvSuites extends AddressLoweringHotSpotSuitesProvider {
    private final Cpu cpu;
    private final ProgramProfiles profiles;
    private final Additions additions;

    RiscvSuites(
            SuitesCreator creator,
            GraalHotSpotVMConfig config,
            HotSpotGraalRuntimeProvider runtime,
            Cpu cpu,
            Additions additions) {
        super(creator, config, runtime, addressLowering());
        this.cpu = cpu;
        this.profiles = new ProgramProfiles(config);
        this.additions = additions;
        getDefaultGraphBuilderSuite().appendPhase(profiles.cleaning());
        getDefaultGraphBuilderSuite().appendPhase(additions.afterParsing());
    }

    ProgramProfiles profiles() {
        return profiles;
    }

    static AddressLoweringPhase addressLowering() {
        return new AddressLoweringByNodePhase(new RiscvAddressNode.Lowering());
    }

    @Override
    public Suites createSuites(OptionValues options, Architecture architecture) {
        Suites suites = super.createSuites(options, architecture);
        ListIterator<BasePhase<? super HighTierContext>> inlining =
                suites.getHighTier().findPhase(InliningPhase.class);
        if (inlining != null) {
            inlining.set(new InliningPhase(new HotInliningPolicy(), CanonicalizerPhase.create()));
            inlining.add(profiles.waiting());
        }
        suites.getHighTier()
                .findPhase(BoxNodeIdentityPhase.class)
                .add(new ComparisonFoldingPhase());
        suites.getMidTier()
                .findPhase(LoopSafepointEliminationPhase.class)
                .add(additions.beforePolls());
        suites.getMidTier().findPhase(LoopSafepointInsertionPhase.class).add(new CallPollPhase());
        ListIterator<BasePhase<? super LowTierContext>> last =
                suites.getLowTier().findPhase(RemoveOpaqueValuePhase.class);
        last.add(new PointerWidthPhase());
        last.add(new InstructionSelectionPhase(cpu));
        return suites;
    }

    @Override
    public LIRSuites createLIRSuites(OptionValues options) {
        LIRSuites suites = defaultSuitesCreator.createLIRSuites(options);
        suites.getPreAllocationOptimizationStage().appendPhase(new LatencyScheduler());
        return suites;
    }
}
