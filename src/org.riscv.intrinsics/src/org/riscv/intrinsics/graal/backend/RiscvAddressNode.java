package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.type.IntegerStamp;
import jdk.graal.compiler.graph.NodeClass;
import jdk.graal.compiler.lir.gen.LIRGeneratorTool;
import jdk.graal.compiler.nodeinfo.NodeInfo;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.calc.AddNode;
import jdk.graal.compiler.nodes.calc.IntegerConvertNode;
import jdk.graal.compiler.nodes.calc.LeftShiftNode;
import jdk.graal.compiler.nodes.calc.ZeroExtendNode;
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
    private final AddressValue.Scale scale;
    private final int displacement;

    private RiscvAddressNode(
            ValueNode base, @Nullable ValueNode index, AddressValue.Scale scale, int displacement) {
        super(TYPE);
        this.base = base;
        this.index = index;
        this.scale = scale;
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
                        gen.asAllocatable(builder.operand(base)), indexValue, scale, displacement));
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
            ValueNode index = offset;
            long displacement = 0;
            if (isSmallConstant(offset)) {
                index = null;
                displacement = offset.asJavaConstant().asLong();
            } else if (offset instanceof AddNode sum && isSmallConstant(sum.getY())) {
                index = sum.getX();
                displacement = sum.getY().asJavaConstant().asLong();
            }
            int shift = 0;
            if (index instanceof LeftShiftNode shifted
                    && shifted.getY().isJavaConstant()
                    && (shifted.getY().asJavaConstant().asInt() & ~3) == 0) {
                shift = shifted.getY().asJavaConstant().asInt();
                index = shifted.getX();
            }
            boolean unsigned = false;
            if (index instanceof IntegerConvertNode<?> wide
                    && wide.getInputBits() == Integer.SIZE) {
                index = wide.getValue();
                unsigned =
                        wide instanceof ZeroExtendNode
                                && !((IntegerStamp) index.stamp(NodeView.DEFAULT)).isPositive();
            }
            return base.graph()
                    .unique(
                            new RiscvAddressNode(
                                    base,
                                    index,
                                    new AddressValue.Scale(unsigned, shift),
                                    (int) displacement));
        }

        private static boolean isSmallConstant(ValueNode node) {
            return node.isJavaConstant() && Imm.fits12(node.asJavaConstant().asLong());
        }
    }
}
