package org.riscv.intrinsics.tools.guest;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Loads the stepper's machine code into this process, and traces native functions with it. */
public final class Tracer {
    public static final int RECORD_BYTES = 16;

    /** The stepper's slots, and one page for its variables. */
    public static final int WORKSPACE_BYTES = (32 << 20) + 4096;

    private static final int READ_WRITE = 3;
    private static final int READ_WRITE_EXECUTE = 7;
    private static final int PRIVATE_ANONYMOUS_UNRESERVED = 0x4022;

    /** One shape of call serves mmap and the stepper, since each shape takes long to link. */
    private static final MethodHandle CALL =
            Linker.nativeLinker()
                    .downcallHandle(
                            FunctionDescriptor.of(
                                    JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG,
                                    JAVA_LONG, JAVA_LONG));

    private final MemorySegment stepper;
    private final MemorySegment records;
    private long used;

    public Tracer(byte[] stepperCode, int maxInstructions) throws Throwable {
        stepper =
                map(WORKSPACE_BYTES + (long) stepperCode.length, READ_WRITE_EXECUTE)
                        .asSlice(WORKSPACE_BYTES);
        stepper.asByteBuffer().put(stepperCode);
        records = map((long) maxInstructions * RECORD_BYTES, READ_WRITE);
    }

    /** Copies machine code into executable memory. */
    public static MemorySegment load(byte[] code) throws Throwable {
        MemorySegment memory = map(code.length, READ_WRITE_EXECUTE);
        memory.asByteBuffer().put(code);
        return memory;
    }

    /** Calls {@code function(argument)}, and returns how many instructions it took. */
    public long trace(MemorySegment function, long argument) throws Throwable {
        long start = records.address();
        long limit = start + records.byteSize();
        long end = call(stepper, argument, function.address(), start, limit, 0);
        if (end == limit) {
            throw new IllegalStateException("the call has too many instructions to trace");
        }
        used = end - start;
        return used / RECORD_BYTES;
    }

    /** Writes the records of the last call. */
    public void save(Path file) throws IOException {
        try (FileChannel channel = FileChannel.open(file, CREATE, TRUNCATE_EXISTING, WRITE)) {
            ByteBuffer bytes = records.asSlice(0, used).asByteBuffer();
            while (bytes.hasRemaining()) {
                channel.write(bytes);
            }
        }
    }

    private static MemorySegment map(long bytes, int protection) throws Throwable {
        MemorySegment mmap = Linker.nativeLinker().defaultLookup().findOrThrow("mmap");
        long address = call(mmap, 0, bytes, protection, PRIVATE_ANONYMOUS_UNRESERVED, -1);
        if (address == -1) {
            throw new IOException("cannot map " + bytes + " bytes for the tracer");
        }
        return MemorySegment.ofAddress(address).reinterpret(bytes);
    }

    private static long call(MemorySegment function, long a0, long a1, long a2, long a3, long a4)
            throws Throwable {
        return (long) CALL.invokeExact(function, a0, a1, a2, a3, a4, 0L);
    }
}
