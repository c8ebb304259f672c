package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.graph.IterableNodeType;
import jdk.graal.compiler.graph.NodeClass;
import jdk.graal.compiler.graph.NodeInputList;
import jdk.graal.compiler.nodeinfo.NodeCycles;
import jdk.graal.compiler.nodeinfo.NodeInfo;
import jdk.graal.compiler.nodeinfo.NodeSize;
import jdk.graal.compiler.nodes.AbstractStateSplit;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.debug.ControlFlowAnchored;
import jdk.graal.compiler.nodes.memory.MemoryKill;
import jdk.graal.compiler.nodes.memory.SingleMemoryKill;
import jdk.graal.compiler.nodes.spi.LIRLowerable;
import jdk.graal.compiler.nodes.spi.NodeLIRBuilderTool;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.Value;

import org.graalvm.word.LocationIdentity;
import org.riscv.intrinsics.graal.backend.MachineCode;
import org.riscv.intrinsics.graal.backend.RiscvLirGenerator;

import java.util.ArrayList;
import java.util.List;

/** Runs a kernel. Graal copies no loop that holds one, as its code may be large. */
@NodeInfo(
        nameTemplate = "Kernel {p#code}",
        cycles = NodeCycles.CYCLES_UNKNOWN,
        size = NodeSize.SIZE_1024)
final class KernelNode extends AbstractStateSplit
        implements LIRLowerable, SingleMemoryKill, ControlFlowAnchored, IterableNodeType {
    static final NodeClass<KernelNode> TYPE = NodeClass.create(KernelNode.class);

    @Input NodeInputList<ValueNode> values;
    @OptionalInput NodeInputList<ValueNode> offsets;
    private final MachineCode code;
    private final boolean writes;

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
        Value result = gen.emitMachineCode(code, arguments);
        if (code.returnsInt()) {
            builder.setResult(this, result);
        }
    }
}
