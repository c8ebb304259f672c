package org.riscv.intrinsics.hotspot;

import org.riscv.intrinsics.asm.Extension;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The text of {@code /proc/cpuinfo}, and what it says that every hart has. */
public final class CpuInfo {
    public static final String FILE = "/proc/cpuinfo";

    /** The fields that tell one kind of core from another, on x86, RISC-V and Arm. */
    private static final List<String> KIND = List.of("model name", "uarch", "isa", "cpu part");

    private final String text;
    private final Set<String> kinds = new LinkedHashSet<>();

    /** For each hart, the base with its single letters and then the longer names. */
    private final List<List<String>> harts = new ArrayList<>();

    private boolean draftVectors;

    CpuInfo(String text) {
        this.text = text.strip();
        for (String line : this.text.split("\n", -1)) {
            int colon = line.indexOf(':');
            String field = line.substring(0, Math.max(colon, 0)).strip().toLowerCase(Locale.ROOT);
            String value = line.substring(colon + 1).strip().toLowerCase(Locale.ROOT);
            if (KIND.contains(field)) {
                kinds.add(line);
            }
            if (field.equals("isa")) {
                harts.add(List.of(value.split("_", -1)));
                draftVectors |= harts.getLast().contains("xtheadvector");
            } else if (field.equals("cpu-vector")) {
                draftVectors |= value.startsWith("0.");
            }
        }
    }

    /** This machine's, which is empty if the file can't be read. */
    public static CpuInfo read() {
        try (InputStream in = new FileInputStream(FILE)) {
            return new CpuInfo(new String(in.readAllBytes(), StandardCharsets.ISO_8859_1));
        } catch (IOException e) {
            return new CpuInfo("");
        }
    }

    public String text() {
        return text;
    }

    /** The lines that name the kinds of core, each once. */
    public String kindsOfCore() {
        return String.join("\n", kinds);
    }

    boolean isEmpty() {
        return harts.isEmpty();
    }

    /** Whether it names the incompatible version 0.7.1 of V, as T-Head's cores have it. */
    boolean hasDraftVectors() {
        return draftVectors;
    }

    /** Vendors' kernels print this letter for version 0.7.1 too. */
    boolean hasLetterV() {
        for (List<String> hart : harts) {
            if (hart.getFirst().indexOf('v', "rv64".length()) < 0) {
                return false;
            }
        }
        return !isEmpty();
    }

    /** V counts only beside its subset {@code zve64x}, which version 0.7.1 does not have. */
    Set<Extension> extensions() {
        boolean vector = hasLetterV() && lists("zve64x");
        Set<Extension> found = EnumSet.noneOf(Extension.class);
        for (Extension extension : Extension.values()) {
            boolean listed = extension == Extension.V || lists(extension.isaName());
            if (listed && (vector || !extension.isVector())) {
                found.add(extension);
            }
        }
        return found;
    }

    private boolean lists(String name) {
        for (List<String> hart : harts) {
            if (!hart.contains(name)) {
                return false;
            }
        }
        return !isEmpty();
    }
}
