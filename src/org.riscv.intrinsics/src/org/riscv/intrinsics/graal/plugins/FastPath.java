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

import jdk.graal.compiler.core.common.memory.BarrierType;
import jdk.graal.compiler.core.common.memory.MemoryOrderMode;
import jdk.graal.compiler.core.common.type.Stamp;
import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.core.common.type.TypeReference;
import jdk.graal.compiler.hotspot.nodes.type.KlassPointerStamp;
import jdk.graal.compiler.hotspot.replacements.HotSpotReplacementsUtil;
import jdk.graal.compiler.nodes.BeginNode;
import jdk.graal.compiler.nodes.ConstantNode;
import jdk.graal.compiler.nodes.EndNode;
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
import jdk.graal.compiler.nodes.calc.UnsignedRemNode;
import jdk.graal.compiler.nodes.extended.BranchProbabilityNode;
import jdk.graal.compiler.nodes.extended.GuardingNode;
import jdk.graal.compiler.nodes.extended.LoadHubNode;
import jdk.graal.compiler.nodes.java.ArrayLengthNode;
import jdk.graal.compiler.nodes.java.LoadFieldNode;
import jdk.graal.compiler.nodes.java.LoadIndexedNode;
import jdk.graal.compiler.nodes.java.StoreFieldNode;
import jdk.graal.compiler.nodes.java.StoreIndexedNode;
import jdk.graal.compiler.nodes.memory.ReadNode;
import jdk.graal.compiler.nodes.memory.address.OffsetAddressNode;
import jdk.graal.compiler.nodes.spi.CoreProviders;
import jdk.graal.compiler.nodes.type.StampTool;
import jdk.vm.ci.code.BytecodeFrame;
import jdk.vm.ci.hotspot.HotSpotResolvedObjectType;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaField;
import jdk.vm.ci.meta.ResolvedJavaType;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.binding.JdkField;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.graal.backend.MachineCode;
import org.riscv.intrinsics.hotspot.Chunks;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/**
 * Builds what a plugin puts in a method's place: first requirements and loads, then kernels and
 * stores.
 *
 * <p>When a requirement fails, the JDK's own code runs from the method's start, so none may follow
 * a side effect. Between two side effects the frame state is invalid, and Graal refuses to
 * deoptimise there.
 */
public final class FastPath {
    /** How often the JDK's own code runs after all. */
    public enum Fallback {
        /** Only for what is odd, or about to throw. */
        RARE,
        /** In ordinary use, as for another cipher. */
        USUAL,
        /** The path ends by {@link #resume}, so it can only stand at the method's own start. */
        ALWAYS
    }

    /** A way into the method's bytecode, with the arguments that it is to see. */
    record Exit(FixedWithNextNode last, List<ValueNode> arguments) {}

    /** One chunk, which starts where so many bytes are done. It turns one sum into the next. */
    public interface Chunk {
        ValueNode next(ValueNode sum, ValueNode done, ValueNode step);
    }

    private final Site site;
    private final CoreProviders providers;
    private final StructuredGraph graph;
    private final JdkMethod method;
    private final Kernels kernels;
    private final List<ValueNode> arguments;
    private final List<Exit> exits = new ArrayList<>();

    /** The latest side effect, and the merges after it. What comes next decides their state. */
    private final List<StateSplit> unsettled = new ArrayList<>();

    /** What stands for each object once it is known not to be null. */
    private final Map<ValueNode, ValueNode> checked = new HashMap<>();

    private FixedWithNextNode last;
    private @Nullable ValueNode result;
    private boolean resumed;

    FastPath(
            Site site,
            FixedWithNextNode start,
            JdkMethod method,
            Kernels kernels,
            List<ValueNode> arguments) {
        this.site = site;
        this.providers = site.providers();
        this.graph = start.graph();
        this.method = method;
        this.kernels = kernels;
        this.arguments = arguments;
        this.last = start;
    }

    public ValueNode argument(String parameter) {
        return arguments.get(method.indexOf(parameter));
    }

    public Kernels kernels() {
        return kernels;
    }

