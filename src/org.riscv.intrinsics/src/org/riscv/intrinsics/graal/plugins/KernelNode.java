package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.graph.IterableNodeType;
import jdk.graal.compiler.graph.NodeClass;
import jdk.graal.compiler.graph.NodeInputList;
import jdk.graal.compiler.nodeinfo.InputType;
import jdk.graal.compiler.nodeinfo.NodeCycles;
import jdk.graal.compiler.nodeinfo.NodeInfo;
import jdk.graal.compiler.nodeinfo.NodeSize;
import jdk.graal.compiler.nodes.AbstractStateSplit;
import jdk.graal.compiler.nodes.FrameState;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.debug.ControlFlowAnchored;
import jdk.graal.compiler.nodes.memory.MemoryKill;
import jdk.graal.compiler.nodes.memory.SingleMemoryKill;
import jdk.graal.compiler.nodes.spi.LIRLowerable;
import jdk.graal.compiler.nodes.spi.NodeLIRBuilderTool;
import jdk.vm.ci.code.BytecodePosition;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.Value;

import org.graalvm.word.LocationIdentity;
import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.graal.backend.MachineCode;
import org.riscv.intrinsics.graal.backend.RiscvLirGenerator;

import java.util.ArrayList;
import java.util.List;

/** Runs a kernel. Graal copies no loop that holds one, as its code may be large. */
@NodeInfo(
        nameTemplate = "Kernel {p#code}",
        allowedUsageTypes = InputType.Memory,
        cycles = NodeCycles.CYCLES_UNKNOWN,
        size = NodeSize.SIZE_1024)
final class KernelNode extends AbstractStateSplit
        implements LIRLowerable, SingleMemoryKill, ControlFlowAnchored, IterableNodeType {
    static final NodeClass<KernelNode> TYPE = NodeClass.create(KernelNode.class);

    @Input NodeInputList<ValueNode> values;
    @OptionalInput NodeInputList<ValueNode> offsets;
    private final MachineCode code;
    private final boolean writes;

    /** The call that it stands for, as its last frame state gave it. */
    private @Nullable BytecodePosition call;

    KernelNode(MachineCode code, boolean writes, Passed... arguments) {
        super(
                TYPE,
                code.returnsInt() ? StampFactory.forKind(JavaKind.Int) : StampFactory.forVoid());
        this.code = code;
        this.writes = writes;
        this.values = new NodeInputList<>(this, arguments.length);
        this.offsets = new NodeInputList<>(this, arguments.length);
        for (int i = 0; i < arguments.length; i++) {
            values.initialize(i, arguments[i].value());
            offsets.initialize(i, arguments[i].offset());
        }
    }

    @Override
    public LocationIdentity getKilledLocationIdentity() {
        return writes ? LocationIdentity.any() : MemoryKill.NO_LOCATION;
    }

    @Override
    public boolean hasSideEffect() {
        return writes;
    }

    /** Graal takes the state away before it makes code, which still has to name the caller. */
    @Override
    public void setStateAfter(@Nullable FrameState state) {
        if (state == null && stateAfter() != null) {
            call = positionOf(stateAfter());
        }
        super.setStateAfter(state);
    }

    private static @Nullable BytecodePosition positionOf(@Nullable FrameState state) {
        if (state == null) {
            return null;
        }
        BytecodePosition outer = positionOf(state.outerFrameState());
        return state.bci < 0 ? outer : new BytecodePosition(outer, state.getMethod(), state.bci);
    }

    @Override
    public void generate(NodeLIRBuilderTool builder) {
        RiscvLirGenerator gen = (RiscvLirGenerator) builder.getLIRGeneratorTool();
        List<Value> arguments = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            Value value = builder.operand(values.get(i));
            ValueNode offset = offsets.get(i);
            arguments.add(
                    offset == null
                            ? value
                            : gen.getArithmetic().emitAdd(value, builder.operand(offset), false));
        }
        BytecodePosition caller =
                call == null ? new BytecodePosition(null, graph().method(), 0) : call;
        Value result = gen.emitMachineCode(code, arguments, caller);
        if (code.returnsInt()) {
            builder.setResult(this, result);
        }
    }
}
