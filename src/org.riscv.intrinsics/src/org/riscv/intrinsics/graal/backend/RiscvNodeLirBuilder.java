package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.bytecode.BytecodeStream;
import jdk.graal.compiler.bytecode.Bytecodes;
import jdk.graal.compiler.core.common.memory.MemoryExtendKind;
import jdk.graal.compiler.core.common.type.IntegerStamp;
import jdk.graal.compiler.core.gen.DebugInfoBuilder;
import jdk.graal.compiler.core.gen.NodeLIRBuilder;
import jdk.graal.compiler.core.gen.NodeMatchRules;
import jdk.graal.compiler.graph.Node;
import jdk.graal.compiler.hotspot.HotSpotDebugInfoBuilder;
import jdk.graal.compiler.hotspot.HotSpotLockStack;
import jdk.graal.compiler.hotspot.HotSpotNodeLIRBuilder;
import jdk.graal.compiler.hotspot.nodes.HotSpotIndirectCallTargetNode;
import jdk.graal.compiler.lir.LIRFrameState;
import jdk.graal.compiler.nodes.BreakpointNode;
import jdk.graal.compiler.nodes.DirectCallTargetNode;
import jdk.graal.compiler.nodes.FrameState;
import jdk.graal.compiler.nodes.FullInfopointNode;
import jdk.graal.compiler.nodes.IndirectCallTargetNode;
import jdk.graal.compiler.nodes.Invoke;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.SafepointNode;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.calc.IntegerConvertNode;
import jdk.graal.compiler.nodes.calc.SignExtendNode;
import jdk.graal.compiler.nodes.calc.ZeroExtendNode;
import jdk.graal.compiler.nodes.memory.ReadNode;
import jdk.graal.compiler.nodes.memory.address.AddressNode;
import jdk.graal.compiler.nodes.spi.NodeValueMap;
import jdk.vm.ci.code.BytecodeFrame;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.hotspot.HotSpotResolvedObjectType;
import jdk.vm.ci.meta.JavaType;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.Value;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Turns the nodes that need HotSpot's help into LIR: calls, safepoints and exceptions. */
final class RiscvNodeLirBuilder extends NodeLIRBuilder implements HotSpotNodeLIRBuilder {
    /** Holds the entry of a virtual call's target. No argument comes in it. */
    private static final XReg ENTRY = XReg.of(30);

    private @Nullable Invoke invoke;

