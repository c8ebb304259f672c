package org.riscv.intrinsics.tools.guest;

import static org.riscv.intrinsics.tools.guest.Ciphers.BLOCK_BYTES;

import static java.lang.invoke.MethodType.methodType;

import org.riscv.intrinsics.tools.guest.Operation.Algorithm;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.Key;
import java.security.spec.AlgorithmParameterSpec;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import java.util.zip.Checksum;

import javax.crypto.Cipher;

/**
 * Makes an operation's workload, on the same data in every JVM. Each checksum has a lambda of its
 * own, so that no measured call includes a dispatch that an application would not have.
 */
final class Workloads {
    /** Where input and output start in their buffers; a constant, so that it costs no load. */
    static final int OFFSET = Integer.getInteger(Driver.OFFSET_PROPERTY, 0);

    private Workloads() {}

    /** A workload that may be called with any of these sizes. */
    static Workload of(Operation operation, int[] sizes) throws Throwable {
        byte[] in = random(OFFSET + Arrays.stream(sizes).max().orElseThrow());
        if (operation.shape() != Operation.Shape.UPDATE) {
            return new Messages(operation, in, sizes).workload();
        }
        return switch (operation.algorithm()) {
            case CRC32, CRC32C, ADLER32 ->
                    operation.direct()
                            ? checksum(operation.algorithm(), copy(in, true))
                            : checksum(operation.algorithm(), in);
            case POLY1305 -> Poly1305.workload(operation, in);
            default -> cipher(operation, in);
        };
    }

    static byte[] random(int length) {
        byte[] bytes = new byte[length];
        new Random(length).nextBytes(bytes);
        return bytes;
    }

    static ByteBuffer copy(byte[] bytes, boolean direct) {
        return direct
                ? ByteBuffer.allocateDirect(bytes.length).put(bytes)
                : ByteBuffer.wrap(bytes.clone());
    }

    static ByteBuffer window(ByteBuffer buffer, int size) {
        return buffer.limit(OFFSET + size).position(OFFSET);
    }

    private static Workload checksum(Algorithm algorithm, byte[] in) {
        CRC32 crc32 = new CRC32();
        CRC32C crc32c = new CRC32C();
        Adler32 adler32 = new Adler32();
        return switch (algorithm) {
            case CRC32 -> checksum(crc32, size -> crc32.update(in, OFFSET, size));
            case CRC32C -> checksum(crc32c, size -> crc32c.update(in, OFFSET, size));
            default -> checksum(adler32, size -> adler32.update(in, OFFSET, size));
        };
    }

    private static Workload checksum(Algorithm algorithm, ByteBuffer in) {
        CRC32 crc32 = new CRC32();
        CRC32C crc32c = new CRC32C();
        Adler32 adler32 = new Adler32();
        return switch (algorithm) {
            case CRC32 -> checksum(crc32, size -> crc32.update(window(in, size)));
            case CRC32C -> checksum(crc32c, size -> crc32c.update(window(in, size)));
            default -> checksum(adler32, size -> adler32.update(window(in, size)));
        };
    }

    private static Workload checksum(Checksum checksum, Workload.Call call) {
        return new Workload(
                call, () -> ByteBuffer.allocate(Long.BYTES).putLong(checksum.getValue()).array());
    }

    private static Workload cipher(Operation operation, byte[] in) throws GeneralSecurityException {
        Algorithm algorithm = operation.algorithm();
        Cipher cipher = Ciphers.of(algorithm);
        cipher.init(
                operation.decrypt() ? Cipher.DECRYPT_MODE : Cipher.ENCRYPT_MODE,
                Ciphers.key(operation),
                Ciphers.parameters(algorithm, Ciphers.nonce(algorithm)));
        byte[] out = new byte[in.length + BLOCK_BYTES];
        Workload.Call update =
                size -> {
                    int written = cipher.update(in, OFFSET, size, out, OFFSET);
                    if (written <= size - BLOCK_BYTES) {
                        throw new IllegalStateException("the cipher put off its work");
                    }
                };
        boolean tagged = algorithm == Algorithm.GCM || algorithm == Algorithm.CHACHA20_POLY1305;
        return tagged
                ? new Workload(update, out::clone, cipher::doFinal)
                : new Workload(update, out::clone);
    }

    /** The JDK has no public Poly1305, so this calls the one inside ChaCha20-Poly1305. */
    private static final class Poly1305 {
        private static final MethodHandle UPDATE =
                method("engineUpdate", byte[].class, int.class, int.class)
                        .asType(
                                methodType(
                                        void.class,
                                        Object.class,
                                        byte[].class,
                                        int.class,
                                        int.class));

        static Workload workload(Operation operation, byte[] in) throws Throwable {
            var constructor = type().getDeclaredConstructor();
            constructor.setAccessible(true);
            Object mac = constructor.newInstance();
            method("engineInit", Key.class, AlgorithmParameterSpec.class)
                    .invoke(mac, Ciphers.key(operation), (AlgorithmParameterSpec) null);
            return new Workload(
                    size -> {
                        UPDATE.invokeExact(mac, in, OFFSET, size);
                    },
                    () -> new byte[0],
                    () -> (byte[]) method("engineDoFinal").invoke(mac));
        }

        private static Class<?> type() throws ClassNotFoundException {
            return Class.forName("com.sun.crypto.provider.Poly1305");
        }

        private static MethodHandle method(String name, Class<?>... parameters) {
            try {
                var method = type().getDeclaredMethod(name, parameters);
                method.setAccessible(true);
                return MethodHandles.lookup().unreflect(method);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("this JDK's Poly1305 has no " + name, e);
            }
        }
    }
}
