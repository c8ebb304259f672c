package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.bytecode.Bytecodes;
import jdk.graal.compiler.hotspot.HotSpotBytecodeParser;
import jdk.graal.compiler.java.BytecodeParser;
import jdk.graal.compiler.java.FrameStateBuilder;
import jdk.graal.compiler.java.GraphBuilderPhase;
import jdk.graal.compiler.nodes.DeoptimizeNode;
import jdk.graal.compiler.nodes.EndNode;
import jdk.graal.compiler.nodes.FixedGuardNode;
import jdk.graal.compiler.nodes.FixedWithNextNode;
import jdk.graal.compiler.nodes.FrameState;
import jdk.graal.compiler.nodes.MergeNode;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.ParameterNode;
import jdk.graal.compiler.nodes.ReturnNode;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.ValuePhiNode;
import jdk.graal.compiler.nodes.extended.StateSplitProxyNode;
import jdk.graal.compiler.nodes.graphbuilderconf.IntrinsicContext;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.graal.backend.NewBytesNode;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/**
 * Graal's bytecode parser, with two changes. It applies a {@link KernelPlugin} to the method being
 * compiled, and it leaves to the interpreter whatever makes or throws an exception.
 */
final class HookParser extends HotSpotBytecodeParser {
    /** While a plugin stands in for the compiled method itself: that method's first state. */
    private @Nullable FrameStateBuilder entryState;

    HookParser(
            GraphBuilderPhase.Instance instance,
            StructuredGraph graph,
            @Nullable BytecodeParser parent,
            ResolvedJavaMethod method,
            int entryBci,
            IntrinsicContext context) {
        super(instance, graph, parent, method, entryBci, context);
    }

    FixedWithNextNode last() {
        return lastInstr;
    }

    @Override
    protected void build(FixedWithNextNode start, FrameStateBuilder state) {
        InvocationPlugin plugin =
                getParent() == null
                        ? graphBuilderConfig
                                .getPlugins()
                                .getInvocationPlugins()
                                .lookupInvocation(getMethod(), getOptions())
                        : null;
        if (!(plugin instanceof KernelPlugin kernelPlugin)) {
            super.build(start, state);
            return;
        }
        graph.recordMethod(getMethod());
        FrameState atEntry = state.create(0, graph.start());
        graph.start().setStateAfter(atEntry);
        lastInstr = start;
        entryState = state;
        FastPath path =
                kernelPlugin.build(
                        this, List.copyOf(graph.getNodes(ParameterNode.TYPE).snapshot()));
        entryState = null;
        path.end().ifPresent(end -> end.setNext(graph.add(new ReturnNode(path.result()))));
        if (!path.exits().isEmpty()) {
            super.build(mergeIntoBytecode(path.exits(), state), state);
            FrameState replaced = graph.start().stateAfter();
            graph.start().setStateAfter(atEntry);
            replaced.safeDelete();
        }
    }

    /** Joins the ways into the bytecode, and makes their arguments the method's first locals. */
    private FixedWithNextNode mergeIntoBytecode(
            List<FastPath.Exit> exits, FrameStateBuilder state) {
        MergeNode merge = graph.add(new MergeNode());
        for (FastPath.Exit exit : exits) {
            EndNode end = graph.add(new EndNode());
            exit.last().setNext(end);
            merge.addForwardEnd(end);
        }
        int slot = 0;
        for (ParameterNode parameter : graph.getNodes(ParameterNode.TYPE)) {
            ValuePhiNode phi =
                    graph.addWithoutUnique(
                            new ValuePhiNode(parameter.stamp(NodeView.DEFAULT), merge));
            for (FastPath.Exit exit : exits) {
                phi.addInput(exit.arguments().get(parameter.index()));
            }
            state.storeLocal(slot, parameter.getStackKind(), phi);
            slot += parameter.getStackKind().getSlotCount();
        }
        merge.setStateAfter(state.create(0, merge));
        return merge;
    }

    /** The state before the call that a plugin replaces, or at the start of the method. */
    FrameState stateToRedo(List<ValueNode> arguments) {
        if (entryState != null) {
            return withLocals(arguments).create(0, null);
        }
        arguments.forEach(argument -> push(argument.getStackKind(), argument));
        FrameState before = createFrameState(bci(), null);
        arguments.reversed().forEach(argument -> pop(argument.getStackKind()));
        return before;
    }

    /** The state after the method's first statement, which must copy an argument to a local. */
    FrameState stateInLoop(List<ValueNode> arguments, int counted, ValueNode count) {
        byte[] opening = {
            (byte) (Bytecodes.ILOAD_0 + counted), Bytecodes.ISTORE, (byte) arguments.size()
        };
        if (!Arrays.equals(opening, Arrays.copyOf(getMethod().getCode(), opening.length))) {
            throw bailout("this JDK's " + getMethod().getName() + " does not start with its loop");
        }
        FrameStateBuilder state = withLocals(arguments);
        state.storeLocal(arguments.size(), JavaKind.Int, count);
        return state.create(opening.length, null);
    }

    private FrameStateBuilder withLocals(List<ValueNode> arguments) {
        FrameStateBuilder state = Objects.requireNonNull(entryState).copy();
        int slot = 0;
        for (ValueNode argument : arguments) {
            state.storeLocal(slot, argument.getStackKind(), argument);
            slot += argument.getStackKind().getSlotCount();
        }
        return state;
    }

    /** Goes on after a call that a plugin has replaced. */
    void finishCall(FastPath path) {
        lastInstr = path.end().orElseThrow();
        ValueNode result = path.result();
        if (result != null) {
            push(result.getStackKind(), result);
        }
        add(new StateSplitProxyNode());
    }

    /** The only objects that hooks make are exceptions and their messages. */
    @Override
    protected void genNewInstance(int constantPoolIndex) {
        interpret();
    }

    @Override
    protected void genThrow() {
        interpret();
    }

    private void interpret() {
        append(
                new DeoptimizeNode(
                        DeoptimizationAction.None,
                        DeoptimizationReason.NotCompiledExceptionHandler));
    }

    /** The bytecode {@code newarray}, whose length has been popped. */
    void newBytes(ValueNode length) {
        push(JavaKind.Int, length);
        FrameState before = createFrameState(bci(), null);
        pop(JavaKind.Int);
        add(
                new FixedGuardNode(
                        Expressions.less(length, Expressions.constant(0)),
                        DeoptimizationReason.RuntimeConstraint,
                        DeoptimizationAction.None,
                        true));
        addPush(JavaKind.Object, new NewBytesNode(getMetaAccess(), length, before));
    }
}
