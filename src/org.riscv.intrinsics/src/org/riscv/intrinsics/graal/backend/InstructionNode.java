package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.LIRKind;
import jdk.graal.compiler.core.common.type.Stamp;
import jdk.graal.compiler.graph.NodeClass;
import jdk.graal.compiler.nodeinfo.NodeCycles;
import jdk.graal.compiler.nodeinfo.NodeInfo;
import jdk.graal.compiler.nodeinfo.NodeSize;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.calc.FloatingNode;
import jdk.graal.compiler.nodes.spi.LIRLowerable;
import jdk.graal.compiler.nodes.spi.NodeLIRBuilderTool;
import jdk.vm.ci.meta.PlatformKind;
import jdk.vm.ci.meta.Value;

import org.riscv.intrinsics.asm.Op;

/** One instruction with two sources, which stands for several of Graal's nodes. */
@NodeInfo(nameTemplate = "{p#op}", cycles = NodeCycles.CYCLES_1, size = NodeSize.SIZE_1)
final class InstructionNode extends FloatingNode implements LIRLowerable {
    static final NodeClass<InstructionNode> TYPE = NodeClass.create(InstructionNode.class);

    @Input ValueNode left;
    @Input ValueNode right;
    private final Op op;

    InstructionNode(Stamp stamp, Op op, ValueNode left, ValueNode right) {
        super(TYPE, stamp);
        this.op = op;
        this.left = left;
        this.right = right;
    }

    @Override
    public void generate(NodeLIRBuilderTool builder) {
        RiscvLirGenerator gen = (RiscvLirGenerator) builder.getLIRGeneratorTool();
        Value x = builder.operand(left);
        Value y = builder.operand(right);
        PlatformKind size = gen.getLIRKind(stamp).getPlatformKind();
        LIRKind kind =
                LIRKind.isValue(x) && LIRKind.isValue(y)
                        ? LIRKind.value(size)
                        : LIRKind.unknownReference(size);
        builder.setResult(this, gen.arithmetic.emit(kind, op, x, y));
    }
}
