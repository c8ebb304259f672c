package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.nodes.ConstantNode;
import jdk.graal.compiler.nodes.LogicNegationNode;
import jdk.graal.compiler.nodes.LogicNode;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.calc.AddNode;
import jdk.graal.compiler.nodes.calc.AndNode;
import jdk.graal.compiler.nodes.calc.ConditionalNode;
import jdk.graal.compiler.nodes.calc.IntegerBelowNode;
import jdk.graal.compiler.nodes.calc.IntegerEqualsNode;
import jdk.graal.compiler.nodes.calc.IntegerLessThanNode;
import jdk.graal.compiler.nodes.calc.LeftShiftNode;
import jdk.graal.compiler.nodes.calc.MulNode;
import jdk.graal.compiler.nodes.calc.NarrowNode;
import jdk.graal.compiler.nodes.calc.ObjectEqualsNode;
import jdk.graal.compiler.nodes.calc.SignExtendNode;
import jdk.graal.compiler.nodes.calc.SubNode;
import jdk.graal.compiler.nodes.calc.UnsignedRightShiftNode;

/** Short names for the floating nodes that plugins build. Both operands have the same width. */
public final class Expressions {
    private Expressions() {}

    public static ValueNode constant(int value) {
        return ConstantNode.forInt(value);
    }

    public static ValueNode wide(long value) {
        return ConstantNode.forLong(value);
    }

    public static ValueNode toLong(ValueNode value) {
        return SignExtendNode.create(value, Long.SIZE, NodeView.DEFAULT);
    }

    public static ValueNode toInt(ValueNode value) {
        return NarrowNode.create(value, Integer.SIZE, NodeView.DEFAULT);
    }

    public static ValueNode plus(ValueNode x, ValueNode y) {
        return AddNode.create(x, y, NodeView.DEFAULT);
    }

    public static ValueNode minus(ValueNode x, ValueNode y) {
        return SubNode.create(x, y, NodeView.DEFAULT);
    }

    public static ValueNode times(ValueNode x, ValueNode y) {
        return MulNode.create(x, y, NodeView.DEFAULT);
    }

    public static ValueNode and(ValueNode x, int mask) {
        return AndNode.create(x, constant(mask), NodeView.DEFAULT);
    }

    public static ValueNode shiftLeft(ValueNode x, int bits) {
        return LeftShiftNode.create(x, constant(bits), NodeView.DEFAULT);
    }

    public static ValueNode shiftRight(ValueNode x, int bits) {
        return UnsignedRightShiftNode.create(x, constant(bits), NodeView.DEFAULT);
    }

    public static LogicNode equal(ValueNode x, ValueNode y) {
        return IntegerEqualsNode.create(x, y, NodeView.DEFAULT);
    }

    public static LogicNode same(ValueNode x, ValueNode y) {
        return ObjectEqualsNode.create(x, y, NodeView.DEFAULT);
    }

    public static LogicNode less(ValueNode x, ValueNode y) {
        return IntegerLessThanNode.create(x, y, NodeView.DEFAULT);
    }

    /** Unsigned, so a negative {@code x} is below nothing that is not negative. */
    public static LogicNode below(ValueNode x, ValueNode y) {
        return IntegerBelowNode.create(x, y, NodeView.DEFAULT);
    }

    public static LogicNode not(LogicNode condition) {
        return LogicNegationNode.create(condition);
    }

    public static ValueNode choose(LogicNode condition, ValueNode ifTrue, ValueNode ifFalse) {
        return new ConditionalNode(condition, ifTrue, ifFalse);
    }
}
