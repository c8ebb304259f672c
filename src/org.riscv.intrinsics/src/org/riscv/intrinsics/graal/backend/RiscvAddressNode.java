package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.graph.NodeClass;
import jdk.graal.compiler.lir.gen.LIRGeneratorTool;
import jdk.graal.compiler.nodeinfo.NodeInfo;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.calc.AddNode;
import jdk.graal.compiler.nodes.memory.address.AddressNode;
import jdk.graal.compiler.nodes.spi.LIRLowerable;
import jdk.graal.compiler.nodes.spi.NodeLIRBuilderTool;
import jdk.graal.compiler.phases.common.AddressLoweringByNodePhase;
import jdk.vm.ci.meta.AllocatableValue;
import jdk.vm.ci.meta.Value;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Imm;

/** An address as loads and stores take it: a base, perhaps an index, and a constant. */
@NodeInfo
final class RiscvAddressNode extends AddressNode implements LIRLowerable {
    static final NodeClass<RiscvAddressNode> TYPE = NodeClass.create(RiscvAddressNode.class);

    @Input ValueNode base;
    @OptionalInput @Nullable ValueNode index;
    private final int displacement;

    private RiscvAddressNode(ValueNode base, @Nullable ValueNode index, int displacement) {
        super(TYPE);
        this.base = base;
        this.index = index;
        this.displacement = displacement;
    }

    @Override
    public void generate(NodeLIRBuilderTool builder) {
        LIRGeneratorTool gen = builder.getLIRGeneratorTool();
        AllocatableValue indexValue =
                index == null ? Value.ILLEGAL : gen.asAllocatable(builder.operand(index));
        builder.setResult(
                this,
                new AddressValue(
                        gen.asAllocatable(builder.operand(base)), indexValue, displacement));
    }

    @Override
    public ValueNode getBase() {
        return base;
    }

    @Override
    public @Nullable ValueNode getIndex() {
        return index;
    }

    @Override
    public long getMaxConstantDisplacement() {
        return displacement;
    }

    /** Makes these nodes from Graal's base-plus-offset addresses. */
    static final class Lowering extends AddressLoweringByNodePhase.AddressLowering {
        @Override
        public AddressNode lower(ValueNode base, ValueNode offset) {
            RiscvAddressNode address;
            if (isSmallConstant(offset)) {
                address = new RiscvAddressNode(base, null, (int) offset.asJavaConstant().asLong());
            } else if (offset instanceof AddNode sum && isSmallConstant(sum.getY())) {
                address =
                        new RiscvAddressNode(
                                base, sum.getX(), (int) sum.getY().asJavaConstant().asLong());
            } else {
                address = new RiscvAddressNode(base, offset, 0);
            }
            return base.graph().unique(address);
        }

        private static boolean isSmallConstant(ValueNode node) {
            return node.isJavaConstant() && Imm.fits12(node.asJavaConstant().asLong());
        }
    }
}
