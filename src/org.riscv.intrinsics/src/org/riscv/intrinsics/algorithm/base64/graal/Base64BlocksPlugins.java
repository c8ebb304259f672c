package org.riscv.intrinsics.algorithm.base64.graal;

import static org.riscv.intrinsics.graal.plugins.Expressions.constant;
import static org.riscv.intrinsics.graal.plugins.Expressions.minus;
import static org.riscv.intrinsics.graal.plugins.Expressions.plus;
import static org.riscv.intrinsics.graal.plugins.Expressions.shiftLeft;
import static org.riscv.intrinsics.graal.plugins.Expressions.times;

import jdk.graal.compiler.nodes.ValueNode;

import org.riscv.intrinsics.algorithm.base64.Base64Blocks;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.graal.plugins.Expressions;
import org.riscv.intrinsics.graal.plugins.FastPath;
import org.riscv.intrinsics.graal.plugins.Operands;
import org.riscv.intrinsics.graal.plugins.Passed;
import org.riscv.intrinsics.graal.plugins.PluginSet;

import java.util.Map;
import java.util.function.Consumer;

/**
 * Cuts what is to be encoded into chunks, over which the input and the output move at different
 * speeds.
 */
public final class Base64BlocksPlugins implements Consumer<PluginSet> {
    /** Its product with a multiple of 3 wraps around to a third of that. */
    private static final int THIRD = 0xaaaaaaab;

    private static final Binding ENCODER = Base64Blocks.ENCODER.binding();

    @Override
    public void accept(PluginSet set) {
        set.add(ENCODER.method(), FastPath.Fallback.RARE, Base64BlocksPlugins::encode);
    }

    private static void encode(FastPath path) {
        Operands operands = new Operands(path, ENCODER);
        ValueNode groups = times(minus(path.argument("sl"), path.argument("sp")), constant(THIRD));
        path.require(Expressions.below(groups, constant(Integer.MAX_VALUE / 3)));
        path.inChunks(
                groups,
                constant(Base64Blocks.MOST_GROUPS),
                constant(0),
                (done, unused) ->
                        path.stateToRedo(Map.of("sp", in(path, done), "dp", out(path, done))),
                (none, done, step) -> {
                    path.run(
                            Base64Blocks.ENCODE,
                            operands.get(Base64Blocks.IN),
                            Passed.value(in(path, done)),
                            Passed.value(in(path, plus(done, step))),
                            operands.get(Base64Blocks.TEXT),
                            Passed.value(out(path, done)),
                            operands.get(Base64Blocks.IS_URL));
                    return none;
                });
    }

    private static ValueNode in(FastPath path, ValueNode groups) {
        return plus(path.argument("sp"), times(groups, constant(3)));
    }

    private static ValueNode out(FastPath path, ValueNode groups) {
        return plus(path.argument("dp"), shiftLeft(groups, 2));
    }
}
