package org.riscv.intrinsics.algorithm.adler32.graal;

import static org.riscv.intrinsics.graal.plugins.Expressions.and;
import static org.riscv.intrinsics.graal.plugins.Expressions.choose;
import static org.riscv.intrinsics.graal.plugins.Expressions.constant;
import static org.riscv.intrinsics.graal.plugins.Expressions.less;
import static org.riscv.intrinsics.graal.plugins.Expressions.minus;
import static org.riscv.intrinsics.graal.plugins.Expressions.plus;
import static org.riscv.intrinsics.graal.plugins.Expressions.shiftLeft;
import static org.riscv.intrinsics.graal.plugins.Expressions.shiftRight;

import jdk.graal.compiler.nodes.ValueNode;

import org.riscv.intrinsics.algorithm.adler32.Adler32;
import org.riscv.intrinsics.graal.plugins.FastPath;
import org.riscv.intrinsics.graal.plugins.PluginSet;

import java.util.function.Consumer;

/** One byte needs no kernel, only to stay out of JNI. */
public final class Adler32Plugins implements Consumer<PluginSet> {
    @Override
    public void accept(PluginSet set) {
        set.add(Adler32.ONE_BYTE, FastPath.Fallback.RARE, Adler32Plugins::oneByte);
    }

    private static void oneByte(FastPath path) {
        ValueNode adler = path.argument("adler");
        ValueNode low = reduce(plus(and(adler, 0xffff), and(path.argument("b"), 0xff)));
        ValueNode high = reduce(plus(shiftRight(adler, Short.SIZE), low));
        path.returns(plus(shiftLeft(high, Short.SIZE), low));
    }

    private static ValueNode reduce(ValueNode sum) {
        ValueNode modulus = constant(Adler32.MODULUS);
        return choose(less(sum, modulus), sum, minus(sum, modulus));
    }
}
