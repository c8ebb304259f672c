package org.riscv.intrinsics.hotspot;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Looks names up in the symbol table of a 64-bit little-endian ELF file. */
public final class ElfSymbols {
    private static final long MAGIC = 0x0102464c457fL;
    private static final int SECTION_HEADERS = 0x28;
    private static final int SECTION_COUNT = 0x3c;
    private static final int SECTION_HEADER_BYTES = 64;
    private static final int SYMBOL_TABLE = 2;
    private static final int SYMBOL_BYTES = 24;

    /** A symbol's address, as the file has it or as it is loaded, and its size. */
    public record Symbol(long address, int size) {}

    private ElfSymbols() {}

    /** Those of the names that the file defines. */
    public static Map<String, Symbol> find(Path file, Collection<String> names) throws Declined {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer elf =
                    channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size())
                            .order(ByteOrder.LITTLE_ENDIAN);
            if ((elf.getLong(0) & 0xffffffffffffL) != MAGIC) {
                throw new Declined(file + " is not a 64-bit ELF file");
            }
            int headers = (int) elf.getLong(SECTION_HEADERS);
            for (int i = 0; i < elf.getChar(SECTION_COUNT); i++) {
                int header = headers + i * SECTION_HEADER_BYTES;
                if (elf.getInt(header + 4) == SYMBOL_TABLE) {
                    int stringsHeader = headers + elf.getInt(header + 40) * SECTION_HEADER_BYTES;
                    return search(section(elf, header), section(elf, stringsHeader), names);
                }
            }
            throw new Declined(file + " is stripped of its symbol table");
        } catch (IOException | IndexOutOfBoundsException e) {
            throw new Declined(file + " can't be read", e);
        }
    }

    private static ByteBuffer section(ByteBuffer elf, int header) {
        return elf.slice((int) elf.getLong(header + 24), (int) elf.getLong(header + 32))
                .order(ByteOrder.LITTLE_ENDIAN);
    }

    /** One pass over the symbols, which compares a name only where its length is a wanted one. */
    private static Map<String, Symbol> search(
            ByteBuffer table, ByteBuffer stringSection, Collection<String> names) {
        byte[] strings = new byte[stringSection.remaining()];
        stringSection.get(strings);
        int[] words = new int[table.remaining() / Integer.BYTES];
        table.asIntBuffer().get(words);
        String[] wanted = names.toArray(new String[0]);
        int[] lengths = new int[wanted.length];
        for (int i = 0; i < wanted.length; i++) {
            lengths[i] = wanted[i].length();
        }
        Map<String, Symbol> found = new HashMap<>();
        for (int entry = 0; entry < words.length; entry += SYMBOL_BYTES / Integer.BYTES) {
            int start = words[entry];
            for (int i = 0; i < wanted.length; i++) {
                int end = start + lengths[i];
                if (end < strings.length
                        && strings[end] == 0
                        && matches(strings, start, wanted[i])) {
                    int at = entry * Integer.BYTES;
                    if (table.getChar(at + 6) != 0) {
                        found.put(
                                wanted[i],
                                new Symbol(table.getLong(at + 8), (int) table.getLong(at + 16)));
                    }
                }
            }
        }
        return found;
    }

    private static boolean matches(byte[] strings, int start, String name) {
        for (int i = name.length() - 1; i >= 0; i--) {
            if (strings[start + i] != name.charAt(i)) {
                return false;
            }
        }
        return true;
    }
}
