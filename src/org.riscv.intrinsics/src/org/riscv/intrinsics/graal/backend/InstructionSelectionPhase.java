package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.type.IntegerStamp;
import jdk.graal.compiler.nodes.ConstantNode;
import jdk.graal.compiler.nodes.GraphState;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.calc.AddNode;
import jdk.graal.compiler.nodes.calc.AndNode;
import jdk.graal.compiler.nodes.calc.BinaryArithmeticNode;
import jdk.graal.compiler.nodes.calc.ConditionalNode;
import jdk.graal.compiler.nodes.calc.FloatingNode;
import jdk.graal.compiler.nodes.calc.IntegerEqualsNode;
import jdk.graal.compiler.nodes.calc.IntegerLessThanNode;
import jdk.graal.compiler.nodes.calc.IntegerLowerThanNode;
import jdk.graal.compiler.nodes.calc.LeftShiftNode;
import jdk.graal.compiler.nodes.calc.NegateNode;
import jdk.graal.compiler.nodes.calc.NotNode;
import jdk.graal.compiler.nodes.calc.OrNode;
import jdk.graal.compiler.nodes.calc.SignExtendNode;
import jdk.graal.compiler.nodes.calc.UnsignedRightShiftNode;
import jdk.graal.compiler.nodes.calc.XorNode;
import jdk.graal.compiler.nodes.calc.ZeroExtendNode;
import jdk.graal.compiler.nodes.memory.ReadNode;
import jdk.graal.compiler.nodes.util.GraphUtil;
import jdk.graal.compiler.phases.Phase;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Op;

import java.util.Optional;

/** Finds the instructions of Zba, Zbb and Zbs in the graph, once nothing else will look at it. */
final class InstructionSelectionPhase extends Phase {
    private final Cpu cpu;

    InstructionSelectionPhase(Cpu cpu) {
        this.cpu = cpu;
    }

    @Override
    public Optional<NotApplicable> notApplicableTo(GraphState state) {
        return ALWAYS_APPLICABLE;
    }

    @Override
    protected void run(StructuredGraph graph) {
        for (FloatingNode node : graph.getNodes().filter(FloatingNode.class).snapshot()) {
            if (node.isAlive()
                    && node.stamp(NodeView.DEFAULT) instanceof IntegerStamp stamp
                    && stamp.getBits() >= Integer.SIZE) {
                ValueNode better = select(node, stamp.getBits());
                if (better != null) {
                    node.replaceAtUsages(graph.addOrUniqueWithInputs(better));
                    GraphUtil.killWithUnusedFloatingInputs(node);
                }
            }
        }
    }

    private @Nullable ValueNode select(ValueNode node, int bits) {
        if (node instanceof ConditionalNode choice) {
            ValueNode sign = signOfDifference(choice);
            return sign == null && cpu.has(Extension.ZBB) ? leastOrMost(choice) : sign;
        }
        if (node instanceof BinaryArithmeticNode<?> both) {
            ValueNode found = commuting(both, bits, both.getX(), both.getY());
            return found != null ? found : commuting(both, bits, both.getY(), both.getX());
        }
        return null;
    }

    private @Nullable ValueNode commuting(ValueNode node, int bits, ValueNode x, ValueNode y) {
        if (y.isJavaConstant() && !Imm.fits12(y.asJavaConstant().asLong())) {
            return withLargeConstant(node, x, y.asJavaConstant().asLong());
        }
        if (bits == Long.SIZE && node instanceof AddNode) {
            return sum(node, x, y);
        }
        if (bits == Long.SIZE && cpu.has(Extension.ZBS)) {
            ValueNode found = ofOneBit(node, x, y);
            if (found != null) {
                return found;
            }
        }
        return cpu.has(Extension.ZBB) ? logical(node, bits, x, y) : null;
    }

    /** An int is held sign-extended, so it can be added to a long as it is. */
    private @Nullable ValueNode sum(ValueNode node, ValueNode x, ValueNode y) {
        if (x instanceof SignExtendNode wide
                && wide.getInputBits() == Integer.SIZE
                && !(wide.getValue() instanceof ReadNode)) {
            return as(node, Op.ADD, wide.getValue(), y);
        }
        return cpu.has(Extension.ZBA) && !y.isConstant() ? scaledSum(node, x, y) : null;
    }

    /** An int's constant is sign-extended, so its sign never counts as one bit. */
    private @Nullable ValueNode withLargeConstant(ValueNode node, ValueNode x, long constant) {
        if (node instanceof AndNode && constant == 0xffffffffL && cpu.has(Extension.ZBA)) {
            return as(node, Op.ADD_UW, x, ConstantNode.forLong(0));
        }
        long changed = node instanceof AndNode ? ~constant : constant;
        if (Long.bitCount(changed) != 1 || !cpu.has(Extension.ZBS)) {
            return null;
        }
        ValueNode bit = ConstantNode.forInt(Long.numberOfTrailingZeros(changed));
        if (node instanceof OrNode || node instanceof XorNode) {
            return as(node, node instanceof OrNode ? Op.BSET : Op.BINV, x, bit);
        }
        return node instanceof AndNode ? as(node, Op.BCLR, x, bit) : null;
    }