    RiscvNodeLirBuilder(StructuredGraph graph, RiscvLirGenerator gen) {
        super(graph, gen, new NodeMatchRules(gen) {});
        gen.setDebugInfo((HotSpotDebugInfoBuilder) getDebugInfoBuilder());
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

    /** An address that is cast to a word is worked out there and then. */
    @Override
    public Value setResult(ValueNode node, Value value) {
        boolean cast = value instanceof AddressValue && !(node instanceof AddressNode);
        return super.setResult(node, cast ? gen.emitMove(value) : value);
    }

    @Override
    public void emitInvoke(Invoke call) {
        invoke = call;
        super.emitInvoke(call);
    }

    @Override
    protected void emitDirectCall(
            DirectCallTargetNode target,
            Value result,
            Value[] arguments,
            Value[] temporaries,
            LIRFrameState state) {
        ResolvedJavaMethod callee = target.targetMethod();
        generator()
                .emitJavaCall(
                        callee,
                        target.invokeKind().isDirect() || callee.canBeStaticallyBound()
                                ? asm -> Dispatch.known(asm, callee)
                                : search(callee),
                        result,
                        arguments,
                        state);
    }

    /** How to find a method for which Graal has no place in a vtable. */
    private Function<Emitter, XReg> search(ResolvedJavaMethod callee) {
        HotSpotResolvedObjectType declaring =
                (HotSpotResolvedObjectType) callee.getDeclaringClass();
        int index =
                Dispatch.itableIndex(
                        (HotSpotResolvedJavaMethod) callee, generator().getProviders().getConfig());
        if (!declaring.isInterface()
                && ((HotSpotResolvedJavaMethod) callee).isInVirtualMethodTable(declaring)) {
            int offset = ((HotSpotResolvedJavaMethod) callee).vtableEntryOffset(declaring);
            return asm -> Dispatch.throughVtable(asm, offset);
        }
        if (!declaring.isInterface() || index < 0) {
            return Dispatch::byTheVm;
        }
        FrameState during = Objects.requireNonNull(invoke).stateDuring();
        BytecodeStream call = new BytecodeStream(during.getCode().getCode());
        call.setBCI(during.bci);
        if (call.currentBC() != Bytecodes.INVOKEINTERFACE) {
            return asm -> Dispatch.throughItable(asm, declaring, declaring, index);
        }
        JavaType named =
                during.getCode()
                        .getConstantPool()
                        .lookupReferencedType(call.readCPI(), Bytecodes.INVOKEINTERFACE);
        return named instanceof HotSpotResolvedObjectType resolved
                ? asm -> Dispatch.throughItable(asm, resolved, declaring, index)
                : Dispatch::byTheVm;
    }

    @Override
    protected void emitIndirectCall(
            IndirectCallTargetNode target,
            Value result,
            Value[] arguments,
            Value[] temporaries,
            LIRFrameState state) {
        Value[] all = Arrays.copyOf(arguments, arguments.length + 2);
        all[arguments.length] =
                generator()
                        .emitMoveTo(
                                Registers.METHOD,
                                operand(
                                        ((HotSpotIndirectCallTargetNode) target)
                                                .metaspaceMethod()));
        all[arguments.length + 1] =
                generator().emitMoveTo(ENTRY, operand(target.computedAddress()));
        generator().emitJavaCall(target.targetMethod(), unused -> ENTRY, result, all, state);
    }

    @Override
    public void visitSafepointNode(SafepointNode node) {
        generator().emitSafepoint(state(node));
    }

    @Override
    public void emitPatchReturnAddress(ValueNode address) {
        generator()
                .emitEffect(
                        "SET_RETURN_ADDRESS",
                        (asm, unused, in) ->
                                asm.access(
                                        Op.SD,
                                        asm.use(in[0], XReg.T1),
                                        XReg.SP,
                                        asm.crb.frameMap.totalFrameSize() - Long.BYTES),
                        operand(address));
    }

    @Override
    public void emitJumpToExceptionHandlerInCaller(
            ValueNode handler, ValueNode exception, ValueNode pc) {
        generator()
                .leaveThen(
                        "HANDLE_IN_CALLER",
                        (asm, unused, in) -> asm.jr(Registers.of(in[0])),
                        gen.asAllocatable(operand(handler)),
                        generator().emitMoveTo(Registers.EXCEPTION, operand(exception)),
                        generator().emitMoveTo(Registers.EXCEPTION_PC, operand(pc)));
    }

    @Override
    public void visitFullInfopointNode(FullInfopointNode node) {
        if (node.getState() == null || node.getState().bci != BytecodeFrame.AFTER_BCI) {
            super.visitFullInfopointNode(node);
        }
    }

    @Override
    public void visitBreakpointNode(BreakpointNode node) {
        generator().emitEffect("BREAKPOINT", (asm, unused, unusedToo) -> asm.ebreak());
    }

    /** Lets a load do the extension that follows it. */
    @Override
    protected boolean peephole(ValueNode node) {
        if (!(node instanceof ReadNode read)
                || !(read.stamp(NodeView.DEFAULT) instanceof IntegerStamp stamp)
                || stamp.getBits() == Long.SIZE) {
            return false;
        }
        List<IntegerConvertNode<?>> extensions = new ArrayList<>();
        for (Node user : read.usages()) {
            if (user instanceof ZeroExtendNode || user instanceof SignExtendNode) {
                extensions.add((IntegerConvertNode<?>) user);
            }
        }
        if (extensions.isEmpty()) {
            return false;
        }
        IntegerConvertNode<?> extension = extensions.getFirst();
        int bits = Math.max(Integer.SIZE, extension.getResultBits());
        MemoryExtendKind kind =
                extension instanceof ZeroExtendNode
                        ? MemoryExtendKind.getZeroExtendKind(bits)
                        : MemoryExtendKind.getSignExtendKind(bits);
        if (bits == Long.SIZE && !read.hasExactlyOneUsage()) {
            return false;
        }
        Value loaded =
                gen.getArithmetic()
                        .emitLoad(
                                gen.getLIRKind(stamp),
                                operand(read.getAddress()),
                                state(read),
                                read.getMemoryOrder(),
                                kind);
        setResult(read, loaded);
        setResult(extension, loaded);
        return true;
    }
}
