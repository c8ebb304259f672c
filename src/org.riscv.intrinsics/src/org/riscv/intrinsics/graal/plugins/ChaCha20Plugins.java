package org.riscv.intrinsics.graal.plugins;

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
import jdk.vm.ci.meta.JavaKind;

import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.JdkField;
import org.riscv.intrinsics.kernel.Contract;

import java.util.Map;

/**
 * ChaCha20: the JDK's loop of key stream and XOR, and in front of it a kernel that fuses the two.
 */
final class ChaCha20Plugins {
    private static final String CIPHER = Hook.CHACHA20_BLOCK.className();
    private static final int STATE_WORDS = 16;
    private static final int COUNTER_WORD = 12;
    private static final int BLOCK_BITS = 6;
    private static final int KEY_STREAM_BYTES = 1024;

    private static final int IN_OFFSET = 2;
    private static final int LENGTH = 3;
    private static final int OUT_OFFSET = 5;

    private ChaCha20Plugins() {}

    static void register(PluginSet set) {
        set.add(Hook.CHACHA20_BLOCK, FastPath.Fallback.INTERPRET, ChaCha20Plugins::keyStream);
        set.add(Hook.CHACHA20_TRANSFORM, FastPath.Fallback.COMPILE, ChaCha20Plugins::transform);
        set.add(CIPHER, "xor", "([BI[BI[BII)V", ChaCha20Plugins::xor);
    }

    private static void keyStream(FastPath path) {
        Passed state = path.whole(path.argument(0), JavaKind.Int, STATE_WORDS);
        Passed keyStream = path.whole(path.argument(1), JavaKind.Byte, KEY_STREAM_BYTES);
        path.returns(path.run(Contract.CHACHA20_KEY_STREAM, state, keyStream));
    }

    private static void xor(FastPath path) {
        ValueNode length = path.argument(6);
        Passed keyStream = path.range(path.argument(0), path.argument(1), length);
        Transfer data =
                Transfer.require(
                        path,
                        path.argument(2),
                        path.argument(3),
                        path.argument(4),
                        path.argument(5),
                        length);
        path.run(Contract.XOR_BYTES, keyStream, data.in(), data.out(), value(length));
    }

    /**
     * Uses up the buffered key stream, fuses as many buffers' worth as follow, and leaves the rest
     * to the JDK's loop. Whole buffers keep every vector lane busy, here and in that loop.
     */
    private static void transform(FastPath path) {
        ValueNode cipher = path.argument(0);
        ValueNode in = path.argument(1);
        ValueNode inOffset = path.argument(IN_OFFSET);
        ValueNode length = path.argument(LENGTH);
        ValueNode out = path.argument(4);
        ValueNode outOffset = path.argument(OUT_OFFSET);
        path.require(not(less(length, constant(KEY_STREAM_BYTES))));
        Transfer data = Transfer.require(path, in, inOffset, out, outOffset, length);

        ValueNode spent = path.load(cipher, JdkField.CHACHA20_SPENT);
        ValueNode head = minus(path.load(cipher, JdkField.CHACHA20_MADE), spent);
        Passed keyStream = path.range(path.load(cipher, JdkField.CHACHA20_KEY_STREAM), spent, head);
        path.require(not(less(length, head)));
        ValueNode fused = and(minus(length, head), -KEY_STREAM_BYTES);
        ValueNode counter = path.load(cipher, JdkField.CHACHA20_COUNTER);
        path.require(
                not(
                        less(
                                path.load(cipher, JdkField.CHACHA20_LAST_COUNTER),
                                after(counter, fused))));
        ValueNode words = path.load(cipher, JdkField.CHACHA20_STATE);
        Passed state = path.whole(words, JavaKind.Int, STATE_WORDS);

        path.store(cipher, JdkField.CHACHA20_SPENT, plus(spent, head));
        path.run(Contract.XOR_BYTES, keyStream, data.in(), data.out(), value(head));
        path.inChunks(
                fused,
                done -> path.stateToRedo(rest(path, plus(head, done))),
                (done, step) -> {
                    path.storeInt(words, COUNTER_WORD, toInt(after(counter, done)));
                    path.store(cipher, JdkField.CHACHA20_COUNTER, after(counter, plus(done, step)));
                    ValueNode at = plus(head, done);
                    path.run(
                            Contract.CHACHA20_XOR,
                            state,
                            path.element(in, plus(inOffset, at)),
                            path.element(out, plus(outOffset, at)),
                            value(step));
                });
        path.resume(rest(path, plus(head, fused)));
    }

    private static ValueNode after(ValueNode counter, ValueNode bytes) {
        return plus(counter, toLong(shiftRight(bytes, BLOCK_BITS)));
    }

    /** The arguments of {@code chaCha20Transform} that change once some bytes are done. */
    private static Map<Integer, ValueNode> rest(FastPath path, ValueNode done) {
        return Map.of(
                IN_OFFSET, plus(path.argument(IN_OFFSET), done),
                LENGTH, minus(path.argument(LENGTH), done),
                OUT_OFFSET, plus(path.argument(OUT_OFFSET), done));
    }
}
