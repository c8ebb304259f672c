package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.graal.compiler.phases.BasePhase;
import jdk.graal.compiler.phases.Phase;
import jdk.graal.compiler.phases.tiers.HighTierContext;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.jspecify.annotations.Nullable;

import java.util.function.Function;

/**
 * What the project's intrinsics add to the compiler.
 *
 * @param plugins gives the plugin of a method, which comes before any of Graal's, or null
 * @param beforePolls runs once Graal has chosen the loops that need no poll
 */
public record Additions(
        Function<ResolvedJavaMethod, @Nullable InvocationPlugin> plugins,
        BasePhase<HighTierContext> afterParsing,
        Phase beforePolls) {}