    public void require(LogicNode condition) {
        LogicNode test = graph.addOrUniqueWithInputs(condition);
        if (!unsettled.isEmpty()) {
            throw new IllegalStateException(method.name() + " requires something after a change");
        }
        BeginNode holds = graph.add(new BeginNode());
        BeginNode fails = graph.add(new BeginNode());
        last.setNext(
                graph.add(new IfNode(test, holds, fails, BranchProbabilityNode.FAST_PATH_PROFILE)));
        exits.add(new Exit(fails, arguments));
        last = holds;
    }

    /** Requires an object of this class or a subclass, unless it is known to be one. */
    void requireClass(ValueNode object, String className) {
        ResolvedJavaType wanted = type(className);
        ResolvedJavaType known = StampTool.typeOrNull(nonNull(object));
        if (known == null || !wanted.isAssignableFrom(known)) {
            testClass(object, wanted);
        }
    }

    /** Graal's own type check would need its snippets, which a fast path does without. */
    private void testClass(ValueNode object, ResolvedJavaType wanted) {
        ValueNode hub =
                LoadHubNode.create(
                        nonNull(object),
                        providers.getStampProvider(),
                        providers.getMetaAccess(),
                        providers.getConstantReflection());
        ValueNode expected =
                ConstantNode.forConstant(
                        hub.stamp(NodeView.DEFAULT),
                        providers.getConstantReflection().asObjectHub(wanted),
                        providers.getMetaAccess());
        if (!wanted.isLeaf()) {
            // A class lists its nearest superclasses, each at a place that is the same in all.
            ValueNode place =
                    ConstantNode.forLong(((HotSpotResolvedObjectType) wanted).superCheckOffset());
            hub =
                    append(
                            new ReadNode(
                                    graph.addOrUniqueWithInputs(new OffsetAddressNode(hub, place)),
                                    HotSpotReplacementsUtil.PRIMARY_SUPERS_LOCATION,
                                    KlassPointerStamp.klass(),
                                    BarrierType.NONE,
                                    MemoryOrderMode.PLAIN));
        }
        require(PointerEqualsNode.create(hub, expected, NodeView.DEFAULT));
        Stamp proven =
                StampFactory.objectNonNull(TypeReference.createTrustedWithoutAssumptions(wanted));
        checked.put(
                object, graph.addOrUniqueWithInputs(PiNode.create(nonNull(object), proven, last)));
    }

    /** Takes the way that belongs to the receiver's class. Each must end by {@link #returns}. */
    void byReceiver(Map<String, Runnable> ways) {
        ValueNode receiver = argument(JdkMethod.THIS);
        Map<ValueNode, ValueNode> before = Map.of(receiver, nonNull(receiver));
        MergeNode merge = graph.add(new MergeNode());
        ValuePhiNode value =
                graph.addWithoutUnique(new ValuePhiNode(StampFactory.forKind(JavaKind.Int), merge));
        ways.forEach(
                (className, way) -> {
                    testClass(receiver, type(className));
                    Exit other = exits.removeLast();
                    way.run();
                    settle(() -> site.stateWhenDone(result));
                    EndNode end = graph.add(new EndNode());
                    last.setNext(end);
                    merge.addForwardEnd(end);
                    value.addInput(result);
                    last = other.last();
                    checked.clear();
                    checked.putAll(before);
                });
        exits.add(new Exit(last, arguments));
        unsettled.add(merge);
        last = merge;
        result = value;
    }

    /** The rest of a division of numbers that are not negative. It requires a divisor. */
    ValueNode remainder(ValueNode dividend, ValueNode divisor) {
        require(not(equal(divisor, constant(0))));
        return append(new UnsignedRemNode(dividend, divisor, (GuardingNode) last));
    }

    void requireMultiple(ValueNode length, int blockBytes) {
        require(equal(and(length, blockBytes - 1), constant(0)));
    }

