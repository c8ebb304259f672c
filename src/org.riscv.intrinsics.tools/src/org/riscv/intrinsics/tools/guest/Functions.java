package org.riscv.intrinsics.tools.guest;

import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds functions for a guest program: in the libraries that it is given, among HotSpot's stubs, or
 * as files of machine code in the working folder.
 */
public final class Functions {
    /** With a stub's name, the property that says how far its slot lies from {@link #ANCHOR}. */
    public static final String STUB_PROPERTY = "rvi.stub.";

    /** A function that libjvm.so exports. */
    public static final String ANCHOR = "JNI_CreateJavaVM";

    /** With a function's name, the file of its machine code. */
    public static final String CODE_SUFFIX = ".code";

    /** Starts the line on standard error that says why a guest gave up. */
    public static final String REFUSAL = "refused: ";

    private static final int RTLD_NOW_GLOBAL = 0x102;

    private final List<Long> libraries = new ArrayList<>();

    Functions(List<String> files) {
        files.forEach(file -> libraries.add(open(file)));
    }

    static RuntimeException refuse(String reason) {
        System.err.println(REFUSAL + reason);
        Runtime.getRuntime().halt(1);
        return new IllegalStateException(reason);
    }

    MemorySegment find(String name) throws IOException {
        Path code = Path.of(name + CODE_SUFFIX);
        if (Files.exists(code)) {
            return CodeMemory.load(Files.readAllBytes(code));
        }
        Long slot = Long.getLong(STUB_PROPERTY + name);
        if (slot != null) {
            long stub = word(symbol(open("libjvm.so"), ANCHOR) + slot);
            if (stub == 0) {
                throw refuse("on this CPU, HotSpot makes no stub " + name);
            }
            return MemorySegment.ofAddress(stub);
        }
        return libraries.stream()
                .map(library -> symbol(library, name))
                .filter(address -> address != 0)
                .findFirst()
                .map(MemorySegment::ofAddress)
                .orElseThrow(() -> refuse("the code exports no symbol " + name));
    }

    static long word(long address) {
        return MemorySegment.ofAddress(address).reinterpret(Long.BYTES).get(JAVA_LONG_UNALIGNED, 0);
    }

    static long text(String text) {
        return Arena.global().allocateFrom(text).address();
    }

    private static long open(String file) {
        MemorySegment error = libc("dlerror");
        long library = CodeMemory.call(libc("dlopen"), text(file), RTLD_NOW_GLOBAL);
        if (library == 0) {
            long message = CodeMemory.call(error);
            throw refuse(
                    MemorySegment.ofAddress(message).reinterpret(Integer.MAX_VALUE).getString(0));
        }
        return library;
    }

    private static long symbol(long library, String name) {
        return CodeMemory.call(libc("dlsym"), library, text(name));
    }

    private static MemorySegment libc(String function) {
        return Linker.nativeLinker().defaultLookup().findOrThrow(function);
    }
}
