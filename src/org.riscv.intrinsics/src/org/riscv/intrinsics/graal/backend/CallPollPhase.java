package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.hotspot.nodes.HotSpotIndirectCallTargetNode;
import jdk.graal.compiler.nodes.FixedNode;
import jdk.graal.compiler.nodes.FrameState;
import jdk.graal.compiler.nodes.GraphState;
import jdk.graal.compiler.nodes.Invoke;
import jdk.graal.compiler.nodes.SafepointNode;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.cfg.ControlFlowGraph;
import jdk.graal.compiler.nodes.cfg.HIRBlock;
import jdk.graal.compiler.nodes.util.GraphUtil;
import jdk.graal.compiler.phases.Phase;

import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Polls for a safepoint before calls. Graal counts on a poll when a callee returns, which takes a
 * relocation that JVMCI can't make here. One poll serves the calls that follow it in the same loop.
 */
final class CallPollPhase extends Phase {
    @Override
    public Optional<NotApplicable> notApplicableTo(GraphState state) {
        return ALWAYS_APPLICABLE;
    }

    @Override
    protected void run(StructuredGraph graph) {
        if (graph.getNodes().filter(Invoke.class::isInstance).isEmpty()) {
            return;
        }
        Set<HIRBlock> polling = new HashSet<>();
        for (HIRBlock block :
                ControlFlowGraph.newBuilder(graph)
                        .connectBlocks(true)
                        .computeLoops(true)
                        .computeDominators(true)
                        .build()
                        .reversePostOrder()) {
            if (!isCovered(block, polling) && poll(block)) {
                polling.add(block);
            }
        }
    }

    private static boolean isCovered(HIRBlock block, Set<HIRBlock> polling) {
        for (HIRBlock above = block.getDominator(); above != null; above = above.getDominator()) {
            if (polling.contains(above) && Objects.equals(above.getLoop(), block.getLoop())) {
                return true;
            }
        }
        return false;
    }

    private static boolean poll(HIRBlock block) {
        for (FixedNode node : block.getNodes()) {
            if (node instanceof Invoke invoke) {
                // The entry that is read from a vtable does not outlast a safepoint.
                FixedNode start =
                        invoke.callTarget() instanceof HotSpotIndirectCallTargetNode virtual
                                        && virtual.metaspaceMethod() instanceof FixedNode read
                                ? read
                                : node;
                FrameState state = GraphUtil.findLastFrameState((FixedNode) start.predecessor());
                if (state != null && state.bci >= 0 && state.isValidForDeoptimization()) {
                    node.graph().addBeforeFixed(start, node.graph().add(new SafepointNode()));
                    return true;
                }
            }
        }
        return false;
    }
}
