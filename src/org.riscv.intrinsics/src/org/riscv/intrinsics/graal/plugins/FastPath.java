package org.riscv.intrinsics.graal.plugins;

import static org.riscv.intrinsics.graal.plugins.Expressions.and;
import static org.riscv.intrinsics.graal.plugins.Expressions.below;
import static org.riscv.intrinsics.graal.plugins.Expressions.choose;
import static org.riscv.intrinsics.graal.plugins.Expressions.constant;
import static org.riscv.intrinsics.graal.plugins.Expressions.equal;
import static org.riscv.intrinsics.graal.plugins.Expressions.minus;
import static org.riscv.intrinsics.graal.plugins.Expressions.not;
import static org.riscv.intrinsics.graal.plugins.Expressions.plus;
import static org.riscv.intrinsics.graal.plugins.Expressions.same;
import static org.riscv.intrinsics.graal.plugins.Expressions.toLong;

import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.nodes.BeginNode;
import jdk.graal.compiler.nodes.ConstantNode;
import jdk.graal.compiler.nodes.EndNode;
import jdk.graal.compiler.nodes.FixedGuardNode;
import jdk.graal.compiler.nodes.FixedWithNextNode;
import jdk.graal.compiler.nodes.FrameState;
import jdk.graal.compiler.nodes.IfNode;
import jdk.graal.compiler.nodes.LogicNode;
import jdk.graal.compiler.nodes.LoopExitNode;
import jdk.graal.compiler.nodes.MergeNode;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.PiNode;
import jdk.graal.compiler.nodes.ProfileData;
import jdk.graal.compiler.nodes.StateSplit;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.ValuePhiNode;
import jdk.graal.compiler.nodes.ValueProxyNode;
import jdk.graal.compiler.nodes.calc.IsNullNode;
import jdk.graal.compiler.nodes.calc.PointerEqualsNode;
import jdk.graal.compiler.nodes.extended.BranchProbabilityNode;
import jdk.graal.compiler.nodes.extended.LoadHubNode;
import jdk.graal.compiler.nodes.java.ArrayLengthNode;
import jdk.graal.compiler.nodes.java.LoadFieldNode;
import jdk.graal.compiler.nodes.java.LoadIndexedNode;
import jdk.graal.compiler.nodes.java.StoreFieldNode;
import jdk.graal.compiler.nodes.java.StoreIndexedNode;
import jdk.graal.compiler.nodes.type.StampTool;
import jdk.vm.ci.code.BytecodeFrame;
import jdk.vm.ci.meta.DeoptimizationAction;
import jdk.vm.ci.meta.DeoptimizationReason;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaField;
import jdk.vm.ci.meta.ResolvedJavaType;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.graal.backend.MachineCode;
import org.riscv.intrinsics.hotspot.JdkField;
import org.riscv.intrinsics.kernel.Contract;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * Builds what a plugin puts in a method's place: first requirements and loads, then kernels and
 * stores.
 *
 * <p>When a requirement fails, the JDK's own code runs from the method's start. So none may follow
 * a side effect; each side effect has an invalid frame state, which makes Graal refuse such a
 * graph.
 */
final class FastPath {
    /** How control gets to the JDK's own code. */
    enum Fallback {
        /** In the interpreter, for this call only. For what is rare or about to throw. */
        INTERPRET,
        /** In the same compiled method, whose bytecode is parsed after the fast path. */
        COMPILE
    }

    /** A way into the method's bytecode, with the arguments that it is to see. */
    record Exit(FixedWithNextNode last, List<ValueNode> arguments) {}

    /** One chunk of a checksum, which starts where so many bytes are done. */
    interface Sum {
        ValueNode next(ValueNode sum, ValueNode done, ValueNode step);
    }

    private final HookParser parser;
    private final StructuredGraph graph;
    private final Kernels kernels;
    private final Fallback fallback;
    private final List<ValueNode> arguments;
    private final List<Exit> exits = new ArrayList<>();
    private FixedWithNextNode last;
    private @Nullable ValueNode result;
    private boolean resumed;

    FastPath(HookParser parser, Kernels kernels, Fallback fallback, List<ValueNode> arguments) {
        this.parser = parser;
        this.graph = parser.getGraph();
        this.kernels = kernels;
        this.fallback = fallback;
        this.arguments = arguments;
        this.last = parser.last();
    }

    /** An argument of the method. The receiver, if there is one, is the first. */
    ValueNode argument(int index) {
        return arguments.get(index);
    }

    Kernels kernels() {
        return kernels;
    }

