package org.riscv.intrinsics.api;

import java.lang.foreign.Arena;
import java.nio.ByteBuffer;

/** The kinds of buffer that take different paths through the JDK. */
enum BufferKind {
    HEAP,
    SLICE,
    DIRECT,
    SEGMENT,
    READ_ONLY,
    READ_ONLY_DIRECT;

    private static final int MARGIN = 3;

    /** A buffer whose remaining bytes are these. It starts at an odd place where it can. */
    ByteBuffer holding(byte[] bytes) {
        ByteBuffer buffer = writable(bytes.length);
        buffer.put(buffer.position(), bytes);
        return this == READ_ONLY || this == READ_ONLY_DIRECT ? buffer.asReadOnlyBuffer() : buffer;
    }

    ByteBuffer writable(int length) {
        return switch (this) {
            case HEAP, READ_ONLY -> ByteBuffer.allocate(length + MARGIN).position(MARGIN);
            case SLICE -> ByteBuffer.allocate(length + MARGIN).position(MARGIN).slice();
            case DIRECT, READ_ONLY_DIRECT ->
                    ByteBuffer.allocateDirect(length + MARGIN).position(MARGIN);
            case SEGMENT -> Arena.ofAuto().allocate(length).asByteBuffer();
        };
    }
}
