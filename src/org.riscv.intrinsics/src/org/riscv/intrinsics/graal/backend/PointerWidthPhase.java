package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.core.common.type.AbstractObjectStamp;
import jdk.graal.compiler.graph.Node;
import jdk.graal.compiler.nodes.CompressionNode;
import jdk.graal.compiler.nodes.ConstantNode;
import jdk.graal.compiler.nodes.GraphState;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.VirtualState;
import jdk.graal.compiler.nodes.calc.IsNullNode;
import jdk.graal.compiler.nodes.calc.PointerEqualsNode;
import jdk.graal.compiler.nodes.memory.ReadNode;
import jdk.graal.compiler.nodes.spi.CoreProviders;
import jdk.graal.compiler.nodes.util.GraphUtil;
import jdk.graal.compiler.phases.BasePhase;
import jdk.vm.ci.hotspot.HotSpotMetaspaceConstant;

import java.util.Optional;

/** Picks which form of a compressed pointer each user gets, so that fewer are converted. */
final class PointerWidthPhase extends BasePhase<CoreProviders> {
    @Override
    public Optional<NotApplicable> notApplicableTo(GraphState state) {
        return ALWAYS_APPLICABLE;
    }

    @Override
    protected void run(StructuredGraph graph, CoreProviders providers) {
        for (CompressionNode wide : graph.getNodes().filter(CompressionNode.class).snapshot()) {
            if (!wide.isAlive() || wide.getOp() != CompressionNode.CompressionOp.Uncompress) {
                continue;
            }
            if (!(wide.stamp(NodeView.DEFAULT) instanceof AbstractObjectStamp)) {
                compareCompressed(wide, providers);
            } else if (!wide.getEncoding().hasBase() && !wide.getEncoding().hasShift()) {
                useOnly(wide);
            }
        }
    }

    /** A compressed class is a cheaper constant too. */
    private static void compareCompressed(CompressionNode wide, CoreProviders providers) {
        ValueNode narrow = wide.getValue();
        for (PointerEqualsNode test : wide.usages().filter(PointerEqualsNode.class).snapshot()) {
            ValueNode other = test.getX().equals(wide) ? test.getY() : test.getX();
            if (other.asConstant() instanceof HotSpotMetaspaceConstant known
                    && known.isCompressible()) {
                ValueNode constant =
                        ConstantNode.forConstant(
                                narrow.stamp(NodeView.DEFAULT),
                                known.compress(),
                                providers.getMetaAccess(),
                                wide.graph());
                test.replaceAtUsages(wide.graph().unique(new PointerEqualsNode(narrow, constant)));
                GraphUtil.killWithUnusedFloatingInputs(test);
            }
        }
    }

    /** Both forms are the same bits, and one register serves unless both are in use. */
    private static void useOnly(CompressionNode wide) {
        ValueNode narrow = wide.getValue();
        for (Node user : narrow.usages().snapshot()) {
            if (user instanceof CompressionNode twin && !twin.equals(wide) && twin.isAlive()) {
                twin.replaceAtUsagesAndDelete(wide);
            } else if (user instanceof IsNullNode test && test.isAlive()) {
                test.replaceAtUsagesAndDelete(wide.graph().addWithoutUnique(new IsNullNode(wide)));
            } else if (user instanceof VirtualState && narrow instanceof ReadNode) {
                user.replaceAllInputs(narrow, wide);
            }
        }
    }
}