    void require(LogicNode condition) {
        LogicNode test = graph.addOrUniqueWithInputs(condition);
        if (fallback == Fallback.INTERPRET) {
            append(
                    new FixedGuardNode(
                            test,
                            DeoptimizationReason.RuntimeConstraint,
                            DeoptimizationAction.None));
            return;
        }
        BeginNode holds = graph.add(new BeginNode());
        BeginNode fails = graph.add(new BeginNode());
        last.setNext(
                graph.add(new IfNode(test, holds, fails, BranchProbabilityNode.FAST_PATH_PROFILE)));
        exits.add(new Exit(fails, arguments));
        last = holds;
    }

    /** Requires an object of exactly this class. */
    void requireClass(ValueNode object, ResolvedJavaType type) {
        ValueNode hub =
                LoadHubNode.create(
                        nonNull(object),
                        parser.getStampProvider(),
                        parser.getMetaAccess(),
                        parser.getConstantReflection());
        ValueNode wanted =
                ConstantNode.forConstant(
                        hub.stamp(NodeView.DEFAULT),
                        parser.getConstantReflection().asObjectHub(type),
                        parser.getMetaAccess());
        require(PointerEqualsNode.create(hub, wanted, NodeView.DEFAULT));
    }

    void requireMultiple(ValueNode length, int blockBytes) {
        require(equal(and(length, blockBytes - 1), constant(0)));
    }

    /** Requires that no byte of output lands on input that is still to be read. */
    void requireOutputNotAhead(
            ValueNode in,
            ValueNode inOffset,
            ValueNode out,
            ValueNode outOffset,
            ValueNode length) {
        ValueNode gap = minus(minus(outOffset, inOffset), constant(1));
        require(not(below(choose(same(in, out), gap, constant(-1)), minus(length, constant(1)))));
    }

    private ValueNode nonNull(ValueNode object) {
        if (StampTool.isPointerNonNull(object)) {
            return object;
        }
        LogicNode isNull = graph.addOrUniqueWithInputs(IsNullNode.create(object));
        FixedGuardNode guard =
                append(
                        new FixedGuardNode(
                                isNull,
                                DeoptimizationReason.NullCheckException,
                                DeoptimizationAction.None,
                                true));
        return graph.addOrUniqueWithInputs(
                PiNode.create(object, StampFactory.objectNonNull(), guard));
    }

    ValueNode length(ValueNode array) {
        return append(new ArrayLengthNode(nonNull(array)));
    }

    /** The address of a range of a {@code byte[]}, which is required to hold it. */
    Passed range(ValueNode array, ValueNode offset, ValueNode length) {
        ValueNode size = length(array);
        require(not(below(size, offset)));
        require(not(below(minus(size, offset), length)));
        return element(array, offset);
    }

    /** The address of a byte in a range that has been required. */
    Passed element(ValueNode array, ValueNode index) {
        return new Passed(array, plus(toLong(index), baseOffset(JavaKind.Byte)));
    }

    /** The address of an array that is required to have exactly this many elements. */
    Passed whole(ValueNode array, JavaKind kind, int elements) {
        require(equal(length(array), constant(elements)));
        return start(array, kind);
    }

    /** The address of an array whose length has been read. */
    Passed start(ValueNode array, JavaKind kind) {
        return new Passed(array, baseOffset(kind));
    }

    private ValueNode baseOffset(JavaKind kind) {
        return ConstantNode.forLong(parser.getMetaAccess().getArrayBaseOffset(kind));
    }

    ResolvedJavaType type(String className) {
        return parser.getMetaAccess().lookupJavaType(JdkMembers.type(className));
    }

    ResolvedJavaField field(JdkField field) {
        return JdkMembers.field(parser.getMetaAccess(), field);
    }

    ValueNode load(ValueNode object, JdkField field) {
        return append(LoadFieldNode.create(null, nonNull(object), field(field)));
    }

    ValueNode load(ValueNode array, int index, JavaKind kind) {
        return append(new LoadIndexedNode(null, nonNull(array), constant(index), null, kind));
    }

    void store(ValueNode receiver, JdkField field, ValueNode value) {
        appendSideEffect(new StoreFieldNode(receiver, field(field), value));
    }

    /** Its bounds check is a requirement, so it must be the first side effect of a chunk. */
    void storeInt(ValueNode array, int index, ValueNode value) {
        appendSideEffect(
                new StoreIndexedNode(
                        nonNull(array), constant(index), null, null, JavaKind.Int, value));
    }

