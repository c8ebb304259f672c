package org.riscv.intrinsics.graal.plugins;

import static org.riscv.intrinsics.graal.plugins.Expressions.and;
import static org.riscv.intrinsics.graal.plugins.Expressions.choose;
import static org.riscv.intrinsics.graal.plugins.Expressions.constant;
import static org.riscv.intrinsics.graal.plugins.Expressions.less;
import static org.riscv.intrinsics.graal.plugins.Expressions.minus;
import static org.riscv.intrinsics.graal.plugins.Expressions.not;
import static org.riscv.intrinsics.graal.plugins.Expressions.plus;
import static org.riscv.intrinsics.graal.plugins.Expressions.shiftLeft;
import static org.riscv.intrinsics.graal.plugins.Expressions.shiftRight;
import static org.riscv.intrinsics.graal.plugins.Expressions.toLong;
import static org.riscv.intrinsics.graal.plugins.Passed.value;

import jdk.graal.compiler.nodes.ValueNode;
import jdk.vm.ci.meta.JavaKind;

import org.riscv.intrinsics.graal.backend.MachineCode;
import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.kernel.Contract;

import java.util.Map;
import java.util.function.Consumer;

/** CRC32, CRC32C and Adler32. Their methods take the sum, an array or an address, and a range. */
final class ChecksumPlugins {
    private static final int ADLER_MODULUS = 65521;

    private ChecksumPlugins() {}

    static void register(PluginSet set, Hook hook) {
        String owner = hook.className();
        switch (hook) {
            case CRC32_BYTE -> set.add(owner, "update", "(II)I", ChecksumPlugins::crc32Byte);
            case CRC32_ARRAY ->
                    set.add(owner, "updateBytes0", "(I[BII)I", path -> sum(path, Contract.CRC32));
            case CRC32_BUFFER ->
                    set.add(
                            owner,
                            "updateByteBuffer0",
                            "(IJII)I",
                            path -> sum(path, Contract.CRC32));
            case CRC32C_ARRAY, CRC32C_BUFFER ->
                    set.add(hook, FastPath.Fallback.INTERPRET, path -> sum(path, Contract.CRC32C));
            case ADLER32_BYTE -> set.add(owner, "update", "(II)I", ChecksumPlugins::adler32Byte);
            default -> {
                Consumer<FastPath> adler32 = path -> sum(path, Contract.ADLER32);
                if (set.isOn(Intrinsic.ADLER32_ARRAY)) {
                    set.add(owner, "updateBytes", "(I[BII)I", adler32);
                }
                set.add(owner, "updateByteBuffer", "(IJII)I", adler32);
            }
        }
    }

    private static void sum(FastPath path, Contract contract) {
        ValueNode source = path.argument(1);
        ValueNode offset = path.argument(2);
        // CRC32C takes the end of the range, where the others take its length.
        boolean takesEnd = contract == Contract.CRC32C;
        ValueNode last = path.argument(3);
        ValueNode length = takesEnd ? minus(last, offset) : last;
        boolean offHeap = source.getStackKind() == JavaKind.Long;
        if (offHeap) {
            path.require(not(less(length, constant(0))));
        } else {
            path.range(source, offset, length);
        }
        MachineCode code =
                offHeap ? path.kernels().guarded(contract) : path.kernels().code(contract);
        path.returns(
                path.sumInChunks(
                        length,
                        path.argument(0),
                        (done, sum) ->
                                path.stateToRedo(
                                        Map.of(
                                                0,
                                                sum,
                                                2,
                                                plus(offset, done),
                                                3,
                                                takesEnd ? last : minus(last, done))),
                        (sum, done, step) -> {
                            ValueNode at = plus(offset, done);
                            Passed data =
                                    offHeap
                                            ? value(plus(source, toLong(at)))
                                            : path.element(source, at);
                            return path.run(code, value(sum), data, value(step));
                        }));
    }

    private static void crc32Byte(FastPath path) {
        path.returns(
                path.run(Contract.CRC32_BYTE, value(path.argument(0)), value(path.argument(1))));
    }

    /** One byte needs no kernel, only to stay out of JNI. */
    private static void adler32Byte(FastPath path) {
        ValueNode adler = path.argument(0);
        ValueNode low = reduce(plus(and(adler, 0xffff), and(path.argument(1), 0xff)));
        ValueNode high = reduce(plus(shiftRight(adler, Short.SIZE), low));
        path.returns(plus(shiftLeft(high, Short.SIZE), low));
    }

    private static ValueNode reduce(ValueNode sum) {
        return choose(less(sum, constant(ADLER_MODULUS)), sum, minus(sum, constant(ADLER_MODULUS)));
    }
}
