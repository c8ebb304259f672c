package org.riscv.intrinsics.hotspot;

import org.riscv.intrinsics.binding.Declined;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** This process's copy of {@code libjvm.so}: the file, and where it is loaded. */
public record LibJvm(Path file, long base) {
    private static final String NAME = "/libjvm.so";

    public static LibJvm loaded() throws Declined {
        try (InputStream in = new FileInputStream("/proc/self/maps")) {
            return find(new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new Declined("libjvm.so can't be found", e);
        }
    }

    /**
     * The lowest mapping is the start of the file. One that has been replaced on disk doesn't
     * match.
     */
    static LibJvm find(String maps) throws Declined {
        int end = maps.indexOf(NAME + "\n");
        if (end < 0) {
            throw new Declined("the loaded libjvm.so is no longer on disk");
        }
        String line = maps.substring(maps.lastIndexOf('\n', end) + 1, end + NAME.length());
        long base = Long.parseUnsignedLong(line.substring(0, line.indexOf('-')), 16);
        return new LibJvm(Path.of(line.substring(line.indexOf('/'))), base);
    }

    /** Those of the names that it defines, at their addresses in this process. */
    public Map<String, ElfSymbols.Symbol> symbols(List<String> names) throws Declined {
        Map<String, ElfSymbols.Symbol> loaded = new HashMap<>();
        for (Map.Entry<String, ElfSymbols.Symbol> entry : ElfSymbols.find(file, names).entrySet()) {
            ElfSymbols.Symbol symbol = entry.getValue();
            loaded.put(
                    entry.getKey(), new ElfSymbols.Symbol(base + symbol.address(), symbol.size()));
        }
        return loaded;
    }

    /** The address of one of the symbols, which must be a variable of this size. */
    static long variable(Map<String, ElfSymbols.Symbol> symbols, String name, int bytes)
            throws Declined {
        ElfSymbols.Symbol symbol = symbols.get(name);
        if (symbol == null || symbol.size() != bytes) {
            throw new Declined("libjvm.so is not a build that rvi knows: see its " + name);
        }
        return symbol.address();
    }
}
