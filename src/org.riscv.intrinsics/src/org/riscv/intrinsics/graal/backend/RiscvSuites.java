package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.phases.EconomyCompilerConfiguration;
import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.hotspot.HotSpotGraalRuntimeProvider;
import jdk.graal.compiler.hotspot.meta.AddressLoweringHotSpotSuitesProvider;
import jdk.graal.compiler.lir.phases.LIRSuites;
import jdk.graal.compiler.options.OptionValues;
import jdk.graal.compiler.phases.common.AddressLoweringByNodePhase;
import jdk.graal.compiler.phases.common.AddressLoweringPhase;
import jdk.graal.compiler.phases.common.DeoptimizationGroupingPhase;
import jdk.graal.compiler.phases.common.LoopSafepointInsertionPhase;
import jdk.graal.compiler.phases.common.RemoveOpaqueValuePhase;
import jdk.graal.compiler.phases.common.TransplantGraphsPhase;
import jdk.graal.compiler.phases.tiers.CompilerConfiguration;
import jdk.graal.compiler.phases.tiers.Suites;
import jdk.graal.compiler.phases.tiers.SuitesCreator;
import jdk.vm.ci.code.Architecture;

import org.riscv.intrinsics.asm.Cpu;

/** Graal's community phases with this back end's own, and for hooks its economy phases. */
final class RiscvSuites extends AddressLoweringHotSpotSuitesProvider {
    private final Cpu cpu;

    /** These keep memory accesses in order, and are the quickest to start. */
    private final CompilerConfiguration economy = new EconomyCompilerConfiguration();

    RiscvSuites(
            SuitesCreator creator,
            GraalHotSpotVMConfig config,
            HotSpotGraalRuntimeProvider runtime,
            Cpu cpu) {
        super(creator, config, runtime, addressLowering());
        this.cpu = cpu;
    }

    private static AddressLoweringPhase addressLowering() {
        return new AddressLoweringByNodePhase(new RiscvAddressNode.Lowering());
    }

    @Override
    public Suites createSuites(OptionValues options, Architecture architecture) {
        if (RiscvConfiguration.isHook(options)) {
            return forHooks(options, architecture);
        }
        Suites suites = super.createSuites(options, architecture);
        suites.getMidTier().findPhase(LoopSafepointInsertionPhase.class).add(new CallPollPhase());
        suites.getLowTier()
                .findPhase(RemoveOpaqueValuePhase.class)
                .add(new InstructionSelectionPhase(cpu));
        return suites;
    }

    private Suites forHooks(OptionValues options, Architecture architecture) {
        Suites suites = Suites.createSuites(economy, options, architecture);
        // A shared trap would take its reason from a register.
        suites.getMidTier().removePhase(DeoptimizationGroupingPhase.class);
        suites.getLowTier().replacePlaceholder(AddressLoweringPhase.class, addressLowering());
        suites.getLowTier().removeAllPlaceHolderOfType(TransplantGraphsPhase.class);
        return suites;
    }

    @Override
    public LIRSuites createLIRSuites(OptionValues options) {
        return RiscvConfiguration.isHook(options)
                ? Suites.createLIRSuites(economy, options)
                : defaultSuitesCreator.createLIRSuites(options);
    }
}