    /** What a set of bits does with {@code 1L << n}. */
    private static @Nullable ValueNode ofOneBit(ValueNode node, ValueNode x, ValueNode y) {
        ValueNode bit = node instanceof AndNode && x instanceof NotNode not ? not.getValue() : x;
        if (bit instanceof LeftShiftNode up && is(up.getX(), 1)) {
            if (node instanceof OrNode || node instanceof XorNode) {
                return as(node, node instanceof OrNode ? Op.BSET : Op.BINV, y, up.getY());
            }
            return bit.equals(x) ? null : as(node, Op.BCLR, y, up.getY());
        }
        if (node instanceof AndNode && x instanceof UnsignedRightShiftNode down && is(y, 1)) {
            return as(node, Op.BEXT, down.getX(), down.getY());
        }
        return null;
    }

    private static boolean is(ValueNode node, int number) {
        return node.isJavaConstant() && node.asJavaConstant().asLong() == number;
    }

    /** {@code x < y ? -1 : x == y ? 0 : 1}. */
    private static @Nullable ValueNode signOfDifference(ConditionalNode choice) {
        if (choice.condition() instanceof IntegerLowerThanNode less
                && isWhole(less.getX())
                && is(choice.trueValue(), -1)
                && choice.falseValue() instanceof ConditionalNode rest
                && is(rest.trueValue(), 0)
                && is(rest.falseValue(), 1)
                && rest.condition() instanceof IntegerEqualsNode same
                && same.inputs().contains(less.getX())
                && same.inputs().contains(less.getY())
                && !less.getX().equals(less.getY())) {
            Op op = less instanceof IntegerLessThanNode ? Op.SLT : Op.SLTU;
            return as(
                    choice,
                    Op.SUB,
                    as(rest, op, less.getY(), less.getX()),
                    as(rest, op, less.getX(), less.getY()));
        }
        return null;
    }

    /** Whether the upper bits of its register mean something. */
    private static boolean isWhole(ValueNode node) {
        return node.stamp(NodeView.DEFAULT) instanceof IntegerStamp stamp
                && stamp.getBits() >= Integer.SIZE;
    }

    private static @Nullable ValueNode logical(ValueNode node, int bits, ValueNode x, ValueNode y) {
        if (x instanceof NotNode not
                && (node instanceof AndNode || node instanceof OrNode)
                && !y.isConstant()) {
            return as(node, node instanceof AndNode ? Op.ANDN : Op.ORN, y, not.getValue());
        }
        if (node instanceof OrNode
                && x instanceof LeftShiftNode up
                && y instanceof UnsignedRightShiftNode down
                && up.getX().equals(down.getX())
                && addUpToWidth(up.getY(), down.getY(), bits)) {
            return as(node, bits == Long.SIZE ? Op.ROR : Op.RORW, up.getX(), down.getY());
        }
        return null;
    }

    private static @Nullable ValueNode scaledSum(ValueNode node, ValueNode x, ValueNode y) {
        ValueNode scaled = x;
        int shift = 0;
        if (x instanceof LeftShiftNode up
                && up.getY().isJavaConstant()
                && (up.getY().asJavaConstant().asInt() & ~3) == 0) {
            shift = up.getY().asJavaConstant().asInt();
            scaled = up.getX();
        }
        if (scaled instanceof ZeroExtendNode wide && wide.getInputBits() == Integer.SIZE) {
            return as(node, Emitter.UNSIGNED_ADDS.get(shift), wide.getValue(), y);
        }
        return shift == 0 ? null : as(node, Emitter.SHIFTED_ADDS.get(shift), scaled, y);
    }

    private static boolean addUpToWidth(ValueNode one, ValueNode other, int bits) {
        if (one.isJavaConstant() && other.isJavaConstant()) {
            return (one.asJavaConstant().asInt() + other.asJavaConstant().asInt()) % bits == 0;
        }
        return (one instanceof NegateNode minus && minus.getValue().equals(other))
                || (other instanceof NegateNode negated && negated.getValue().equals(one));
    }

    private static @Nullable ValueNode leastOrMost(ConditionalNode choice) {
        if (choice.condition() instanceof IntegerLowerThanNode less) {
            boolean signed = less instanceof IntegerLessThanNode;
            if (less.getX().equals(choice.trueValue()) && less.getY().equals(choice.falseValue())) {
                return as(choice, signed ? Op.MIN : Op.MINU, less.getX(), less.getY());
            }
            if (less.getY().equals(choice.trueValue()) && less.getX().equals(choice.falseValue())) {
                return as(choice, signed ? Op.MAX : Op.MAXU, less.getX(), less.getY());
            }
        }
        return null;
    }

    private static ValueNode as(ValueNode replaced, Op op, ValueNode left, ValueNode right) {
        return new InstructionNode(replaced.stamp(NodeView.DEFAULT), op, left, right);
    }
}
