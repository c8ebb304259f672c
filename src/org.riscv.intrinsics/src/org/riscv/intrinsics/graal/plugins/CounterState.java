package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.nodes.ConstantNode;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.vm.ci.meta.JavaKind;

import org.riscv.intrinsics.hotspot.JdkField;
import org.riscv.intrinsics.kernel.Contract;

/** The fields of a {@code CounterMode} that the CTR kernel keeps up to date. */
record CounterState(Passed counter, Passed keyStream, Passed used) {

    static CounterState require(FastPath path, ValueNode mode) {
        Passed counter = block(path, mode, JdkField.CTR_COUNTER);
        Passed keyStream = block(path, mode, JdkField.CTR_KEY_STREAM);
        path.require(
                Expressions.below(
                        used(path, mode), Expressions.constant(AesPlugins.BLOCK_BYTES + 1)));
        return new CounterState(
                counter,
                keyStream,
                new Passed(mode, ConstantNode.forLong(path.field(JdkField.CTR_USED).getOffset())));
    }

    /** How many bytes of the last block of key stream are spent. */
    static ValueNode used(FastPath path, ValueNode mode) {
        return path.load(mode, JdkField.CTR_USED);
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

    private static Passed block(FastPath path, ValueNode mode, JdkField field) {
        return path.whole(path.load(mode, field), JavaKind.Byte, AesPlugins.BLOCK_BYTES);
    }
}
