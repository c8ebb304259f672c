package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.nodes.debug.ControlFlowAnchored;
import jdk.graal.compiler.nodes.spi.Replacements;
import jdk.graal.compiler.phases.common.inlining.info.InlineInfo;
import jdk.graal.compiler.phases.common.inlining.info.elem.InlineableGraph;
import jdk.graal.compiler.phases.common.inlining.policy.GreedyInliningPolicy;
import jdk.graal.compiler.phases.common.inlining.walker.MethodInvocation;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Graal's policy, with more room for a callee that runs about as often as its caller. Graal judges
 * a callee with all that it has inlined, and so would cut a hot chain of small methods short.
 */
final class HotInliningPolicy extends GreedyInliningPolicy {
    private static final double MOST_BONUS = 4;
    private static final double HOT = 0.5;

    /** The method being compiled, and then the callees on the way down. */
    private final List<@Nullable ResolvedJavaMethod> path = new ArrayList<>();

    /** From 0 to 1, of the call being judged. */
    private double heat;

    HotInliningPolicy() {
        super(null);
    }

    @Override
    public Decision isWorthInlining(
            Replacements replacements,
            MethodInvocation call,
            InlineInfo callee,
            int depth,
            boolean fullyProcessed) {
        if (callee.graph().getProfileProvider() == null) {
            return callee.shouldInline() || hasKernel(callee) ? Decision.YES : Decision.NO;
        }
        if (!fullyProcessed && recursesAgain(callee, depth) && !callee.shouldInline()) {
            return Decision.NO;
        }
        heat = Math.min(1, Math.max(call.relevance(), call.probability()));
        return super.isWorthInlining(replacements, call, callee, depth, fullyProcessed);
    }

    /** Graal would go five calls deep, find that too large, and inline none. */
    private boolean recursesAgain(InlineInfo callee, int depth) {
        if (path.isEmpty()) {
            path.add(callee.graph().method());
        }
        int above = Math.max(1, depth);
        path.subList(Math.min(above, path.size()), path.size()).clear();
        path.addAll(Collections.nCopies(above - path.size(), null));
        path.add(callee.methodAt(0));
        return Collections.frequency(path, callee.methodAt(0)) > 2;
    }

    /** With no profile, nothing else is known to be worth it. */
    private static boolean hasKernel(InlineInfo callee) {
        return callee.inlineableElementAt(0) instanceof InlineableGraph body
                && body.getGraph()
                        .getNodes()
                        .filter(ControlFlowAnchored.class::isInstance)
                        .isNotEmpty();
    }

    @Override
    protected double getInliningBonus(InlineInfo callee) {
        return 1 + (MOST_BONUS - 1) * heat * heat;
    }

    /**
     * A hot callee is judged as it is here, with its caller's arguments. By the size of its own
     * compiled code, the result would depend on which of the two was compiled first.
     */
    @Override
    protected int previousLowLevelGraphSize(InlineInfo callee) {
        return heat < HOT ? super.previousLowLevelGraphSize(callee) : 0;
    }
}
