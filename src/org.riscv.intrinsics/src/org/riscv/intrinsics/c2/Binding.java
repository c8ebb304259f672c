package org.riscv.intrinsics.c2;

import static org.riscv.intrinsics.c2.Source.address;
import static org.riscv.intrinsics.c2.Source.blocks;
import static org.riscv.intrinsics.c2.Source.bytes;
import static org.riscv.intrinsics.c2.Source.cell;
import static org.riscv.intrinsics.c2.Source.end;
import static org.riscv.intrinsics.c2.Source.modeKey;
import static org.riscv.intrinsics.c2.Source.range;
import static org.riscv.intrinsics.c2.Source.state;
import static org.riscv.intrinsics.c2.Source.sum;
import static org.riscv.intrinsics.c2.Source.unused;
import static org.riscv.intrinsics.c2.Source.wholeBlocks;

import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.hotspot.JdkField;

import java.util.List;

/**
 * A method of the JDK that C2 replaces with a call of a stub, and where that call takes each of the
 * stub's parameters from.
 *
 * @param rangesChecked whether the method's callers have checked its ranges, whatever other threads
 *     do meanwhile
 */
record Binding(
        Intrinsic intrinsic,
        String className,
        String methodName,
        String descriptor,
        List<Source> sources,
        boolean rangesChecked) {
    private static final String ARRAY_SUM = "(I[BII)I";
    private static final String BUFFER_SUM = "(IJII)I";

    /** The binding of an intrinsic that has a stub. */
    static Binding of(Intrinsic intrinsic) {
        return switch (intrinsic) {
            case CRC32_ARRAY -> sumBy(Hook.CRC32_ARRAY, "updateBytes0", ARRAY_SUM, range(1, 2));
            case CRC32_BUFFER ->
                    sumBy(Hook.CRC32_BUFFER, "updateByteBuffer0", BUFFER_SUM, address(1, 2));
            case ADLER32_ARRAY -> sumBy(Hook.ADLER32_ARRAY, "updateBytes", ARRAY_SUM, range(1, 2));
            case ADLER32_BUFFER ->
                    sumBy(Hook.ADLER32_BUFFER, "updateByteBuffer", BUFFER_SUM, address(1, 2));
            case CRC32C_ARRAY ->
                    checked(Hook.CRC32C_ARRAY, sum(0), range(1, 2), end(3, 2), unused());
            case CRC32C_BUFFER ->
                    checked(Hook.CRC32C_BUFFER, sum(0), address(1, 2), end(3, 2), unused());
            case CHACHA20 -> checked(Hook.CHACHA20_BLOCK, state(0), state(1));
            case POLY1305 ->
                    checked(Hook.POLY1305, range(1, 2), wholeBlocks(3), state(4), state(5));
            case AES_ENCRYPT_BLOCK -> block(Hook.AES_ENCRYPT_BLOCK);
            case AES_DECRYPT_BLOCK -> block(Hook.AES_DECRYPT_BLOCK);
            case AES_ECB_ENCRYPT -> ecb(Hook.ECB_ENCRYPT);
            case AES_ECB_DECRYPT -> ecb(Hook.ECB_DECRYPT);
            case AES_CBC_ENCRYPT -> cbc(Hook.CBC_ENCRYPT);
            case AES_CBC_DECRYPT -> cbc(Hook.CBC_DECRYPT);
            case AES_CTR ->
                    checked(
                            Hook.CTR,
                            range(1, 2),
                            range(4, 5),
                            modeKey(0),
                            state(0, JdkField.CTR_COUNTER),
                            bytes(3),
                            state(0, JdkField.CTR_KEY_STREAM),
                            cell(0, JdkField.CTR_USED));
            case GHASH -> checked(Hook.GHASH, state(3), state(4), range(0, 1), blocks(2));
            case AES_GCM ->
                    unchecked(
                            Hook.GCM,
                            range(0, 1),
                            wholeBlocks(2),
                            range(3, 4),
                            range(5, 6),
                            modeKey(7),
                            state(8, JdkField.GHASH_STATE),
                            state(8, JdkField.GHASH_SUBKEYS),
                            state(7, JdkField.CTR_COUNTER));
            case CRC32_BYTE -> throw new IllegalArgumentException(intrinsic + " has no stub");
        };
    }

    /** A checksum whose intrinsic is a native method beneath the hook. */
    private static Binding sumBy(Hook hook, String name, String descriptor, Source data) {
        List<Source> sources = List.of(sum(0), data, bytes(3));
        return new Binding(hook.intrinsic(), hook.className(), name, descriptor, sources, true);
    }

    private static Binding block(Hook hook) {
        return unchecked(hook, range(1, 2), range(3, 4), state(0, JdkField.AES_SCHEDULES));
    }

    private static Binding ecb(Hook hook) {
        return checked(hook, range(1, 2), range(4, 5), modeKey(0), bytes(3));
    }

    private static Binding cbc(Hook hook) {
        return checked(
                hook, range(1, 2), range(4, 5), modeKey(0), state(0, JdkField.CBC_CHAIN), bytes(3));
    }

    private static Binding checked(Hook hook, Source... sources) {
        return bind(hook, true, sources);
    }

    private static Binding unchecked(Hook hook, Source... sources) {
        return bind(hook, false, sources);
    }

    private static Binding bind(Hook hook, boolean rangesChecked, Source... sources) {
        return new Binding(
                hook.intrinsic(),
                hook.className(),
                hook.methodName(),
                hook.descriptor(),
                List.of(sources),
                rangesChecked);
    }
}
