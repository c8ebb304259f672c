package org.riscv.intrinsics.tools.guest;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the lab's harness in a process that has other people's code loaded. Its arguments are the
 * program, the address of a table, the symbols for that table with commas between, and the
 * libraries. The program ends the process.
 */
public final class Loader {
    // Offsets into the header of an ELF file, and into those of its segments.
    private static final int ENTRY = 24;
    private static final int SEGMENTS = 56;
    private static final int FIRST_SEGMENT = 64;
    private static final int SEGMENT_BYTES = 56;
    private static final int OFFSET = 8;
    private static final int ADDRESS = 16;
    private static final int FILE_BYTES = 32;
    private static final int MEMORY_BYTES = 40;

    private static final int PAGE = 1 << 16;

    private Loader() {}

    public static void main(String[] args) throws IOException {
        Functions functions = new Functions(List.of(args).subList(3, args.length));
        ByteBuffer program =
                ByteBuffer.wrap(Files.readAllBytes(Path.of(args[0])))
                        .order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < program.getShort(SEGMENTS); i++) {
            int header = FIRST_SEGMENT + i * SEGMENT_BYTES;
            long address = program.getLong(header + ADDRESS);
            long end = address + program.getLong(header + MEMORY_BYTES);
            long first = address & -PAGE;
            MemorySegment pages = CodeMemory.mapAt(first, end - first);
            int bytes = (int) program.getLong(header + FILE_BYTES);
            if (bytes > 0) {
                ByteBuffer contents = program.slice((int) program.getLong(header + OFFSET), bytes);
                pages.asSlice(address - first).copyFrom(MemorySegment.ofBuffer(contents));
                CodeMemory.flush(pages);
            }
        }
        String[] names = args[2].split(",", -1);
        MemorySegment table =
                MemorySegment.ofAddress(Long.parseLong(args[1]))
                        .reinterpret((long) names.length * Long.BYTES);
        for (int i = 0; i < names.length; i++) {
            table.setAtIndex(JAVA_LONG, i, functions.find(names[i]).address());
        }
        CodeMemory.call(MemorySegment.ofAddress(program.getLong(ENTRY)));
    }
}
