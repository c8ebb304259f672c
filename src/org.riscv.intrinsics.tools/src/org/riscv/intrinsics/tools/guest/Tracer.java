package org.riscv.intrinsics.tools.guest;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;

/** Loads the stepper's machine code into this process, and traces native functions with it. */
public final class Tracer {
    public static final int RECORD_BYTES = 16;

    /** The stepper's slots, and one page for its variables. */
    public static final int WORKSPACE_BYTES = (32 << 20) + 4096;

    private final MemorySegment code;
    private final MemorySegment stepper;
    private final MemorySegment records;
    private long used;

    public Tracer(byte[] stepperCode, int maxInstructions) throws IOException {
        long bytes = WORKSPACE_BYTES + (long) stepperCode.length;
        code = CodeMemory.map(bytes, CodeMemory.READ_WRITE_EXECUTE);
        stepper = code.asSlice(WORKSPACE_BYTES);
        stepper.asByteBuffer().put(stepperCode);
        records = CodeMemory.map((long) maxInstructions * RECORD_BYTES, CodeMemory.READ_WRITE);
    }

    /**
     * Calls {@code function(argument)}, and returns how many instructions it took.
     *
     * <p>The stepper writes code as it goes. It can flush only its own hart's cache, because a
     * system call would cost the function its vector registers. So it stays on one hart.
     */
    public long trace(MemorySegment function, long argument) throws IOException {
        long start = records.address();
        long limit = start + records.byteSize();
        long end;
        try (var pinned = new Pinning()) {
            CodeMemory.flush(code);
            end = CodeMemory.call(stepper, argument, function.address(), start, limit);
        }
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
}
