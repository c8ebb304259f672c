package org.riscv.intrinsics.tools.lab.harness;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Writes a static riscv64 executable that is nothing but segments. */
final class Elf {
    static final int READ = 4;
    static final int READ_WRITE = 6;
    static final int READ_EXECUTE = 5;

    private static final byte[] IDENTITY = {
        0x7f, 'E', 'L', 'F', 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0
    };
    private static final short EXECUTABLE = 2;
    private static final short RISCV = 243;
    private static final int LOAD = 1;
    private static final short HEADER_BYTES = 64;
    private static final short SEGMENT_HEADER_BYTES = 56;

    private record Segment(long address, byte[] bytes, long size, int access) {}

    private final List<Segment> segments = new ArrayList<>();

    void add(long address, byte[] bytes, int access) {
        segments.add(new Segment(address, bytes, bytes.length, access));
    }

    /** Adds writable zeros. */
    void reserve(long address, long size) {
        segments.add(new Segment(address, new byte[0], size, READ_WRITE));
    }

    void write(Path file, long entry) throws IOException {
        segments.sort(Comparator.comparingLong(Segment::address));
        ByteBuffer header =
                ByteBuffer.allocate(HEADER_BYTES + SEGMENT_HEADER_BYTES * segments.size());
        begin(header, entry);
        try (var out = new RandomAccessFile(file.toFile(), "rw")) {
            long page = Layout.PAGE;
            for (Segment segment : segments) {
                long offset = page + segment.address() % Layout.PAGE;
                header.putInt(LOAD).putInt(segment.access()).putLong(offset);
                header.putLong(segment.address()).putLong(segment.address());
                header.putLong(segment.bytes().length).putLong(segment.size()).putLong(Layout.PAGE);
                out.seek(offset);
                out.write(segment.bytes());
                page = (offset + segment.bytes().length + Layout.PAGE - 1) & -Layout.PAGE;
            }
            out.seek(0);
            out.write(header.array());
        }
    }

    private void begin(ByteBuffer header, long entry) {
        header.order(ByteOrder.LITTLE_ENDIAN).put(IDENTITY);
        header.putShort(EXECUTABLE).putShort(RISCV).putInt(1);
        header.putLong(entry).putLong(HEADER_BYTES).putLong(0).putInt(0);
        header.putShort(HEADER_BYTES).putShort(SEGMENT_HEADER_BYTES);
        header.putShort((short) segments.size());
        header.position(HEADER_BYTES);
    }
}
