package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.bytecode.Bytecodes;
import jdk.graal.compiler.core.common.PermanentBailoutException;
import jdk.graal.compiler.core.common.type.Stamp;
import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.core.common.type.StampPair;
import jdk.graal.compiler.java.FrameStateBuilder;
import jdk.graal.compiler.nodes.DeoptimizeNode;
import jdk.graal.compiler.nodes.FixedNode;
import jdk.graal.compiler.nodes.FrameState;
import jdk.graal.compiler.nodes.GraphState;
import jdk.graal.compiler.nodes.MergeNode;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.ParameterNode;
import jdk.graal.compiler.nodes.ReturnNode;
import jdk.graal.compiler.nodes.StartNode;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.ValuePhiNode;
import jdk.graal.compiler.nodes.spi.CoreProviders;
import jdk.graal.compiler.phases.BasePhase;
import jdk.graal.compiler.phases.tiers.HighTierContext;
import jdk.vm.ci.code.BytecodeFrame;
import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaKind;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The start of a hook that is itself being compiled. Graal applies plugins only to calls. */
record MethodEntry(StructuredGraph graph, CoreProviders providers) implements Site {
    /** Follows the parser, and puts a hook's fast path before its bytecode. */
    static final class Phase extends BasePhase<HighTierContext> {
        private final Installer installer;

        Phase(Installer installer) {
            this.installer = installer;
        }

        @Override
        public Optional<NotApplicable> notApplicableTo(GraphState state) {
            return ALWAYS_APPLICABLE;
        }

        @Override
        protected void run(StructuredGraph graph, HighTierContext context) {
            if (!graph.isOSR() && installer.lookUp(graph.method()) instanceof HookPlugin plugin) {
                new MethodEntry(graph, context).precede(plugin);
            }
        }
    }

    /**
     * Fills an empty graph with the fast path alone, which is quick to compile and needs no
     * profile. Where it fails, the interpreter makes the call. If that is usual, the code is thrown
     * away, and the hook is compiled whole once it is hot.
     */
    void fill(HookPlugin plugin) {
        graph.recordMethod(graph.method());
        graph.start().setStateAfter(stateToRedo(parameters()));
        DeoptimizationAction action =
                plugin.fallback() == FastPath.Fallback.RARE
                        ? DeoptimizationAction.None
                        : DeoptimizationAction.InvalidateRecompile;
        graph.start()
                .setNext(
                        graph.add(
                                new DeoptimizeNode(
                                        action, DeoptimizationReason.RuntimeConstraint)));
        precede(plugin);
    }

    private void precede(HookPlugin plugin) {
        StartNode start = graph.start();
        FixedNode bytecode = start.next();
        start.setNext(null);
        MergeNode merge = graph.add(new MergeNode());
        merge.setNext(bytecode);
        merge.setStateAfter(start.stateAfter());
        List<ValueNode> parameters = parameters();
        List<ValuePhiNode> seen = new ArrayList<>();
        for (ValueNode parameter : parameters) {
            Stamp stamp = parameter.stamp(NodeView.DEFAULT);
            seen.add(graph.addWithoutUnique(new ValuePhiNode(stamp, merge)));
            parameter.replaceAtUsages(seen.getLast());
        }
        start.setStateAfter(stateToRedo(parameters));
        FastPath path = plugin.build(this, start, parameters);
        path.finish().ifPresent(end -> end.setNext(graph.add(new ReturnNode(path.result()))));
        path.mergeExits(merge);
        for (FastPath.Exit exit : path.exits()) {
            for (int i = 0; i < seen.size(); i++) {
                seen.get(i).addInput(exit.arguments().get(i));
            }
        }
    }

    /** The parser has dropped those that the bytecode does not use. */
    private List<ValueNode> parameters() {
        List<ValueNode> all = new ArrayList<>();
        for (Stamp stamp : StampFactory.createParameterStamps(null, graph.method())) {
            ParameterNode used = graph.getParameter(all.size());
            all.add(
                    used != null
                            ? used
                            : graph.unique(
                                    new ParameterNode(all.size(), StampPair.createSingle(stamp))));
        }
        return all;
    }

    @Override
    public boolean passesLongInputOn() {
        return false;
    }

    @Override
    public FrameState stateToRedo(List<ValueNode> arguments) {
        return withLocals(arguments).create(0, null);
    }

    @Override
    public FrameState stateInLoop(List<ValueNode> arguments, int counted, ValueNode count) {
        byte[] opening = {
            (byte) (Bytecodes.ILOAD_0 + counted), Bytecodes.ISTORE, (byte) arguments.size()
        };
        if (!Arrays.equals(opening, Arrays.copyOf(graph.method().getCode(), opening.length))) {
            throw new PermanentBailoutException(
                    "this JDK's %s does not start with its loop", graph.method().getName());
        }
        FrameStateBuilder state = withLocals(arguments);
        state.storeLocal(arguments.size(), JavaKind.Int, count);
        return state.create(opening.length, null);
    }

    private FrameStateBuilder withLocals(List<ValueNode> arguments) {
        FrameStateBuilder state = new FrameStateBuilder(null, graph.method(), graph);
        state.initializeFromArgumentsArray(arguments.toArray(ValueNode.EMPTY_ARRAY));
        return state;
    }

    @Override
    public FrameState stateWhenDone(@Nullable ValueNode result) {
        return graph.add(
                result == null
                        ? new FrameState(BytecodeFrame.AFTER_BCI)
                        : new FrameState(BytecodeFrame.AFTER_BCI, result));
    }
}
