package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.core.common.type.TypeReference;
import jdk.graal.compiler.nodes.FixedGuardNode;
import jdk.graal.compiler.nodes.PiNode;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.graphbuilderconf.GraphBuilderContext;
import jdk.graal.compiler.nodes.graphbuilderconf.NodePlugin;
import jdk.graal.compiler.nodes.java.InstanceOfNode;
import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.JavaTypeProfile;
import jdk.vm.ci.meta.ProfilingInfo;
import jdk.vm.ci.meta.ResolvedJavaType;
import jdk.vm.ci.meta.TriState;

import org.jspecify.annotations.Nullable;

/**
 * Casts to a final class what has never been null there. Graal's parser reads no profile for such a
 * cast, and tests for null both in it and at the first use.
 */
final class NonNullCastPlugin implements NodePlugin {
    @Override
    public boolean handleCheckCast(
            GraphBuilderContext context,
            ValueNode object,
            ResolvedJavaType type,
            @Nullable JavaTypeProfile usual) {
        TypeReference exact = TypeReference.createTrusted(context.getAssumptions(), type);
        if (context.parsingIntrinsic() || exact == null || !exact.isExact()) {
            return false;
        }
        ProfilingInfo profile = context.getGraph().getProfilingInfo(context.getMethod());
        if (profile == null
                || !profile.isMature()
                || profile.getNullSeen(context.bci()) != TriState.FALSE
                || profile.getExceptionSeen(context.bci()) != TriState.FALSE
                || profile.getDeoptimizationCount(DeoptimizationReason.NullCheckException) > 0
                || InstanceOfNode.createAllowNull(exact, object, null, null).isTautology()) {
            return false;
        }
        ValueNode nonNull =
                context.addNonNullCast(object, DeoptimizationAction.InvalidateReprofile);
        FixedGuardNode guard =
                context.add(
                        new FixedGuardNode(
                                context.add(InstanceOfNode.create(exact, nonNull)),
                                DeoptimizationReason.ClassCastException,
                                DeoptimizationAction.InvalidateReprofile));
        context.addPush(
                JavaKind.Object, PiNode.create(nonNull, StampFactory.objectNonNull(exact), guard));
        return true;
    }
}
