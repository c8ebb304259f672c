package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.cfg.CFGLoop;
import jdk.graal.compiler.nodes.GraphState;
import jdk.graal.compiler.nodes.LoopBeginNode;
import jdk.graal.compiler.nodes.LoopEndNode;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.cfg.ControlFlowGraph;
import jdk.graal.compiler.nodes.cfg.HIRBlock;
import jdk.graal.compiler.phases.Phase;

import java.util.Optional;

/**
 * Gives a loop that runs a kernel its poll back. Graal takes it from a loop with an int counter,
 * which it expects to be brief.
 */
final class KernelPollPhase extends Phase {
    @Override
    public Optional<NotApplicable> notApplicableTo(GraphState state) {
        return ALWAYS_APPLICABLE;
    }

    @Override
    protected void run(StructuredGraph graph) {
        if (!graph.hasLoops() || !graph.hasNode(KernelNode.TYPE)) {
            return;
        }
        ControlFlowGraph blocks =
                ControlFlowGraph.newBuilder(graph).connectBlocks(true).computeLoops(true).build();
        for (KernelNode kernel : graph.getNodes(KernelNode.TYPE)) {
            for (CFGLoop<HIRBlock> loop = blocks.blockFor(kernel).getLoop();
                    loop != null;
                    loop = loop.getParent()) {
                for (LoopEndNode end :
                        ((LoopBeginNode) loop.getHeader().getBeginNode()).loopEnds()) {
                    if (end.getSafepointState()
                            == LoopBeginNode.SafepointState.OPTIMIZER_DISABLED) {
                        end.setSafepointState(LoopBeginNode.SafepointState.ENABLED);
                    }
                }
            }
        }
    }
}
