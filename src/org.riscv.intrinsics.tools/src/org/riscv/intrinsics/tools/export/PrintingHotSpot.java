package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.tools.export.fold.Term;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * As much of HotSpot as the generated files need, with an assembler that prints what it is told.
 */
final class PrintingHotSpot {
    /** In the order of their numbers there. */
    private static final List<String> CONSTANTS =
            List.of(
                    "e8 e16 e32 e64 ma mu ta tu v0_t unmasked g2 g3 g4 g5 g6 g7 g8 m1 m2 m4 m8 mf2 mf4 mf8"
                            .split(" ", -1));

    private static final Set<String> OWN_METHODS =
            Set.of(
                    "addi",
                    "addiw",
                    "lui",
                    "slli",
                    "subi",
                    "sext_w",
                    "mv",
                    "pc",
                    "BIND",
                    "block_comment");

    private PrintingHotSpot() {}

    /** Writes the headers that some sources include, with every method and flag that they name. */
    static void writeFor(String sources, Path folder) throws IOException {
        StringBuilder text = new StringBuilder(Resources.text("printing-hotspot.hpp"));
        for (int n = 0; n < 32; n++) {
            text.append(
                    "constexpr Register x%1$d{%1$d}, c_rarg%1$d{10 + %1$d}; constexpr VectorRegister v%1$d{%1$d};\n"
                            .formatted(n));
        }
        text.append(
                Stream.concat(Stream.of("bind", "la", "ld", "sd"), all("__ (\\w+)", sources))
                        .distinct()
                        .filter(name -> !OWN_METHODS.contains(name))
                        .map(name -> "METHOD(" + name + ")\n")
                        .collect(joining("", "struct MacroAssembler : Buffer {\n", "};\n")));
        text.append(
"""
struct StubCodeGenerator { MacroAssembler masm; MacroAssembler* assembler() { return &masm; } };
struct StubCodeMark { StubCodeMark(StubCodeGenerator*, int) {} };
inline bool AvoidUnalignedAccesses, UseRVV;
""");
        for (Extension extension : Extension.values()) {
            text.append("inline bool %1$s, %1$sInStubs;\n".formatted(flagOf(extension)));
        }
        text.append(
                all("(stubgen_\\w+|(?<=StubGenStubId::)\\w+)", sources)
                        .distinct()
                        .collect(
                                joining(
                                        ", ",
                                        "struct StubId { enum { ",
                                        " }; };\ntypedef StubId StubGenStubId;\n")));
        Files.writeString(folder.resolve("hotspot.hpp"), text);
        for (String header : all("#include \"(\\w+/.*)\"", sources).toList()) {
            Files.createDirectories(folder.resolve(header).getParent());
            Files.writeString(folder.resolve(header), "#include \"hotspot.hpp\"\n");
        }
    }

    private static Stream<String> all(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().map(one -> one.group(1));
    }

    private static String flagOf(Extension extension) {
        return "Use" + StringUtils.capitalize(extension.isaName());
    }

    /** The statements that make it seem to run on a CPU. */
    static String flagsFor(Cpu cpu) {
        return Stream.of(Extension.values())
                        .map(
                                one ->
                                        "%1$s = %1$sInStubs = %2$s; "
                                                .formatted(flagOf(one), cpu.has(one)))
                        .collect(joining())
                + "UseRVV = UseV; cpu_vlenb = %d; AvoidUnalignedAccesses = %s; labels = 0;"
                        .formatted(cpu.vlenb(), !cpu.fastMisaligned());
    }

    /** What it prints for some code's statements, one after another, and its tables. */
    static List<String> printed(Code code) {
        Map<Object, Integer> labels = new HashMap<>();
        Function<Term, String> spelling =
                term ->
                        switch (term.base()) {
                            case XReg x -> "x" + x.number();
                            case VReg v -> "v" + v.number();
                            default ->
                                    term.kind() == Term.Kind.NUMBER
                                            ? Integer.toString(term.offset())
                                            : "L"
                                                    + labels.computeIfAbsent(
                                                            term.base(),
                                                            unused -> labels.size() + 1);
                        };
        List<String> lines = new ArrayList<>();
        for (Statement statement : Statement.allOf(code, method -> true)) {
            String text = statement.line().text(spelling);
            if (text.startsWith("__ ") || text.startsWith("Unsafe")) {
                lines.add(plain(text));
            }
        }
        for (Table table : code.tables()) {
            lines.add("bind " + spelling.apply(Term.of(table)));
            for (byte one : table.bytes()) {
                lines.add("byte " + Byte.toUnsignedInt(one));
            }
        }
        return lines;
    }

    private static String plain(String statement) {
        String text =
                statement
                        .replaceFirst("^Unsafe.*", "add_to_table")
                        .replace("BIND", "bind")
                        .replace("xthread, JavaThread::doing_unsafe_access_offset()", "x23, 4242")
                        .replace("/* is_far */ true", "1")
                        .replaceFirst("mv\\((.*)\\)", "addi($1, 0)")
                        .replaceFirst("sext_w\\((.*)\\)", "addiw($1, 0)")
                        .replaceFirst("subi\\((.*), ", "addi($1, -")
                        .replaceFirst("Address\\((\\w+)\\)", "$1, 0");
        return Stream.of(text.replaceAll("^__ |Address|\\(int32_t\\)", "").split("[(), ;]+", 0))
                .map(
                        word ->
                                word.startsWith("Assembler::")
                                        ? ""
                                                + CONSTANTS.indexOf(
                                                        word.substring(word.lastIndexOf(':') + 1))
                                        : word.startsWith("0x")
                                                ? ""
                                                        + Integer.parseUnsignedInt(
                                                                word.substring(2), 16)
                                                : word)
                .collect(joining(" "));
    }
}
