package org.riscv.intrinsics.hotspot;

import static java.nio.charset.StandardCharsets.US_ASCII;

import org.riscv.intrinsics.binding.Declined;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Looks names up in the symbol table of a 64-bit little-endian ELF file. It runs while a JVM
 * starts, so it makes one pass and no object for a symbol that is not wanted.
 */
public final class ElfSymbols {
    private static final long MAGIC = 0x0102464c457fL;
    private static final int HEADER_BYTES = 64;
    private static final int SECTION_HEADERS = 0x28;
    private static final int SECTION_COUNT = 0x3c;
    private static final int SYMBOL_TABLE = 2;
    private static final int SYMBOL_BYTES = 24;

    /** A short loop that is called often gets compiled far sooner than one long loop. */
    private static final int BATCH_BYTES = 16 * SYMBOL_BYTES;

    /** A symbol's address, as the file has it or as it is loaded, and its size. */
    public record Symbol(long address, int size) {}

    /** The mangled name of HotSpot's field {@code StubRoutines::_name}. */
    public static String stubField(String name) {
        return "_ZN12StubRoutines" + (name.length() + 1) + "_" + name + "E";
    }

    private ElfSymbols() {}

    /** Those of the names that the file defines. */
    public static Map<String, Symbol> find(Path path, List<String> names) throws Declined {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            ByteBuffer header = fields(read(file, 0, HEADER_BYTES));
            if ((header.getLong(0) & 0xffffffffffffL) != MAGIC) {
                throw new Declined(path + " is not a 64-bit ELF file");
            }
            int sectionsBytes = header.getChar(SECTION_COUNT) * HEADER_BYTES;
            ByteBuffer sections =
                    fields(read(file, header.getLong(SECTION_HEADERS), sectionsBytes));
            for (int at = 0; at < sections.limit(); at += HEADER_BYTES) {
                if (sections.getInt(at + 4) == SYMBOL_TABLE) {

                    Section symbols = new Section(file, sections, at);
                    return search(
                            symbols,
                            new Section(file, sections, sections.getInt(at + 40) * HEADER_BYTES),
                            names);
                }
            }
            throw new Declined(path + " is stripped of its symbol table");
        } catch (IOException | IndexOutOfBoundsException e) {
            throw new Declined(path + " can't be read", e);
        }
    }

    /** Reads a section a piece at a time, into one buffer. */
    private static final class Section {
        /** A whole number of symbols. */
        private static final int PIECE_BYTES = 2048 * SYMBOL_BYTES;

        final byte[] piece = new byte[PIECE_BYTES];
        final long size;
        private final RandomAccessFile file;
        private final long offset;

        Section(RandomAccessFile file, ByteBuffer headers, int at) throws IOException {
            this.file = file;
            this.offset = headers.getLong(at + 24);
            this.size = headers.getLong(at + 32);
            if (size < 0 || size > file.length()) {
                throw new IOException("a section is longer than the file");
            }
        }

        /** Fills the buffer from this position, and gives the number of bytes. */
        int readPiece(long position) throws IOException {
            int length = (int) Math.min(PIECE_BYTES, size - position);
            file.seek(offset + position);
            file.readFully(piece, 0, length);
            return length;
        }
    }

    private static byte[] read(RandomAccessFile file, long offset, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(offset);
        file.readFully(bytes);
        return bytes;
    }

    private static ByteBuffer fields(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The megabytes of names go outside the heap, so that the memory is given back at once. */
    private static Map<String, Symbol> search(Section symbols, Section strings, List<String> names)
            throws IOException {
        long text = Native.UNSAFE.allocateMemory(strings.size + 1);
        try {
            for (long at = 0; at < strings.size; ) {
                int length = strings.readPiece(at);
                Native.UNSAFE.copyMemory(
                        strings.piece, Native.BYTES_OFFSET, null, text + at, length);
                at += length;
            }
            Native.UNSAFE.putByte(text + strings.size, (byte) 0);
            return search(symbols, text, strings.size, names);
        } finally {
            Native.UNSAFE.freeMemory(text);
        }
    }

    private static Map<String, Symbol> search(
            Section symbols, long text, long textSize, List<String> names) throws IOException {
        Search search =
                new Search(symbols.piece, text, textSize, candidates(names), new HashMap<>());
        for (long position = 0; position < symbols.size; position += symbols.piece.length) {
            int length = symbols.readPiece(position);
            for (int at = 0; at < length; at += BATCH_BYTES) {
                search.through(at, Math.min(length, at + BATCH_BYTES));
            }
        }
        search.found.keySet().retainAll(names);
        return search.found;
    }

    private record Search(
            byte[] entries,
            long text,
            long textSize,
            long[][] candidates,
            Map<String, Symbol> found) {
        void through(int from, int to) {
            for (int at = from; at + SYMBOL_BYTES <= to; at += SYMBOL_BYTES) {
                long name = nameOffset(entries, at);
                int letters = name < textSize ? match(text + name, candidates) : 0;
                if (letters != 0 && fields(entries).getChar(at + 6) != 0) {
                    found.put(
                            new String(Native.read(text + name, letters), US_ASCII),
                            new Symbol(
                                    fields(entries).getLong(at + 8),
                                    (int) fields(entries).getLong(at + 16)));
                }
            }
        }
    }

    /** By hand, since a buffer's accessors are many calls deep until they are compiled. */
    private static long nameOffset(byte[] entries, int at) {
        return (entries[at] & 0xffL)
                | (entries[at + 1] & 0xffL) << 8
                | (entries[at + 2] & 0xffL) << 16
                | (entries[at + 3] & 0xffL) << 24;
    }

    /**
     * For each position and byte, a bit for every name that has this byte there. Past 64, names
     * share their bits.
     */
    private static long[][] candidates(List<String> names) {
        List<long[]> positions = new ArrayList<>();
        for (int n = 0; n < names.size(); n++) {
            byte[] name = (names.get(n) + '\0').getBytes(US_ASCII);
            for (int i = 0; i < name.length; i++) {
                if (i == positions.size()) {
                    positions.add(new long[1 << Byte.SIZE]);
                }
                positions.get(i)[name[i]] |= 1L << n;
            }
        }
        return positions.toArray(new long[0][]);
    }

    /** The length of the name that starts here, if it may be one of those wanted, and else 0. */
    private static int match(long start, long[][] candidates) {
        long possible = -1;
        for (int i = 0; i < candidates.length && possible != 0; i++) {
            int letter = Native.UNSAFE.getByte(start + i) & 0xff;
            possible &= candidates[i][letter];
            if (letter == 0) {
                return possible == 0 ? 0 : i;
            }
        }
        return 0;
    }
}
