package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.nodes.ConstantNode;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaField;

import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.kernel.Contract;

/** The fields of a {@code CounterMode} that the CTR kernel keeps up to date. */
record CounterState(Passed counter, Passed keyStream, Passed used) {
    private static final String MODE = Hook.CTR.className();

    static CounterState require(FastPath path, ValueNode mode) {
        Passed counter = block(path, mode, "counter");
        Passed keyStream = block(path, mode, "encryptedCounter");
        path.require(
                Expressions.below(
                        used(path, mode), Expressions.constant(AesPlugins.BLOCK_BYTES + 1)));
        return new CounterState(
                counter,
                keyStream,
                new Passed(mode, ConstantNode.forLong(usedField(path).getOffset())));
    }

    /** How many bytes of the last block of key stream are spent. */
    static ValueNode used(FastPath path, ValueNode mode) {
        return path.load(mode, usedField(path));
    }

    void crypt(FastPath path, Transfer data, AesKey key, ValueNode length) {
        path.run(
                Contract.AES_CTR,
                data.in(),
                data.out(),
                key.words(),
                key.count(),
                Passed.value(length),
                counter,
                keyStream,
                used);
    }

    private static ResolvedJavaField usedField(FastPath path) {
        return path.field(MODE, "used", JavaKind.Int);
    }

    private static Passed block(FastPath path, ValueNode mode, String name) {
        return path.whole(
                path.load(mode, path.field(MODE, name, JavaKind.Object)),
                JavaKind.Byte,
                AesPlugins.BLOCK_BYTES);
    }
}
