package org.riscv.intrinsics.tools.guest;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;

/** Keeps this thread on the hart where it is, until closed. */
final class Pinning implements AutoCloseable {
    private static final int SYS_SET_AFFINITY = 122;
    private static final int SYS_GET_AFFINITY = 123;
    private static final int SYS_GETCPU = 168;
    private static final int MASK_BYTES = 1024;

    private final Arena arena = Arena.ofConfined();
    private final MemorySegment before = arena.allocate(MASK_BYTES, Long.BYTES);

    Pinning() throws IOException {
        MemorySegment number = arena.allocate(Integer.BYTES, Integer.BYTES);
        require(CodeMemory.syscall(SYS_GET_AFFINITY, 0, MASK_BYTES, before.address()));
        require(CodeMemory.syscall(SYS_GETCPU, number.address(), 0, 0));
        int hart = number.get(JAVA_INT, 0);
        MemorySegment only = arena.allocate(MASK_BYTES, Long.BYTES);
        only.set(JAVA_BYTE, hart / Byte.SIZE, (byte) (1 << (hart % Byte.SIZE)));
        allow(only);
    }

    @Override
    public void close() throws IOException {
        try (arena) {
            allow(before);
        }
    }

    private static void allow(MemorySegment harts) throws IOException {
        require(CodeMemory.syscall(SYS_SET_AFFINITY, 0, MASK_BYTES, harts.address()));
    }

    private static void require(long status) throws IOException {
        if (status == -1) {
            throw new IOException("cannot choose the harts that this thread runs on");
        }
    }
}
