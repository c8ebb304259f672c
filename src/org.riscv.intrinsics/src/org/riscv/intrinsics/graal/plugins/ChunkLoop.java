package org.riscv.intrinsics.graal.plugins;

import static org.riscv.intrinsics.graal.plugins.Expressions.choose;
import static org.riscv.intrinsics.graal.plugins.Expressions.constant;
import static org.riscv.intrinsics.graal.plugins.Expressions.less;
import static org.riscv.intrinsics.graal.plugins.Expressions.minus;
import static org.riscv.intrinsics.graal.plugins.Expressions.plus;

import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.nodes.BeginNode;
import jdk.graal.compiler.nodes.EndNode;
import jdk.graal.compiler.nodes.FixedWithNextNode;
import jdk.graal.compiler.nodes.FrameState;
import jdk.graal.compiler.nodes.IfNode;
import jdk.graal.compiler.nodes.LogicNode;
import jdk.graal.compiler.nodes.LoopBeginNode;
import jdk.graal.compiler.nodes.LoopEndNode;
import jdk.graal.compiler.nodes.LoopExitNode;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.ValuePhiNode;
import jdk.graal.compiler.nodes.extended.BranchProbabilityNode;
import jdk.vm.ci.meta.JavaKind;

import org.riscv.intrinsics.hotspot.Chunks;

/**
 * The nodes of a loop that runs at least once, on at most {@link Chunks#BYTES} at a time. Graal
 * puts a poll on its back edge, where the interpreter must be able to take over the rest.
 */
final class ChunkLoop {
    private final StructuredGraph graph;
    private final LoopBeginNode head;
    private final ValuePhiNode done;
    private final ValueNode left;
    private final ValueNode chunk;

    ChunkLoop(FixedWithNextNode before, ValueNode length, ValueNode chunk) {
        graph = before.graph();
        this.chunk = graph.addOrUniqueWithInputs(chunk);
        head = graph.add(new LoopBeginNode());
        EndNode entry = graph.add(new EndNode());
        before.setNext(entry);
        head.addForwardEnd(entry);
        done = variable(constant(0));
        left = graph.addOrUniqueWithInputs(minus(length, done));
    }

    /** An int that changes from chunk to chunk. The caller adds its next value as an input. */
    ValuePhiNode variable(ValueNode first) {
        ValuePhiNode phi =
                graph.addWithoutUnique(new ValuePhiNode(StampFactory.forKind(JavaKind.Int), head));
        phi.addInput(graph.addOrUniqueWithInputs(first));
        return phi;
    }

    /** The bytes before this chunk. */
    ValueNode done() {
        return done;
    }

    /** The bytes in this chunk. */
    ValueNode step() {
        return graph.addOrUniqueWithInputs(choose(isLast(), left, chunk));
    }

    private LogicNode isLast() {
        return graph.addOrUniqueWithInputs(less(left, plus(chunk, constant(1))));
    }

    /** Gives the node that the body follows. */
    FixedWithNextNode begin(FrameState beforeChunk) {
        head.setStateAfter(beforeChunk);
        return head;
    }

    /** Closes the loop after the body's last node, and gives the node that follows the loop. */
    LoopExitNode end(FixedWithNextNode last) {
        LoopExitNode exit = graph.add(new LoopExitNode(head));
        BeginNode again = graph.add(new BeginNode());
        last.setNext(
                graph.add(
                        new IfNode(isLast(), exit, again, BranchProbabilityNode.FREQUENT_PROFILE)));
        again.setNext(graph.add(new LoopEndNode(head)));
        done.addInput(graph.addOrUniqueWithInputs(plus(done, chunk)));
        return exit;
    }
}
