package org.riscv.intrinsics.algorithm.aes.graal;

import static org.riscv.intrinsics.graal.plugins.Expressions.choose;
import static org.riscv.intrinsics.graal.plugins.Expressions.constant;
import static org.riscv.intrinsics.graal.plugins.Expressions.equal;
import static org.riscv.intrinsics.graal.plugins.Expressions.not;
import static org.riscv.intrinsics.graal.plugins.Expressions.same;

import jdk.graal.compiler.nodes.LogicNode;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.vm.ci.meta.JavaKind;

import org.riscv.intrinsics.algorithm.aes.Aes;
import org.riscv.intrinsics.algorithm.aes.AesLayout;
import org.riscv.intrinsics.algorithm.aes.Gcm;
import org.riscv.intrinsics.algorithm.aes.Rijndael;
import org.riscv.intrinsics.algorithm.ghash.Ghash;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.graal.plugins.FastPath;
import org.riscv.intrinsics.graal.plugins.Operands;
import org.riscv.intrinsics.graal.plugins.PluginSet;

import java.util.function.Consumer;

/** GCM's bulk: in one pass where the CPU has such a kernel, else as CTR and then GHASH. */
public final class GcmPlugins implements Consumer<PluginSet> {
    /** Within a chunk, the counter's low 32 bits can wrap only if this byte is 0xff. */
    private static final int COUNTER_TOP_BYTE = 12;

    @Override
    public void accept(PluginSet set) {
        set.add(Gcm.BINDING.method(), FastPath.Fallback.USUAL, GcmPlugins::bulk);
    }

    private static void bulk(FastPath path) {
        Operands operands = new Operands(path, Gcm.BINDING);
        path.require(
                equal(path.load(path.argument("gctr"), AesLayout.USED), constant(Rijndael.BLOCK)));
        if (path.kernels().has(Gcm.ENCRYPT) && path.kernels().has(Gcm.DECRYPT)) {
            inOnePass(path, operands);
        } else {
            inTwoPasses(path, operands);
        }
        path.returns(operands.length());
    }

    private static void inOnePass(FastPath path, Operands operands) {
        ValueNode ciphertext = path.argument("ct");
        LogicNode encrypts = same(ciphertext, path.argument("out"));
        path.require(same(ciphertext, choose(encrypts, path.argument("out"), path.argument("in"))));
        path.require(
                equal(
                        path.argument("ctOff"),
                        choose(encrypts, path.argument("outOff"), path.argument("inOff"))));
        path.runEither(encrypts, Gcm.ENCRYPT, Gcm.DECRYPT, operands.of(Gcm.ENCRYPT));
    }

    /**
     * CTR counts in 128 bits and GCM in 32, so a counter that may wrap is left to the JDK. So is
     * long input, which it hands to the hooks of CTR and GHASH.
     */
    private static void inTwoPasses(FastPath path, Operands operands) {
        operands.add(Aes.KEY_STREAM, Source.array("gctr", AesLayout.KEY_STREAM));
        operands.add(Aes.USED, Source.cell("gctr", AesLayout.USED));
        operands.add(Ghash.DATA, Source.range("ct", "ctOff"));
        path.requireOneChunk(operands.length());
        ValueNode top =
                path.load(operands.get(Aes.COUNTER).value(), COUNTER_TOP_BYTE, JavaKind.Byte);
        path.require(not(equal(top, constant(-1))));
        path.run(Aes.CTR, operands.of(Aes.CTR));
        path.run(Ghash.ABSORB, operands.of(Ghash.ABSORB));
    }
}