    /** Requires that no byte of output lands on input that is still to be read. */
    public void requireOutputNotAhead(Source in, Source out, ValueNode length) {
        ValueNode gap = minus(minus(argument(out.offset()), argument(in.offset())), constant(1));
        LogicNode together = same(argument(in.parameter()), argument(out.parameter()));
        require(not(below(choose(together, gap, constant(-1)), minus(length, constant(1)))));
    }

    /** Requires a length that needs no poll. Should more come at once, the JDK's loop does it. */
    public void requireOneChunk(ValueNode length) {
        require(below(length, constant(Chunks.BYTES + 1)));
    }

    private ValueNode nonNull(ValueNode object) {
        if (!StampTool.isPointerNonNull(object) && !checked.containsKey(object)) {
            require(not(IsNullNode.create(object)));
            ValueNode proven = PiNode.create(object, StampFactory.objectNonNull(), last);
            checked.put(object, graph.addOrUniqueWithInputs(proven));
        }
        return checked.getOrDefault(object, object);
    }

    ValueNode length(ValueNode array) {
        return append(new ArrayLengthNode(nonNull(array)));
    }

    /** The address of a range of a {@code byte[]}, which is required to hold it. */
    public Passed range(ValueNode array, ValueNode offset, ValueNode length) {
        ValueNode size = length(array);
        require(not(below(size, offset)));
        require(not(below(minus(size, offset), length)));
        return element(array, offset);
    }

    /** The address of a byte in a range that has been required. */
    public Passed element(ValueNode array, ValueNode index) {
        return new Passed(array, plus(toLong(index), baseOffset(JavaKind.Byte)));
    }

    /** The address of an array, which is required to have the argument's size if that is fixed. */
    public Passed whole(ValueNode array, Argument argument) {
        if (argument.counter() == null && argument.span() == null) {
            require(equal(length(array), constant(argument.count())));
        }
        return new Passed(array, baseOffset(JavaKind.fromJavaClass(argument.width().type())));
    }

    Passed cell(ValueNode object, JdkField field) {
        return new Passed(nonNull(object), ConstantNode.forLong(field(field).getOffset()));
    }

    private ValueNode baseOffset(JavaKind kind) {
        return ConstantNode.forLong(providers.getMetaAccess().getArrayBaseOffset(kind));
    }

    private ResolvedJavaType type(String className) {
        return providers.getMetaAccess().lookupJavaType(JdkMembers.type(className));
    }

    private ResolvedJavaField field(JdkField field) {
        return providers.getMetaAccess().lookupJavaField(JdkMembers.orBailOut(field::find));
    }

    public ValueNode load(ValueNode object, JdkField field) {
        return append(LoadFieldNode.create(null, nonNull(object), field(field)));
    }

    public ValueNode load(ValueNode array, int index, JavaKind kind) {
        return append(new LoadIndexedNode(null, nonNull(array), constant(index), null, kind));
    }

    public void store(ValueNode receiver, JdkField field, ValueNode value) {
        appendSideEffect(new StoreFieldNode(receiver, field(field), value));
    }

    /** Its bounds check is a requirement, so it must be the first side effect of a chunk. */
    public void storeInt(ValueNode array, int index, ValueNode value) {
        appendSideEffect(
                new StoreIndexedNode(
                        nonNull(array), constant(index), null, null, JavaKind.Int, value));
    }

    /** Runs the CPU's kernel for the contract, and gives its result if it has one. */
    public ValueNode run(Contract contract, Passed... passed) {
        if (passed.length != contract.arguments().size()) {
            throw new IllegalArgumentException(contract + " takes " + contract.arguments());
        }
        return run(kernels.code(contract), passed);
    }

    ValueNode run(MachineCode code, Passed... passed) {
        return appendSideEffect(new KernelNode(code, true, passed));
    }

