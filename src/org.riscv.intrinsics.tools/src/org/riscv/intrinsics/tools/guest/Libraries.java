package org.riscv.intrinsics.tools.guest;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import org.riscv.intrinsics.lab.CipherUse;
import org.riscv.intrinsics.lab.Peer;
import org.riscv.intrinsics.lab.Workloads;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;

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

    private Libraries() {}

    public static void main(String[] requests) throws Throwable {
        byte[] stepper = Files.readAllBytes(new Results(Path.of("")).stepper());
        Tracer tracer = new Tracer(stepper, MAX_INSTRUCTIONS);
        MemorySegment forwarder = CodeMemory.load(Files.readAllBytes(Path.of(FORWARDER)));
        Libraries libraries = new Libraries();
        for (String request : requests) {
            String[] parts = request.split(":");
            Peer.Use use = Peer.Use.valueOf(parts[0]);
            tracer.trace(forwarder, libraries.warmedUp(use, parts[1], Integer.parseInt(parts[2])));
            tracer.save(Path.of(request));
        }
    }

    /** Makes the call once, so that symbols are bound, and gives the array for making it again. */
    private long warmedUp(Peer.Use use, String algorithm, int size) {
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
                    default -> cipherArguments(cipher(algorithm, use), use, in, size);
                };
        call(function, arguments);
        long[] words = new long[1 + ARGUMENTS];
        words[0] = symbols.findOrThrow(function).address();
        System.arraycopy(arguments, 0, words, 1, arguments.length);
        return arena.allocateFrom(JAVA_LONG, words).address();
    }

    private long[] cipherArguments(long context, Peer.Use use, long in, int size) {
        long out = use == Peer.Use.AAD ? 0 : buffer(size + CipherUse.TAG_BYTES);
        return new long[] {context, out, buffer(Integer.BYTES), in, size};
    }

    private long digest(String algorithm) {
        long context = call("EVP_MD_CTX_new");
        call("EVP_DigestInit", context, fetch("EVP_MD_fetch", algorithm));
        return context;
    }

    private long mac(String algorithm) {
        long context = call("EVP_MAC_CTX_new", fetch("EVP_MAC_fetch", algorithm));
        call("EVP_MAC_init", context, buffer(32), 32);
        return context;
    }

    private long cipher(String algorithm, Peer.Use use) {
        long context = call("EVP_CIPHER_CTX_new");
        long cipher = fetch("EVP_CIPHER_fetch", algorithm);
        int encrypts = use == Peer.Use.DECRYPT ? 0 : 1;
        call("EVP_CipherInit", context, cipher, buffer(32), buffer(16), encrypts);
        call("EVP_CIPHER_CTX_set_padding", context, 0);
        return context;
    }

    private long fetch(String function, String algorithm) {
        return call(function, 0, arena.allocateFrom(algorithm).address());
    }

    /** Random bytes, at the offset that the host asked for. */
    private long buffer(int size) {
        MemorySegment memory =
                arena.allocate((long) Workloads.OFFSET + size, 16).asSlice(Workloads.OFFSET);
        memory.asByteBuffer().put(Workloads.random(size));
        return memory.address();
    }

    /** All of OpenSSL's functions here return zero on failure. */
    private long call(String function, long... arguments) {
        long result = CodeMemory.call(symbols.findOrThrow(function), arguments);
        if (result == 0 && function.startsWith("EVP_")) {
            throw new IllegalStateException(function + " failed");
        }
        return result;
    }
}
