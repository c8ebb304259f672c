package org.riscv.intrinsics.graal.plugins;

import static org.riscv.intrinsics.graal.plugins.Expressions.and;
import static org.riscv.intrinsics.graal.plugins.Expressions.below;
import static org.riscv.intrinsics.graal.plugins.Expressions.choose;
import static org.riscv.intrinsics.graal.plugins.Expressions.constant;
import static org.riscv.intrinsics.graal.plugins.Expressions.equal;
import static org.riscv.intrinsics.graal.plugins.Expressions.minus;
import static org.riscv.intrinsics.graal.plugins.Expressions.not;
import static org.riscv.intrinsics.graal.plugins.Expressions.plus;
import static org.riscv.intrinsics.graal.plugins.Expressions.same;
import static org.riscv.intrinsics.graal.plugins.Expressions.shiftLeft;
import static org.riscv.intrinsics.graal.plugins.Expressions.shiftRight;
import static org.riscv.intrinsics.graal.plugins.Passed.value;

import jdk.graal.compiler.nodes.LogicNode;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.vm.ci.meta.JavaKind;

import org.riscv.intrinsics.hotspot.Chunks;
import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.JdkField;
import org.riscv.intrinsics.kernel.Contract;

import java.util.Map;

/**
 * GHASH, and GCM's bulk: in one pass where the CPU has such a kernel, else as CTR and then GHASH.
 */
final class GcmPlugins {
    private static final int BLOCK_BITS = 4;
    private static final int HASH_WORDS = 2;
    private static final int SUBKEY_WORDS = 18;
    private static final int MAX_BLOCKS = 1 << 27;

    /** Within a chunk, the counter's low 32 bits can wrap only if this byte is 0xff. */
    private static final int COUNTER_TOP_BYTE = 12;

    private GcmPlugins() {}

    static void register(PluginSet set) {
        set.add(Hook.GHASH, FastPath.Fallback.INTERPRET, GcmPlugins::ghash);
        set.add(Hook.GCM, FastPath.Fallback.COMPILE, path -> new Bulk(path).build());
    }

    private static void ghash(FastPath path) {
        ValueNode blocks = path.argument(2);
        path.require(below(blocks, constant(MAX_BLOCKS)));
        ValueNode length = shiftLeft(blocks, BLOCK_BITS);
        ValueNode data = path.argument(0);
        ValueNode offset = path.argument(1);
        path.range(data, offset, length);
        Passed hash = path.whole(path.argument(3), JavaKind.Long, HASH_WORDS);
        Passed subkeys = path.whole(path.argument(4), JavaKind.Long, SUBKEY_WORDS);
        path.inChunks(
                length,
                done ->
                        path.stateToRedo(
                                Map.of(
                                        1,
                                        plus(offset, done),
                                        2,
                                        minus(blocks, shiftRight(done, BLOCK_BITS)))),
                (done, step) ->
                        path.run(
                                Contract.GHASH,
                                path.element(data, plus(offset, done)),
                                value(step),
                                hash,
                                subkeys));
    }

    /**
     * {@code implGCMCrypt0(in, inOffset, length, ciphertext, ciphertextOffset, out, outOffset,
     * gctr, ghash)}.
     */
    private static final class Bulk {
        private final FastPath path;
        private final ValueNode gctr;
        private final ValueNode length;
        private final AesKey key;
        private final Transfer data;
        private final CounterState counter;
        private final Passed hash;
        private final Passed subkeys;

        Bulk(FastPath path) {
            this.path = path;
            gctr = path.argument(7);
            // The callers deal with whatever this does not report as done.
            length = and(path.argument(2), -AesPlugins.BLOCK_BYTES);
            key = AesKey.ofMode(path, gctr, Contract.AES_CTR);
            data =
                    Transfer.require(
                            path,
                            path.argument(0),
                            path.argument(1),
                            path.argument(5),
                            path.argument(6),
                            length);
            counter = CounterState.require(path, gctr);
            path.require(equal(CounterState.used(path, gctr), constant(AesPlugins.BLOCK_BYTES)));
            hash = hashField(JdkField.GHASH_STATE, HASH_WORDS);
            subkeys = hashField(JdkField.GHASH_SUBKEYS, SUBKEY_WORDS);
        }

        private Passed hashField(JdkField field, int words) {
            return path.whole(path.load(path.argument(8), field), JavaKind.Long, words);
        }

        void build() {
            if (path.kernels().hasStitchedGcm()) {
                inOnePass();
            } else {
                inTwoPasses();
            }
            path.returns(length);
        }

        /**
         * The JDK says which way it is going by where the ciphertext lies: in the output or the
         * input.
         */
        private void inOnePass() {
            LogicNode encrypts = same(path.argument(3), path.argument(5));
            path.require(
                    same(path.argument(3), choose(encrypts, path.argument(5), path.argument(0))));
            path.require(
                    equal(path.argument(4), choose(encrypts, path.argument(6), path.argument(1))));
            path.runEither(
                    encrypts,
                    Contract.AES_GCM_ENCRYPT,
                    Contract.AES_GCM_DECRYPT,
                    data.in(),
                    data.out(),
                    key.words(),
                    key.count(),
                    value(length),
                    counter.counter(),
                    hash,
                    subkeys);
        }

        /**
         * CTR counts in 128 bits and GCM in 32, so a counter that may wrap is left to the JDK. So
         * is long input, which it hands to the hooks of CTR and GHASH.
         */
        private void inTwoPasses() {
            Passed ciphertext = path.range(path.argument(3), path.argument(4), length);
            path.require(below(length, constant(Chunks.BYTES + 1)));
            path.require(
                    not(
                            equal(
                                    path.load(
                                            counter.counter().value(),
                                            COUNTER_TOP_BYTE,
                                            JavaKind.Byte),
                                    constant(-1))));
            counter.crypt(path, data, key, length);
            path.run(Contract.GHASH, ciphertext, value(length), hash, subkeys);
        }
    }
}
