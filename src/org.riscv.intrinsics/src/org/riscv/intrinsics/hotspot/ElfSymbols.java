package org.riscv.intrinsics.hotspot;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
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
    /** The most names in one lookup. */
    public static final int MAX_NAMES = Long.SIZE;

    private static final long MAGIC = 0x0102464c457fL;
    private static final int HEADER_BYTES = 64;
    private static final int SECTION_HEADERS = 0x28;
    private static final int SECTION_COUNT = 0x3c;
    private static final int SYMBOL_TABLE = 2;
    private static final int SYMBOL_BYTES = 24;

    /** A symbol's address, as the file has it or as it is loaded, and its size. */
    public record Symbol(long address, int size) {}

    private ElfSymbols() {}

    /** Those of the names that the file defines. */
    public static Map<String, Symbol> find(Path path, List<String> names) throws Declined {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            ByteBuffer header = fields(read(file, 0, HEADER_BYTES));
            if ((header.getLong(0) & 0xffffffffffffL) != MAGIC) {
                throw new Declined(path + " is not a 64-bit ELF file");
            }
            long sectionsBytes = (long) header.getChar(SECTION_COUNT) * HEADER_BYTES;
            ByteBuffer sections =
                    fields(read(file, header.getLong(SECTION_HEADERS), sectionsBytes));
            for (int at = 0; at < sections.limit(); at += HEADER_BYTES) {
                if (sections.getInt(at + 4) == SYMBOL_TABLE) {
                    byte[] strings =
                            section(file, sections, sections.getInt(at + 40) * HEADER_BYTES);
                    return search(section(file, sections, at), strings, names);
                }
            }
            throw new Declined(path + " is stripped of its symbol table");
        } catch (IOException | IndexOutOfBoundsException e) {
            throw new Declined(path + " can't be read", e);
        }
    }

    private static byte[] section(RandomAccessFile file, ByteBuffer sections, int at)
            throws IOException {
        return read(file, sections.getLong(at + 24), sections.getLong(at + 32));
    }

    private static byte[] read(RandomAccessFile file, long offset, long length) throws IOException {
        if (length < 0 || length > Math.min(file.length(), Integer.MAX_VALUE)) {
            throw new IOException("a section is longer than the file");
        }
        byte[] bytes = new byte[(int) length];
        file.seek(offset);
        // In pieces, because a larger read goes through a native buffer of its own size.
        for (int at = 0; at < bytes.length; at += 1 << 16) {
            file.readFully(bytes, at, Math.min(1 << 16, bytes.length - at));
        }
        return bytes;
    }

    private static ByteBuffer fields(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static Map<String, Symbol> search(byte[] entries, byte[] strings, List<String> names) {
        long[][] candidates = candidates(names);
        ByteBuffer table = fields(entries);
        Map<String, Symbol> found = new HashMap<>();
        for (int at = 0; at < entries.length; at += SYMBOL_BYTES) {
            int name =
                    (entries[at] & 0xff)
                            | (entries[at + 1] & 0xff) << 8
                            | (entries[at + 2] & 0xff) << 16
                            | entries[at + 3] << 24;
            long match = match(strings, name, candidates);
            if (match != 0 && table.getChar(at + 6) != 0) {
                found.put(
                        names.get(Long.numberOfTrailingZeros(match)),
                        new Symbol(table.getLong(at + 8), (int) table.getLong(at + 16)));
            }
        }
        return found;
    }

    /** For each position and byte, a bit for every name that has this byte there. */
    private static long[][] candidates(List<String> names) {
        if (names.size() > MAX_NAMES) {
            throw new IllegalArgumentException("more than " + MAX_NAMES + " names");
        }
        List<long[]> positions = new ArrayList<>();
        for (int n = 0; n < names.size(); n++) {
            byte[] name = (names.get(n) + '\0').getBytes(StandardCharsets.US_ASCII);
            for (int i = 0; i < name.length; i++) {
                if (i == positions.size()) {
                    positions.add(new long[1 << Byte.SIZE]);
                }
                positions.get(i)[name[i]] |= 1L << n;
            }
        }
        return positions.toArray(new long[0][]);
    }

    /** The bit of the name that starts here, or 0. */
    private static long match(byte[] strings, int start, long[][] candidates) {
        long possible = -1;
        for (int i = 0; i < candidates.length && possible != 0; i++) {
            int letter = strings[start + i] & 0xff;
            possible &= candidates[i][letter];
            if (letter == 0) {
                return possible;
            }
        }
        return 0;
    }
}