    /** Runs the CPU's kernel for the contract, and gives its result if it has one. */
    ValueNode run(Contract contract, Passed... passed) {
        if (passed.length != contract.arguments().size()) {
            throw new IllegalArgumentException(contract + " takes " + contract.arguments());
        }
        return run(kernels.code(contract), passed);
    }

    ValueNode run(MachineCode code, Passed... passed) {
        return appendSideEffect(new KernelNode(code, passed));
    }

    /** Runs one of two kernels with the same arguments and no result. */
    void runEither(LogicNode condition, Contract ifTrue, Contract ifFalse, Passed... passed) {
        BeginNode first = graph.add(new BeginNode());
        BeginNode second = graph.add(new BeginNode());
        last.setNext(
                graph.add(
                        new IfNode(
                                graph.addOrUniqueWithInputs(condition),
                                first,
                                second,
                                ProfileData.BranchProbabilityData.unknown())));
        MergeNode merge = graph.add(new MergeNode());
        for (BeginNode branch : List.of(first, second)) {
            last = branch;
            run(branch == first ? ifTrue : ifFalse, passed);
            EndNode end = graph.add(new EndNode());
            last.setNext(end);
            merge.addForwardEnd(end);
        }
        merge.setStateAfter(invalidState());
        last = merge;
    }

    /** Sets what the method returns. */
    void returns(ValueNode value) {
        result = graph.addOrUniqueWithInputs(value);
    }

    /** Instead of returning, goes on into the method's bytecode with some arguments replaced. */
    void resume(Map<Integer, ValueNode> replaced) {
        exits.add(new Exit(last, argumentsWith(replaced)));
        resumed = true;
    }

    private List<ValueNode> argumentsWith(Map<Integer, ValueNode> replaced) {
        List<ValueNode> remaining = new ArrayList<>(arguments);
        replaced.forEach(
                (index, value) -> remaining.set(index, graph.addOrUniqueWithInputs(value)));
        return remaining;
    }

    /** The state in which the interpreter would make this call anew, with other arguments. */
    FrameState stateToRedo(Map<Integer, ValueNode> replaced) {
        return parser.stateToRedo(argumentsWith(replaced));
    }

    /**
     * The state at the head of a loop that opens the compiled method and counts down a copy of an
     * argument: {@code for (int i = argument; ...)}.
     */
    FrameState stateInLoop(Map<Integer, ValueNode> replaced, int counted, ValueNode count) {
        return parser.stateInLoop(
                argumentsWith(replaced), counted, graph.addOrUniqueWithInputs(count));
    }

    /** Runs the body on each chunk of a length that is not negative, with polls between. */
    void inChunks(
            ValueNode length,
            Function<ValueNode, FrameState> afterDone,
            BiConsumer<ValueNode, ValueNode> body) {
        ChunkLoop loop = new ChunkLoop(last, length);
        last = loop.begin(afterDone.apply(loop.done()));
        body.accept(loop.done(), loop.step());
        last = loop.end(last, afterDone.apply(loop.doneNext()), invalidState());
    }

    /** The same, for a body that turns one sum into the next. It gives the last. */
    ValueNode sumInChunks(
            ValueNode length,
            ValueNode first,
            BiFunction<ValueNode, ValueNode, FrameState> afterDone,
            Sum body) {
        ChunkLoop loop = new ChunkLoop(last, length);
        ValuePhiNode sum = loop.variable(first);
        last = loop.begin(afterDone.apply(loop.done(), sum));
        ValueNode next = body.next(sum, loop.done(), loop.step());
        sum.addInput(next);
        LoopExitNode exit = loop.end(last, afterDone.apply(loop.doneNext(), next), invalidState());
        last = exit;
        return graph.unique(new ValueProxyNode(next, exit));
    }

    /** The last node before the return, unless the path has resumed the bytecode. */
    Optional<FixedWithNextNode> end() {
        return resumed ? Optional.empty() : Optional.of(last);
    }

    @Nullable ValueNode result() {
        return result;
    }

    List<Exit> exits() {
        return exits;
    }

    private <T extends FixedWithNextNode & StateSplit> T appendSideEffect(T node) {
        append(node).setStateAfter(invalidState());
        return node;
    }

    private FrameState invalidState() {
        return graph.add(new FrameState(BytecodeFrame.INVALID_FRAMESTATE_BCI));
    }

    private <T extends FixedWithNextNode> T append(T node) {
        last.setNext(graph.addOrUniqueWithInputs(node));
        last = node;
        return node;
    }
}
