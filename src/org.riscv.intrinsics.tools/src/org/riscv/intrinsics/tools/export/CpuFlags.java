package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.binding.Flag;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** How a patched HotSpot learns what the CPU has, and switches the stubs' intrinsics on. */
final class CpuFlags {
    private static final String GLOBALS = JdkTree.RISCV + "globals_riscv.hpp";
    private static final String VERSION = JdkTree.RISCV + "vm_version_riscv";
    private static final String PROBE = "src/hotspot/os_cpu/linux_riscv/riscv_hwprobe.cpp";

    /**
     * HotSpot has no flag for these, or one that is off in a release build and would change C2's
     * code too. Each has the flag, if any, by which a user may still say no.
     */
    private static final SortedMap<Extension, String> PROBED =
            new TreeMap<>(
                    Map.of(
                            Extension.ZBC,
                            "UseZbc",
                            Extension.ZICOND,
                            "UseZicond",
                            Extension.ZVBB,
                            "UseZvbb",
                            Extension.ZVBC,
                            "UseZvbc",
                            Extension.ZVKB,
                            "UseZvkn",
                            Extension.ZVKG,
                            "UseZvkg",
                            Extension.ZVKNED,
                            "UseZvkn",
                            Extension.ZVKNHB,
                            "UseZvkn"));

    private CpuFlags() {}

    /** The C++ that tells whether the CPU is one of those. */
    static List<String> tests(Cpu needs) {
        List<String> tests = new ArrayList<>();
        for (Extension extension : needs.extensions()) {
            tests.add(
                    extension == Extension.V
                            ? "has_vectors_of(" + needs.vlen() + ")"
                            : flagOf(extension));
        }
        if (needs.fastMisaligned()) {
            tests.add("!AvoidUnalignedAccesses");
        }
        return tests;
    }

    private static String flagOf(Extension extension) {
        return "Use"
                + StringUtils.capitalize(extension.isaName())
                + (PROBED.containsKey(extension) ? "InStubs" : "");
    }

    /** It is the same for any stubs, so that a later export does not rebuild all of HotSpot. */
    static void addDetection(JdkTree tree) {
        StringBuilder probes = new StringBuilder();
        PROBED.forEach(
                (extension, veto) -> {
                    String flag = flagOf(extension);
                    String name = StringUtils.capitalize(extension.isaName());
                    String declaration =
                            "  product(bool, %s, false, DIAGNOSTIC, \"Use %s in stubs\")"
                                    .formatted(flag, name);
                    tree.insert(
                            GLOBALS,
                            "^ *product\\(bool, UseZbs,",
                            "%-81s\\\n".formatted(declaration));
                    String bit = "RISCV_HWPROBE_EXT_" + extension.name();
                    tree.find(PROBE, "#define\\s+" + bit + "\\s");
                    boolean canVeto = tree.read(GLOBALS).contains(" " + veto + ",");
                    probes.append(
                            """
                              if (FLAG_IS_DEFAULT(%1$s)%2$s) {
                                FLAG_SET_DEFAULT(%1$s, is_set(RISCV_HWPROBE_KEY_IMA_EXT_0, %3$s));
                              }
                            """
                                    .formatted(
                                            flag,
                                            canVeto
                                                    ? " && (%1$s || FLAG_IS_DEFAULT(%1$s))"
                                                            .formatted(veto)
                                                    : "",
                                            bit));
                });
        tree.insert(
                PROBE,
                "^#include \"runtime/os.hpp\"",
                "#include \"runtime/globals_extension.hpp\"\n");
        tree.section(
                PROBE,
                "(?<=hwprobe not init yet\\.\"\\);\\n)(?=\\n  //)",
                "flags for stubs",
                probes.toString());
        tree.insert(
                VERSION + ".hpp",
                "^ *static void initialize\\(\\);",
                "  static uint32_t initial_vector_length() { return _initial_vector_length; }\n");
    }

    /**
     * HotSpot's own checks would refuse these flags on most CPUs, with a warning. So they see them
     * off, and what the user asked for is put back after them.
     *
     * @param isOfC2 whether a flag may be missing from a JVM without C2
     */
    static void enable(JdkTree tree, List<Flag> flags, Predicate<Flag> isOfC2) {
        List<Flag> own =
                flags.stream()
                        .distinct()
                        .filter(flag -> !flag.name().equals(Flag.INLINE_NATIVES))
                        .toList();
        Map<String, String> wishes = new LinkedHashMap<>();
        Set<String> ofC2 = new HashSet<>();
        for (Flag flag : own) {
            flag.masters().forEach(master -> wishes.putIfAbsent(master, wish(master)));
            Stream<String> all =
                    Stream.of(List.of(flag.name()), flag.masters(), flag.vetoes())
                            .flatMap(List::stream);
            wishes.put(
                    flag.name(),
                    all.distinct()
                            .filter(one -> !one.equals(Flag.INLINE_NATIVES))
                            .map(CpuFlags::wish)
                            .collect(joining(" && ")));
            ofC2.addAll(isOfC2.test(flag) ? List.of(flag.name()) : List.of());
        }
        BiFunction<String, String, String> line =
                (flag, text) ->
                        ofC2.contains(flag)
                                ? "  COMPILER2_PRESENT(" + text + ")\n"
                                : "  " + text + "\n";
        StringBuilder wanted =
                new StringBuilder(
                        "  // These stubs serve every CPU, so the checks that follow do not apply"
                                + " to their flags.\n");
        StringBuilder hidden = new StringBuilder();
        StringBuilder restored = new StringBuilder();
        wishes.forEach(
                (flag, wish) -> {
                    String variable = Identifiers.snakeCase(flag.replaceFirst("^Use", "wants_"));
                    wanted.append(line.apply(flag, "const bool " + variable + " = " + wish + ";"));
                    hidden.append(line.apply(flag, "FLAG_SET_DEFAULT(" + flag + ", false);"));
                    restored.append(
                            line.apply(flag, "FLAG_SET_DEFAULT(" + flag + ", " + variable + ");"));
                });
        String file = VERSION + ".cpp";
        tree.section(
                file,
                "^ *common_initialize\\(\\);",
                "wishes for stubs",
                wanted.append(hidden).toString());
        tree.section(
                file,
                "(?<=  c2_initialize\\(\\);\\n#endif // COMPILER2\\n)",
                "flags of stubs",
                restored.toString());
    }

    private static String wish(String flag) {
        return "(%1$s || FLAG_IS_DEFAULT(%1$s))".formatted(flag);
    }
}
