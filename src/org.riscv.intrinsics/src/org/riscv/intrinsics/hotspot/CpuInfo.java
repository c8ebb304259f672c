package org.riscv.intrinsics.hotspot;

import org.riscv.intrinsics.asm.Extension;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What the text of {@code /proc/cpuinfo} says that every hart has. */
final class CpuInfo {
    /** For each hart, the base with its single letters and then the longer names. */
    private final List<List<String>> harts = new ArrayList<>();

    private boolean draftVectors;

    CpuInfo(String text) {
        for (String line : text.toLowerCase(Locale.ROOT).split("\n", -1)) {
            int colon = line.indexOf(':');
            String field = line.substring(0, Math.max(colon, 0)).strip();
            String value = line.substring(colon + 1).strip();
            if (field.equals("isa")) {
                harts.add(List.of(value.split("_", -1)));
                draftVectors |= harts.getLast().contains("xtheadvector");
            } else if (field.equals("cpu-vector")) {
                draftVectors |= value.startsWith("0.");
            }
        }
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
