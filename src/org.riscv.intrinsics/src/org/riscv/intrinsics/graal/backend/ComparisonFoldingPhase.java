package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.type.IntegerStamp;
import jdk.graal.compiler.core.common.type.Stamp;
import jdk.graal.compiler.nodes.GraphState;
import jdk.graal.compiler.nodes.LogicConstantNode;
import jdk.graal.compiler.nodes.LogicNegationNode;
import jdk.graal.compiler.nodes.LogicNode;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.ProfileData;
import jdk.graal.compiler.nodes.ShortCircuitOrNode;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.calc.CompareNode;
import jdk.graal.compiler.nodes.calc.ConditionalNode;
import jdk.graal.compiler.nodes.util.GraphUtil;
import jdk.graal.compiler.phases.Phase;
import jdk.vm.ci.meta.TriState;

import org.jspecify.annotations.Nullable;

import java.util.Optional;

/**
 * Turns a test of what {@code Integer.compare} and its like give into the comparisons that chose
 * it. Graal does so only for a choice of two constants.
 */
final class ComparisonFoldingPhase extends Phase {
    @Override
    public Optional<NotApplicable> notApplicableTo(GraphState state) {
        return ALWAYS_APPLICABLE;
    }

    @Override
    protected void run(StructuredGraph graph) {
        for (CompareNode test : graph.getNodes().filter(CompareNode.class).snapshot()) {
            boolean onTheLeft = test.getY().isJavaConstant();
            if (test.isAlive()
                    && (onTheLeft || test.getX().isJavaConstant())
                    && (onTheLeft ? test.getX() : test.getY()) instanceof ConditionalNode outer
                    && outer.stamp(NodeView.DEFAULT) instanceof IntegerStamp) {
                LogicNode folded = fold(test, onTheLeft, outer);
                if (folded != null) {
                    test.replaceAtUsages(graph.addOrUniqueWithInputs(folded));
                    GraphUtil.killWithUnusedFloatingInputs(test);
                }
            }
        }
    }

    /** When the test holds of a value that is a constant, or a choice among such values. */
    private static @Nullable LogicNode fold(CompareNode test, boolean onTheLeft, ValueNode value) {
        if (value.isJavaConstant()) {
            Stamp known = value.stamp(NodeView.DEFAULT);
            TriState holds =
                    onTheLeft
                            ? test.tryFold(known, test.getY().stamp(NodeView.DEFAULT))
                            : test.tryFold(test.getX().stamp(NodeView.DEFAULT), known);
            return holds.isKnown() ? LogicConstantNode.forBoolean(holds.toBoolean()) : null;
        }
        if (!(value instanceof ConditionalNode choice)) {
            return null;
        }
        LogicNode ifTrue = fold(test, onTheLeft, choice.trueValue());
        LogicNode ifFalse = fold(test, onTheLeft, choice.falseValue());
        if (ifTrue == null || ifFalse == null) {
            return null;
        }
        if (ifTrue instanceof LogicConstantNode known) {
            return either(choice.condition(), known.getValue(), ifFalse);
        }
        return ifFalse instanceof LogicConstantNode known
                ? either(LogicNegationNode.create(choice.condition()), known.getValue(), ifTrue)
                : null;
    }

    /** {@code condition ? outcome : otherwise}. */
    private static LogicNode either(LogicNode condition, boolean outcome, LogicNode otherwise) {
        if (otherwise instanceof LogicConstantNode known) {
            if (known.getValue() == outcome) {
                return known;
            }
            return outcome ? condition : LogicNegationNode.create(condition);
        }
        LogicNode any =
                ShortCircuitOrNode.create(
                        condition,
                        false,
                        otherwise,
                        !outcome,
                        ProfileData.BranchProbabilityData.unknown());
        return outcome ? any : LogicNegationNode.create(any);
    }
}
