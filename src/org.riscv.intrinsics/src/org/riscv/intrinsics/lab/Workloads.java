package org.riscv.intrinsics.lab;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.SecureRandom;
import java.security.spec.AlgorithmParameterSpec;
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

    /** A source that gives the same bytes in every JVM. */
    public static SecureRandom repeatable() {
        return new Repeatable();
    }

    /** The same keys in every JVM. */
    public static KeyPair keys(String algorithm, AlgorithmParameterSpec parameters)
            throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(algorithm);
        generator.initialize(parameters, repeatable());
        return generator.generateKeyPair();
    }

    private static final class Repeatable extends SecureRandom {
        private static final long serialVersionUID = 1;

        private final Random bytes = new Random(1);

        @Override
        public void nextBytes(byte[] filled) {
            bytes.nextBytes(filled);
        }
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
                                (in, unused) -> sum(maker.get(), in, onArray))
                        .by(arrayIntrinsic)
                        .beside(peers)
                        .featured(true),
                new Operation(
                                name + "-direct",
                                Operation.Shape.UPDATE,
                                (in, unused) -> sum(maker.get(), copy(in, true), onBuffer))
                        .by(bufferIntrinsic));
    }

    private static <C extends Checksum, I> Workload sum(
            C checksum, I in, BiFunction<C, I, Workload.Call> call) {
        return new Workload(
                call.apply(checksum, in),
                () -> ByteBuffer.allocate(Long.BYTES).putLong(checksum.getValue()).array());
    }
}
