package org.riscv.intrinsics.asm;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * Reads ISA strings in either letter case, as compilers and {@code /proc/cpuinfo} write them.
 *
 * <p>Version suffixes and extensions that {@link Extension} lacks are skipped. VLEN is the largest
 * {@code zvl} named, or 128. {@code zicclsm} stands for fast misaligned scalar access.
 */
final class IsaString {
    static final String MISALIGNED = "zicclsm";
    private static final String PREFIX = "rv64";
    private static final String LETTERS = "imafdgqcbvhsupn";

    private final Set<Extension> extensions = EnumSet.noneOf(Extension.class);
    private int vlen = Cpu.MIN_VLEN;
    private boolean fastMisaligned;

    private IsaString() {}

    static Cpu parse(String isa) {
        String text = isa.strip().toLowerCase(Locale.ROOT);
        if (!text.startsWith(PREFIX + "g") && !text.startsWith(PREFIX + "i")) {
            throw new IllegalArgumentException(
                    "an ISA string starts with rv64g or rv64i, unlike '" + isa + "'");
        }
        IsaString reader = new IsaString();
        for (String part : text.substring(PREFIX.length()).split("_", -1)) {
            reader.read(part.replaceAll("[0-9]+p[0-9]+", ""));
        }
        if (!reader.extensions.contains(Extension.V)) {
            // A core with only a subset of V, such as Zve64x, may list these.
            reader.extensions.removeAll(Set.of(Extension.ZVKB, Extension.ZVKNHB, Extension.ZVKT));
        }
        return new Cpu(reader.extensions, reader.vlen, reader.fastMisaligned);
    }

    private void read(String part) {
        if (!part.matches("[a-z][a-z0-9]*")) {
            throw new IllegalArgumentException("'" + part + "' is not the name of an extension");
        }
        char first = part.charAt(0);
        if (first == 'z' || first == 'x' || first == 's') {
            readName(part);
            return;
        }
        if (LETTERS.indexOf(first) < 0) {
            throw new IllegalArgumentException("'" + first + "' is not the letter of an extension");
        }
        if (first == 'v') {
            extensions.add(Extension.V);
        } else if (first == 'b') {
            extensions.addAll(EnumSet.of(Extension.ZBA, Extension.ZBB, Extension.ZBS));
        }
        if (part.length() > 1) {
            read(part.substring(1));
        }
    }

    private void readName(String name) {
        if (name.matches("zvl[0-9]{1,9}b")) {
            vlen = Math.max(vlen, Integer.parseInt(name.substring(3, name.length() - 1)));
        }
        fastMisaligned |= name.equals(MISALIGNED);
        for (Extension extension : Extension.values()) {
            if (extension.isaName().equals(name)) {
                extensions.add(extension);
            }
        }
        for (String part : partsOf(name)) {
            readName(part);
        }
    }

    /** What the name of a bundle stands for, as far as it matters here. */
    private static List<String> partsOf(String name) {
        return switch (name) {
            case "zk" -> List.of("zkt");
            case "zvkn" -> List.of("zvkned", "zvknhb", "zvkb", "zvkt");
            case "zvknc" -> List.of("zvkn", "zvbc");
            case "zvkng" -> List.of("zvkn", "zvkg");
            case "zvks", "zvksc", "zvksg" -> List.of("zvkb", "zvkt");
            default -> List.of();
        };
    }
}
