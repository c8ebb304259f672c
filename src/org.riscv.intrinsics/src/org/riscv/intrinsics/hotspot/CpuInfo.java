package org.riscv.intrinsics.hotspot;

import org.riscv.intrinsics.asm.Extension;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Reads the extensions that every hart has from the text of {@code /proc/cpuinfo}. */
final class CpuInfo {
    private CpuInfo() {}

    /**
     * A bare {@code v} does not count: vendors' kernels print it for the incompatible version
     * 0.7.1. Only version 1.0 has the subset {@code zve64x} listed beside it.
     */
    static Set<Extension> extensions(String cpuinfo) {
        Set<Extension> common = null;
        for (String line : cpuinfo.toLowerCase(Locale.ROOT).split("\n", -1)) {
            int colon = line.indexOf(':');
            if (colon > 0 && line.substring(0, colon).strip().equals("isa")) {
                Set<Extension> hart =
                        ofHart(List.of(line.substring(colon + 1).strip().split("_", -1)));
                if (common != null) {
                    hart.retainAll(common);
                }
                common = hart;
            }
        }
        return common == null ? EnumSet.noneOf(Extension.class) : common;
    }

    private static Set<Extension> ofHart(List<String> names) {
        boolean vector =
                names.getFirst().indexOf('v', "rv64".length()) >= 0 && names.contains("zve64x");
        Set<Extension> found = EnumSet.noneOf(Extension.class);
        for (Extension extension : Extension.values()) {
            boolean listed = extension == Extension.V || names.contains(extension.isaName());
            if (listed && (vector || !extension.isVector())) {
                found.add(extension);
            }
        }
        return found;
    }
}