    /** Runs one of two kernels with the same arguments and no result. */
    public void runEither(
            LogicNode condition, Contract ifTrue, Contract ifFalse, Passed... passed) {
        BeginNode first = graph.add(new BeginNode());
        BeginNode second = graph.add(new BeginNode());
        last.setNext(
                graph.add(
                        new IfNode(
                                graph.addOrUniqueWithInputs(condition),
                                first,
                                second,
                                ProfileData.BranchProbabilityData.unknown())));
        settle(this::invalidState);
        MergeNode merge = graph.add(new MergeNode());
        List<StateSplit> ends = new ArrayList<>(List.of(merge));
        for (BeginNode branch : List.of(first, second)) {
            last = branch;
            run(branch == first ? ifTrue : ifFalse, passed);
            EndNode end = graph.add(new EndNode());
            last.setNext(end);
            merge.addForwardEnd(end);
            ends.add(unsettled.removeLast());
        }
        unsettled.addAll(ends);
        last = merge;
    }

    /** Sets what the method returns. */
    public void returns(ValueNode value) {
        result = graph.addOrUniqueWithInputs(value);
    }

    /** Instead of returning, goes on into the method's bytecode with some arguments replaced. */
    public void resume(Map<String, ValueNode> replaced) {
        settle(() -> stateToRedo(replaced));
        exits.add(new Exit(last, argumentsWith(replaced)));
        resumed = true;
    }

    private List<ValueNode> argumentsWith(Map<String, ValueNode> replaced) {
        List<ValueNode> remaining = new ArrayList<>(arguments);
        replaced.forEach(
                (name, value) ->
                        remaining.set(method.indexOf(name), graph.addOrUniqueWithInputs(value)));
        return remaining;
    }

    /** The state in which the interpreter would make this call anew, with other arguments. */
    public FrameState stateToRedo(Map<String, ValueNode> replaced) {
        return site.stateToRedo(argumentsWith(replaced));
    }

    /** See {@link Site#stateInLoop}. */
    FrameState stateInLoop(Map<String, ValueNode> replaced, String counted, ValueNode count) {
        return site.stateInLoop(
                argumentsWith(replaced),
                method.indexOf(counted),
                graph.addOrUniqueWithInputs(count));
    }

    /**
     * Runs the body on each chunk of a length that is not negative, with polls between, and gives
     * the last sum.
     */
    public ValueNode inChunks(
            ValueNode length,
            ValueNode first,
            BiFunction<ValueNode, ValueNode, FrameState> afterDone,
            Chunk body) {
        return inChunks(length, constant(Chunks.BYTES), first, afterDone, body);
    }

    /** The same, with chunks of another size. */
    public ValueNode inChunks(
            ValueNode length,
            ValueNode chunk,
            ValueNode first,
            BiFunction<ValueNode, ValueNode, FrameState> afterDone,
            Chunk body) {
        settle(() -> afterDone.apply(constant(0), first));
        ChunkLoop loop = new ChunkLoop(last, length, chunk);
        ValuePhiNode sum = loop.variable(first);
        last = loop.begin(afterDone.apply(loop.done(), sum));
        ValueNode next = body.next(sum, loop.done(), loop.step());
        sum.addInput(next);
        settle(() -> afterDone.apply(plus(loop.done(), loop.step()), next));
        LoopExitNode exit = loop.end(last);
        unsettled.add(exit);
        last = exit;
        return graph.unique(new ValueProxyNode(next, exit));
    }

    boolean passesLongInputOn() {
        return site.passesLongInputOn();
    }

    /** Gives the last node before the return, unless the path has resumed the bytecode. */
    Optional<FixedWithNextNode> finish() {
        settle(() -> site.stateWhenDone(result));
        return resumed ? Optional.empty() : Optional.of(last);
    }

    /** Leads each exit to the merge, in their order. */
    MergeNode mergeExits(MergeNode merge) {
        for (Exit exit : exits) {
            EndNode end = graph.add(new EndNode());
            exit.last().setNext(end);
            merge.addForwardEnd(end);
        }
        return merge;
    }

    @Nullable ValueNode result() {
        return result;
    }

    List<Exit> exits() {
        return exits;
    }

    private <T extends FixedWithNextNode & StateSplit> T appendSideEffect(T node) {
        settle(this::invalidState);
        unsettled.add(append(node));
        return node;
    }

    private void settle(Supplier<FrameState> state) {
        unsettled.forEach(node -> node.setStateAfter(state.get()));
        unsettled.clear();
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
