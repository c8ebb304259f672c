package org.riscv.intrinsics.tools.lab.debug;

import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Origin;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * A routine's symbols for gdb: its labels, its lines of Java, and its registers as variables. They
 * are written as assembly with DWARF 4's sections, and linked at the routine's address.
 */
final class DebugInfo {
    /** For a compile unit, a function, a variable, an integer type, an array, and its length. */
    private static final String ABBREVIATIONS =
            """
            .section .debug_abbrev
            .byte 1, 0x11, 1, 0x03, 0x08, 0x13, 0x0b, 0x10, 0x17, 0x11, 0x01, 0x12, 0x06, 0, 0
            .byte 2, 0x2e, 1, 0x03, 0x08, 0x11, 0x01, 0x12, 0x06, 0, 0
            .byte 3, 0x34, 0, 0x03, 0x08, 0x49, 0x13, 0x02, 0x17, 0, 0
            .byte 4, 0x24, 0, 0x03, 0x08, 0x3e, 0x0b, 0x0b, 0x0b, 0, 0
            .byte 5, 0x01, 1, 0x49, 0x13, 0, 0
            .byte 6, 0x21, 0, 0x37, 0x05, 0, 0
            .byte 0
            """;

    private static final int REGISTER_BY_NUMBER = 0x90;
    private static final int FIRST_VECTOR_REGISTER = 96;

    private final Routine routine;
    private final String function;
    private final int bytes;
    private final StringBuilder text = new StringBuilder();

    private DebugInfo(Routine routine) {
        this.routine = routine;
        this.function = symbolOf(routine);
        this.bytes = routine.binary().instructions().size() * Insn.BYTES;
    }

    static String symbolOf(Routine routine) {
        return routine.kernel().kernel().name().replaceAll("\\W", "_");
    }

    /** Writes the file into the folder. */
    static Path write(Routine routine, int vlenb, Path folder) throws IOException {
        DebugInfo info = new DebugInfo(routine);
        info.code();
        info.variables(vlenb);
        Path source = Files.writeString(folder.resolve(info.function + ".s"), info.text);
        Path object = folder.resolve(info.function + ".o");
        Path linked = folder.resolve(info.function + ".debug");
        Command.of(
                        Toolchain.llvm("llvm-mc"),
                        "--triple=riscv64",
                        "--filetype=obj",
                        "--dwarf-version=4",
                        "-o",
                        object,
                        source)
                .capture()
                .orThrow();
        Command.of(
                        Toolchain.linker(),
                        "--nmagic",
                        "--entry=" + info.function,
                        "-Ttext=0x" + Long.toHexString(routine.start()),
                        "-o",
                        linked,
                        object)
                .capture()
                .orThrow();
        return linked;
    }

    private void code() {
        // With this gdb knows vector instructions. llvm-mc's own would name extensions too new for
        // it.
        text.append(
                """
                .section .riscv.attributes, "", @0x70000003
                .byte 'A'
                1: .4byte 3f - 1b
                .asciz "riscv"
                2: .byte 1
                .4byte 3f - 2b
                .byte 5
                .asciz "rv64i2p1_m2p0_a2p1_f2p2_d2p2_v1p0_zba1p0_zbb1p0_zbc1p0_zbs1p0"
                3:
                """);
        text.append(
                ".text\n.globl %1$s\n.type %1$s, @function\n.size %1$s, %2$d\n%1$s:\n"
                        .formatted(function, bytes));
        Map<String, Integer> uses = new HashMap<>(Map.of(function, 1));
        routine.binary().labels().entrySet().stream()
                .sorted(Map.Entry.comparingByValue())
                .forEach(
                        label -> {
                            String name = label.getKey().name().replaceAll("\\W", "_");
                            int use = uses.merge(name, 1, Integer::sum);
                            text.append(
                                    ".set \"%s\", %s + %d\n"
                                            .formatted(
                                                    use == 1 ? name : name + "_" + use,
                                                    function,
                                                    label.getValue()));
                        });
        Map<String, Integer> files = new HashMap<>();
        for (Insn insn : routine.binary().instructions()) {
            Origin emitted = insn.origin();
            if (emitted != null) {
                StackTraceElement origin = emitted.line();
                String file =
                        origin.getClassName().replaceAll("[^.]*$", "").replace('.', '/')
                                + origin.getFileName();
                if (files.putIfAbsent(file, files.size() + 1) == null) {
                    text.append(".file %d \"%s\"\n".formatted(files.size(), file));
                }
                text.append(".loc %d %d\n".formatted(files.get(file), origin.getLineNumber()));
            }
            text.append(".insn 4, 0x%08x\n".formatted(insn.encode()));
        }
        // The routine's end is stepped onto, too.
        text.append("nop\n");
    }

    private void variables(int vlenb) {
        StringBuilder entries = new StringBuilder();
        StringBuilder places = new StringBuilder(".section .debug_loc\n");
        RegisterNames.of(
                        routine.kernel().kernel().contract(),
                        routine.binary().instructions(),
                        routine.binding().isEmpty())
                .forEach(
                        (name, spans) -> {
                            boolean isVector = spans.getFirst().register() instanceof VReg;
                            entries.append(
                                    ".byte 3\n.asciz \"%1$s\"\n.4byte .L%2$s - .Lunit\n.4byte .Lof_%1$s\n"
                                            .formatted(name, isVector ? "vector" : "long"));
                            places.append(".Lof_").append(name).append(":\n");
                            for (RegisterNames.Span span : spans) {
                                if (span.register() instanceof VReg == isVector) {
                                    places.append(
                                            ".8byte %d, %d\n.2byte 2\n.byte %d, %d\n"
                                                    .formatted(
                                                            span.start() * Insn.BYTES,
                                                            span.end() * Insn.BYTES,
                                                            REGISTER_BY_NUMBER,
                                                            span.register().number()
                                                                    + (isVector
                                                                            ? FIRST_VECTOR_REGISTER
                                                                            : 0)));
                                }
                            }
                            places.append(".8byte 0, 0\n");
                        });
        text.append(ABBREVIATIONS)
                .append(places)
                .append(
                        """
                        .section .debug_info
                        .Lunit: .4byte .Lend - .Lunit - 4
                        .2byte 4
                        .4byte 0
                        .byte 8
                        .byte 1
                        .asciz "%1$s"
                        .byte 0x0c
                        .4byte 0
                        .8byte %1$s
                        .4byte %2$d
                        .Llong: .byte 4
                        .asciz "long"
                        .byte 5, 8
                        .Lword: .byte 4
                        .asciz "unsigned"
                        .byte 7, 4
                        .Lvector: .byte 5
                        .4byte .Lword - .Lunit
                        .byte 6
                        .2byte %3$d
                        .byte 0, 2
                        .asciz "%1$s"
                        .8byte %1$s
                        .4byte %2$d
                        %4$s.byte 0, 0
                        .Lend:
                        """
                                .formatted(
                                        function,
                                        bytes + Insn.BYTES,
                                        vlenb / Integer.BYTES,
                                        entries));
    }
}
