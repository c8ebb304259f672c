package org.riscv.intrinsics.graal.plugins;

import static org.riscv.intrinsics.graal.plugins.Expressions.and;
import static org.riscv.intrinsics.graal.plugins.Expressions.minus;
import static org.riscv.intrinsics.graal.plugins.Expressions.plus;
import static org.riscv.intrinsics.graal.plugins.Passed.value;

import jdk.graal.compiler.nodes.ValueNode;
import jdk.vm.ci.meta.JavaKind;

import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.kernel.Contract;

import java.util.Map;

/** Poly1305's whole blocks. */
final class Poly1305Plugins {
    private static final int BLOCK_BYTES = 16;
    private static final int LIMBS = 5;

    private Poly1305Plugins() {}

    static void register(PluginSet set) {
        set.add(Hook.POLY1305, FastPath.Fallback.INTERPRET, Poly1305Plugins::blocks);
    }

    private static void blocks(FastPath path) {
        ValueNode length = and(path.argument(3), -BLOCK_BYTES);
        ValueNode data = path.argument(1);
        ValueNode offset = path.argument(2);
        path.range(data, offset, length);
        Passed accumulator = path.whole(path.argument(4), JavaKind.Long, LIMBS);
        Passed r = path.whole(path.argument(5), JavaKind.Long, LIMBS);
        path.inChunks(
                length,
                done -> path.stateToRedo(Map.of(2, plus(offset, done), 3, minus(length, done))),
                (done, step) ->
                        path.run(
                                Contract.POLY1305,
                                path.element(data, plus(offset, done)),
                                value(step),
                                accumulator,
                                r));
    }
}
