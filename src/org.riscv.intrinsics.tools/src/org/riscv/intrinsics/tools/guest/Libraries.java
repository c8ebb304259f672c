package org.riscv.intrinsics.tools.guest;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import org.riscv.intrinsics.lab.CipherUse;
import org.riscv.intrinsics.lab.Peer;
import org.riscv.intrinsics.lab.Workloads;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.stream.LongStream;

/**
 * Traces one call of OpenSSL or zlib at a time, for {@code rvi cost --peers}. Each argument is
 * {@code USE:ALGORITHM:SIZE}, and also names the file in the working folder that gets the trace.
 */
public final class Libraries {
    /** The file with a function that takes an array: the address to jump to, then its arguments. */
    public static final String FORWARDER = "forwarder";

    /** How many arguments the forwarder passes on. */
    public static final int ARGUMENTS = 5;

    private static final int MAX_INSTRUCTIONS = 1 << 26;

    private final Arena arena = Arena.global();
    private final SymbolLookup symbols =
            SymbolLookup.libraryLookup("libcrypto.so.3", arena)
                    .or(SymbolLookup.libraryLookup("libz.so.1", arena));
    private final MethodHandle downcall =
            Linker.nativeLinker()
                    .downcallHandle(
                            FunctionDescriptor.of(
                                    JAVA_LONG,
                                    Collections.nCopies(ARGUMENTS, JAVA_LONG)
                                            .toArray(MemoryLayout[]::new)));

    private Libraries() {}

    public static void main(String[] requests) throws Throwable {
        Tracer tracer =
                new Tracer(
                        Files.readAllBytes(new Results(Path.of("")).stepper()), MAX_INSTRUCTIONS);
        MemorySegment forwarder = CodeMemory.load(Files.readAllBytes(Path.of(FORWARDER)));
        Libraries libraries = new Libraries();
        for (String request : requests) {
            String[] parts = request.split(":");
            tracer.trace(
                    forwarder,
                    libraries.warmedUp(
                            Peer.Use.valueOf(parts[0]), parts[1], Integer.parseInt(parts[2])));
            tracer.save(Path.of(request));
        }
    }

    /** Makes the call once, so that symbols are bound, and gives the array for making it again. */
    private long warmedUp(Peer.Use use, String algorithm, int size) throws Throwable {
        long in = buffer(size);
        String function =
                switch (use) {
                    case CHECKSUM -> algorithm;
                    case DIGEST -> "EVP_DigestUpdate";
                    case MAC -> "EVP_MAC_update";
                    default -> "EVP_CipherUpdate";
                };
        long[] arguments =
                switch (use) {
                    case CHECKSUM -> new long[] {1, in, size};
                    case DIGEST -> new long[] {digest(algorithm), in, size};
                    case MAC -> new long[] {mac(algorithm), in, size};
                    default ->
                            new long[] {
                                cipher(algorithm, use),
                                use == Peer.Use.AAD ? 0 : buffer(size + CipherUse.TAG_BYTES),
                                buffer(Integer.BYTES),
                                in,
                                size
                            };
                };
        call(function, arguments);
        LongStream words =
                LongStream.concat(
                        LongStream.of(symbols.findOrThrow(function).address()),
                        Arrays.stream(Arrays.copyOf(arguments, ARGUMENTS)));
        return arena.allocateFrom(JAVA_LONG, words.toArray()).address();
    }

    private long digest(String algorithm) throws Throwable {
        long context = call("EVP_MD_CTX_new");
        call(
                "EVP_DigestInit",
                context,
                call("EVP_MD_fetch", 0, arena.allocateFrom(algorithm).address()));
        return context;
    }

    private long mac(String algorithm) throws Throwable {
        long context =
                call(
                        "EVP_MAC_CTX_new",
                        call("EVP_MAC_fetch", 0, arena.allocateFrom(algorithm).address()));
        call("EVP_MAC_init", context, buffer(32), 32);
        return context;
    }

    private long cipher(String algorithm, Peer.Use use) throws Throwable {
        long context = call("EVP_CIPHER_CTX_new");
        long cipher = call("EVP_CIPHER_fetch", 0, arena.allocateFrom(algorithm).address());
        call(
                "EVP_CipherInit",
                context,
                cipher,
                buffer(32),
                buffer(16),
                use == Peer.Use.DECRYPT ? 0 : 1);
        call("EVP_CIPHER_CTX_set_padding", context, 0);
        return context;
    }

    /** Random bytes, at the offset that the host asked for. */
    private long buffer(int size) {
        MemorySegment memory =
                arena.allocate((long) Workloads.OFFSET + size, 16).asSlice(Workloads.OFFSET);
        memory.asByteBuffer().put(Workloads.random(size));
        return memory.address();
    }

    /** All of OpenSSL's functions here return zero on failure. */
    private long call(String function, long... arguments) throws Throwable {
        long[] a = Arrays.copyOf(arguments, ARGUMENTS);
        long result =
                (long)
                        downcall.invokeExact(
                                symbols.findOrThrow(function), a[0], a[1], a[2], a[3], a[4]);
        if (result == 0 && function.startsWith("EVP_")) {
            throw new IllegalStateException(function + " failed");
        }
        return result;
    }
}
