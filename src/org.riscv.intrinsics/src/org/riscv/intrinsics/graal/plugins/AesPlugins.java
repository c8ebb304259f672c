package org.riscv.intrinsics.graal.plugins;

import static org.riscv.intrinsics.graal.plugins.Expressions.below;
import static org.riscv.intrinsics.graal.plugins.Expressions.constant;
import static org.riscv.intrinsics.graal.plugins.Expressions.minus;
import static org.riscv.intrinsics.graal.plugins.Expressions.plus;
import static org.riscv.intrinsics.graal.plugins.Passed.value;

import jdk.graal.compiler.nodes.ValueNode;
import jdk.vm.ci.meta.JavaKind;

import org.riscv.intrinsics.hotspot.Chunks;
import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.JdkField;
import org.riscv.intrinsics.kernel.Contract;

import java.util.Map;

/**
 * AES blocks, ECB, CBC and CTR. With any other cipher in a mode, the mode's own loop is compiled.
 */
final class AesPlugins {
    static final int BLOCK_BYTES = 16;

    private static final int LENGTH = 3;

    private AesPlugins() {}

    static void register(PluginSet set, Hook hook) {
        Contract contract = hook.intrinsic().contracts().getFirst();
        switch (hook) {
            case AES_ENCRYPT_BLOCK, AES_DECRYPT_BLOCK ->
                    set.add(hook, FastPath.Fallback.INTERPRET, path -> block(path, contract));
            case ECB_ENCRYPT, ECB_DECRYPT ->
                    set.add(hook, FastPath.Fallback.COMPILE, path -> ecb(path, contract));
            case CTR -> set.add(hook, FastPath.Fallback.COMPILE, AesPlugins::ctr);
            default -> {
                set.add(hook, FastPath.Fallback.COMPILE, path -> cbc(path, contract));
                ByteCopyPlugin.register(set);
            }
        }
    }

    private static void block(FastPath path, Contract contract) {
        Passed in = path.range(path.argument(1), path.argument(2), constant(BLOCK_BYTES));
        Passed out = path.range(path.argument(3), path.argument(4), constant(BLOCK_BYTES));
        AesKey key = AesKey.of(path, path.argument(0), contract);
        path.run(contract, in, out, key.words(), key.count());
    }

    private static void ecb(FastPath path, Contract contract) {
        AesKey key = AesKey.ofMode(path, path.argument(0), contract);
        transfer(path);
        path.requireMultiple(length(path), BLOCK_BYTES);
        ValueNode inOffset = path.argument(2);
        ValueNode outOffset = path.argument(5);
        path.inChunks(
                length(path),
                done ->
                        path.stateInLoop(
                                Map.of(2, plus(inOffset, done), 5, plus(outOffset, done)),
                                LENGTH,
                                minus(length(path), done)),
                (done, step) ->
                        path.run(
                                contract,
                                path.element(path.argument(1), plus(inOffset, done)),
                                path.element(path.argument(4), plus(outOffset, done)),
                                key.words(),
                                key.count(),
                                value(step)));
        path.returns(length(path));
    }

    private static void cbc(FastPath path, Contract contract) {
        AesKey key = AesKey.ofMode(path, path.argument(0), contract);
        Transfer data = oneChunk(path);
        path.requireMultiple(length(path), BLOCK_BYTES);
        ValueNode previous = path.load(path.argument(0), JdkField.CBC_CHAIN);
        Passed chain = path.whole(previous, JavaKind.Byte, BLOCK_BYTES);
        path.run(
                contract,
                data.in(),
                data.out(),
                key.words(),
                key.count(),
                value(length(path)),
                chain);
        path.returns(length(path));
    }

    private static void ctr(FastPath path) {
        AesKey key = AesKey.ofMode(path, path.argument(0), Contract.AES_CTR);
        Transfer data = oneChunk(path);
        CounterState.require(path, path.argument(0)).crypt(path, data, key, length(path));
        path.returns(length(path));
    }

    /** The JDK cuts CBC and CTR itself. Should more come at once, its own loop does the work. */
    private static Transfer oneChunk(FastPath path) {
        path.require(below(length(path), constant(Chunks.BYTES + 1)));
        return transfer(path);
    }

    /** Every mode's method takes (in, inOffset, length, out, outOffset). */
    private static Transfer transfer(FastPath path) {
        return Transfer.require(
                path,
                path.argument(1),
                path.argument(2),
                path.argument(4),
                path.argument(5),
                length(path));
    }

    private static ValueNode length(FastPath path) {
        return path.argument(LENGTH);
    }
}
