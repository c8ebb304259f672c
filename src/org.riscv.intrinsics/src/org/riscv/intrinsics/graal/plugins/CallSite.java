package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.bytecode.BytecodeStream;
import jdk.graal.compiler.java.BytecodeParser;
import jdk.graal.compiler.java.FrameStateBuilder;
import jdk.graal.compiler.nodes.BeginNode;
import jdk.graal.compiler.nodes.EndNode;
import jdk.graal.compiler.nodes.FixedWithNextNode;
import jdk.graal.compiler.nodes.FrameState;
import jdk.graal.compiler.nodes.Invoke;
import jdk.graal.compiler.nodes.MergeNode;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.ValuePhiNode;
import jdk.graal.compiler.nodes.spi.CoreProviders;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.jspecify.annotations.Nullable;

import java.util.List;

/** A call of a hook, which is made only if one of the fast path's requirements fails. */
record CallSite(BytecodeParser parser, ResolvedJavaMethod callee) implements Site {
    void replace(HookPlugin plugin, List<ValueNode> arguments) {
        FastPath path = plugin.build(this, leaveTheParser(), arguments);
        EndNode fast = parser.getGraph().add(new EndNode());
        path.finish().orElseThrow().setNext(fast);
        Invoke call = null;
        EndNode slow = null;
        if (!path.exits().isEmpty()) {
            MergeNode failed = path.mergeExits(parser.getGraph().add(new MergeNode()));
            failed.setStateAfter(stateToRedo(arguments));
            slow = parser.getGraph().add(new EndNode());
            call = parser.invokeFallback(failed, slow);
            call.setUseForInlining(false);
            reduceIfTrivial(failed);
        }
        MergeNode done = parser.append(new MergeNode());
        done.addForwardEnd(fast);
        ValueNode result = path.result();
        if (call != null) {
            done.addForwardEnd(slow);
            if (result != null) {
                result =
                        parser.getGraph()
                                .addOrUnique(
                                        new ValuePhiNode(
                                                call.asNode()
                                                        .stamp(NodeView.DEFAULT)
                                                        .meet(result.stamp(NodeView.DEFAULT)),
                                                done,
                                                result,
                                                call.asNode()));
            }
        }
        if (result != null) {
            parser.push(result.getStackKind(), result);
        }
        if (call != null) {
            // Reducing a merge deletes its state, and the values that the parser alone still holds.
            parser.setStateAfter(done);
        }
        parser.append(new BeginNode());
        reduceIfTrivial(done);
    }

    private static void reduceIfTrivial(MergeNode merge) {
        if (merge.forwardEndCount() == 1) {
            merge.graph().reduceTrivialMerge(merge);
        }
    }

    /** Gives the last node, which the parser will not link to the next that it is given. */
    private FixedWithNextNode leaveTheParser() {
        BeginNode last = parser.append(new BeginNode());
        EndNode cut = parser.append(new EndNode());
        last.setNext(null);
        cut.safeDelete();
        return last;
    }

    @Override
    public CoreProviders providers() {
        return parser;
    }

    @Override
    public boolean passesLongInputOn() {
        return !callee.isNative();
    }

    @Override
    public FrameState stateToRedo(List<ValueNode> arguments) {
        return stateWith(arguments, parser.bci());
    }

    @Override
    public FrameState stateInLoop(List<ValueNode> arguments, int counted, ValueNode count) {
        throw parser.bailout(callee.getName() + " has no loop");
    }

    @Override
    public FrameState stateWhenDone(@Nullable ValueNode result) {
        BytecodeStream call = new BytecodeStream(parser.getCode().getCode());
        call.setBCI(parser.bci());
        return stateWith(result == null ? List.of() : List.of(result), call.nextBCI());
    }

    private FrameState stateWith(List<ValueNode> pushed, int bci) {
        FrameStateBuilder state = parser.getFrameStateBuilder();
        pushed.forEach(value -> state.push(value.getStackKind(), value));
        FrameState made = state.create(bci, null);
        pushed.reversed().forEach(value -> state.pop(value.getStackKind()));
        return made;
    }
}
