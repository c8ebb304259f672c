package org.riscv.intrinsics.lab;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.zip.Checksum;

/**
 * What workloads are made of. Each must have a lambda of its own, so that no measured call includes
 * a dispatch that an application would not have.
 */
public final class Workloads {
    public static final String OFFSET_PROPERTY = "rvi.offset";

    /** Where input and output start in their buffers; a constant, so that it costs no load. */
    public static final int OFFSET = Integer.getInteger(OFFSET_PROPERTY, 0);

    private Workloads() {}

    public static byte[] random(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    static ByteBuffer copy(byte[] bytes, boolean direct) {
        return direct
                ? ByteBuffer.allocateDirect(bytes.length).put(bytes)
                : ByteBuffer.wrap(bytes.clone());
    }

    public static ByteBuffer window(ByteBuffer buffer, int size) {
        return buffer.limit(OFFSET + size).position(OFFSET);
    }

    /** A checksum's {@code update} on an array and on a direct buffer, each by one intrinsic. */
    public static <C extends Checksum> List<Operation> ofChecksum(
            String name,
            Supplier<List<Peer>> peers,
            Supplier<C> maker,
            String arrayIntrinsic,
            BiFunction<C, byte[], Workload.Call> onArray,
            String bufferIntrinsic,
            BiFunction<C, ByteBuffer, Workload.Call> onBuffer) {
        return List.of(
                new Operation(
                                name,
                                Operation.Shape.UPDATE,
                                (in, _) -> sum(maker.get(), in, onArray))
                        .by(arrayIntrinsic)
                        .beside(peers)
                        .featured(true),
                new Operation(
                                name + "-direct",
                                Operation.Shape.UPDATE,
                                (in, _) -> sum(maker.get(), copy(in, true), onBuffer))
                        .by(bufferIntrinsic));
    }

    private static <C extends Checksum, I> Workload sum(
            C checksum, I in, BiFunction<C, I, Workload.Call> call) {
        return new Workload(
                call.apply(checksum, in),
                () -> ByteBuffer.allocate(Long.BYTES).putLong(checksum.getValue()).array());
    }
}
