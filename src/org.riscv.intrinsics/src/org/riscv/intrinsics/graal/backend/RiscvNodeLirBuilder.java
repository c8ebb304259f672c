package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.cfg.BlockMap;
import jdk.graal.compiler.core.gen.DebugInfoBuilder;
import jdk.graal.compiler.core.gen.NodeLIRBuilder;
import jdk.graal.compiler.core.gen.NodeMatchRules;
import jdk.graal.compiler.graph.Node;
import jdk.graal.compiler.hotspot.HotSpotDebugInfoBuilder;
import jdk.graal.compiler.hotspot.HotSpotLIRGenerationResult;
import jdk.graal.compiler.hotspot.HotSpotLockStack;
import jdk.graal.compiler.hotspot.nodes.HotSpotIndirectCallTargetNode;
import jdk.graal.compiler.lir.ConstantValue;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.nodes.BreakpointNode;
import jdk.graal.compiler.nodes.DirectCallTargetNode;
import jdk.graal.compiler.nodes.IndirectCallTargetNode;
import jdk.graal.compiler.nodes.Invoke;
import jdk.graal.compiler.nodes.InvokeWithExceptionNode;
import jdk.graal.compiler.nodes.ParameterNode;
import jdk.graal.compiler.nodes.SafepointNode;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.cfg.HIRBlock;
import jdk.graal.compiler.nodes.spi.NodeValueMap;
import jdk.vm.ci.meta.JavaConstant;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.Value;

import java.util.List;

/** Turns the nodes that need HotSpot's help into LIR: the prologue, calls and safepoints. */
final class RiscvNodeLirBuilder extends NodeLIRBuilder {
    RiscvNodeLirBuilder(StructuredGraph graph, RiscvLirGenerator gen) {
        super(graph, gen, new NodeMatchRules(gen) {});
        HotSpotLIRGenerationResult result = (HotSpotLIRGenerationResult) gen.getResult();
        result.setDeoptimizationRescueSlot(gen.frameMap().allocateSpillSlot(Kinds.WORD));
    }

    private RiscvLirGenerator generator() {
        return (RiscvLirGenerator) gen;
    }

    @Override
    protected DebugInfoBuilder createDebugInfoBuilder(StructuredGraph graph, NodeValueMap values) {
        HotSpotLockStack locks =
                new HotSpotLockStack(gen.getResult().getFrameMapBuilder(), Kinds.WORD);
        return new HotSpotDebugInfoBuilder(values, locks, generator());
    }

    /** Tells the prologue how much stack a deoptimisation of this method can need. */
    @Override
    public void doBlock(HIRBlock block, StructuredGraph graph, BlockMap<List<Node>> blockMap) {
        super.doBlock(block, graph, blockMap);
        int bytes = ((HotSpotDebugInfoBuilder) getDebugInfoBuilder()).maxInterpreterFrameSize();
        ((HotSpotLIRGenerationResult) gen.getResult()).setMaxInterpreterFrameSize(bytes);
    }

    /** Ints from other code are extended, so that nothing rests on how that code holds them. */
    @Override
    protected void emitPrologue(StructuredGraph graph) {
        super.emitPrologue(graph);
        for (ParameterNode parameter : graph.getNodes(ParameterNode.TYPE)) {
            signExtend(parameter);
        }
    }

    @Override
    public void emitInvoke(Invoke invoke) {
        if (invoke instanceof InvokeWithExceptionNode) {
            throw new Unsupported("exception handlers");
        }
        super.emitInvoke(invoke);
        signExtend(invoke.asNode());
    }

    private void signExtend(ValueNode node) {
        if (node.getStackKind() == JavaKind.Int) {
            setMatchResult(
                    node,
                    gen.getArithmetic()
                            .emitAdd(
                                    operand(node),
                                    gen.emitJavaConstant(JavaConstant.INT_0),
                                    false));
        }
    }

    @Override
    protected void emitDirectCall(
            DirectCallTargetNode target,
            Value result,
            Value[] arguments,
            Value[] temporaries,
            LIRFrameState state) {
        if (target.invokeKind().isIndirect()) {
            throw new Unsupported(
                    "the call of " + target.targetName() + ", which has no vtable entry");
        }
        ResolvedJavaMethod callee = target.targetMethod();
        generator()
                .emitJavaCall(
                        new ConstantValue(Kinds.WORD, callee.getEncoding()),
                        result,
                        arguments,
                        state);
    }

    @Override
    protected void emitIndirectCall(
            IndirectCallTargetNode target,
            Value result,
            Value[] arguments,
            Value[] temporaries,
            LIRFrameState state) {
        Value method = operand(((HotSpotIndirectCallTargetNode) target).metaspaceMethod());
        generator().emitJavaCall(method, result, arguments, state);
    }

    @Override
    public void visitSafepointNode(SafepointNode node) {
        generator()
                .emitSafepoint(RuntimeCalls.method(gen.getMetaAccess(), "safepoint"), state(node));
    }

    @Override
    public void visitBreakpointNode(BreakpointNode node) {
        throw new Unsupported("breakpoints");
    }

    @Override
    protected boolean peephole(ValueNode node) {
        return false;
    }
}
