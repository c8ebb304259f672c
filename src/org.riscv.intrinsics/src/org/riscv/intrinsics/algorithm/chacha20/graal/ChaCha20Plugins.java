package org.riscv.intrinsics.algorithm.chacha20.graal;

import static org.riscv.intrinsics.graal.plugins.Expressions.and;
import static org.riscv.intrinsics.graal.plugins.Expressions.constant;
import static org.riscv.intrinsics.graal.plugins.Expressions.less;
import static org.riscv.intrinsics.graal.plugins.Expressions.minus;
import static org.riscv.intrinsics.graal.plugins.Expressions.not;
import static org.riscv.intrinsics.graal.plugins.Expressions.plus;
import static org.riscv.intrinsics.graal.plugins.Expressions.shiftRight;
import static org.riscv.intrinsics.graal.plugins.Expressions.toInt;
import static org.riscv.intrinsics.graal.plugins.Expressions.toLong;
import static org.riscv.intrinsics.graal.plugins.Passed.value;

import jdk.graal.compiler.nodes.ValueNode;

import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.graal.plugins.FastPath;
import org.riscv.intrinsics.graal.plugins.Passed;
import org.riscv.intrinsics.graal.plugins.PluginSet;

import java.util.Map;
import java.util.function.Consumer;

/**
 * Stands in front of the JDK's loop. It uses up the buffered key stream, fuses as many buffers'
 * worth as follow, and leaves the rest to that loop. Whole buffers keep every vector lane busy.
 */
public final class ChaCha20Plugins implements Consumer<PluginSet> {
    private static final int BLOCK_BITS = 6;
    private static final Source IN = Source.range("in", "inOff");
    private static final Source OUT = Source.range("out", "outOff");

    @Override
    public void accept(PluginSet set) {
        set.add(ChaCha20.LOOP, FastPath.Fallback.ALWAYS, ChaCha20Plugins::transform);
    }

    private static void transform(FastPath path) {
        ValueNode cipher = path.argument(JdkMethod.THIS);
        ValueNode in = path.argument("in");
        ValueNode inOffset = path.argument("inOff");
        ValueNode length = path.argument("len");
        ValueNode out = path.argument("out");
        ValueNode outOffset = path.argument("outOff");
        path.require(not(less(length, constant(ChaCha20.MOST_KEY_STREAM))));
        Passed from = path.range(in, inOffset, length);
        Passed to = path.range(out, outOffset, length);
        path.requireOutputNotAhead(IN, OUT, length);

        ValueNode spent = path.load(cipher, ChaCha20.SPENT);
        ValueNode head = minus(path.load(cipher, ChaCha20.MADE), spent);
        Passed keyStream = path.range(path.load(cipher, ChaCha20.BUFFER), spent, head);
        path.require(not(less(length, head)));
        ValueNode fused = and(minus(length, head), -ChaCha20.MOST_KEY_STREAM);
        ValueNode counter = path.load(cipher, ChaCha20.COUNTER);
        path.require(not(less(path.load(cipher, ChaCha20.LAST_COUNTER), after(counter, fused))));
        ValueNode words = path.load(cipher, ChaCha20.WORDS);
        Passed state = path.whole(words, ChaCha20.STATE);

        path.store(cipher, ChaCha20.SPENT, plus(spent, head));
        path.run(ChaCha20.XOR_BYTES, keyStream, from, to, value(head));
        path.inChunks(
                fused,
                constant(0),
                (done, unused) -> path.stateToRedo(rest(path, plus(head, done))),
                (none, done, step) -> {
                    path.storeInt(words, ChaCha20.COUNTER_WORD, toInt(after(counter, done)));
                    path.store(cipher, ChaCha20.COUNTER, after(counter, plus(done, step)));
                    ValueNode at = plus(head, done);
                    path.run(
                            ChaCha20.XOR,
                            state,
                            path.element(in, plus(inOffset, at)),
                            path.element(out, plus(outOffset, at)),
                            value(step));
                    return none;
                });
        path.resume(rest(path, plus(head, fused)));
    }

    private static ValueNode after(ValueNode counter, ValueNode bytes) {
        return plus(counter, toLong(shiftRight(bytes, BLOCK_BITS)));
    }

    /** The arguments that change once some bytes are done. */
    private static Map<String, ValueNode> rest(FastPath path, ValueNode done) {
        return Map.of(
                "inOff", plus(path.argument("inOff"), done),
                "len", minus(path.argument("len"), done),
                "outOff", plus(path.argument("outOff"), done));
    }
}
