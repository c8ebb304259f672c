package org.riscv.intrinsics.tools.lab;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.guest.Compiler;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.model.llvm.Disassembly;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.TempFolder;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * The code that Graal installs for the methods of one name, from the log of a riscv64 JVM.
 *
 * @param program arguments for {@code java}, or none to compile each such method without running it
 */
record MethodListing(
        String method, Profile profile, @Nullable String classPath, List<String> program) {
    String text() throws IOException {
        try (var scratch = TempFolder.create("disasm")) {
            Path log = Files.createFile(scratch.folder().resolve("code"));
            RiscvJvm jvm =
                    RiscvJvm.on(profile, Mode.GRAAL)
                            .options("-Drvi.code.log=" + log, "-Drvi.code.of=" + method)
                            .options("-Djdk.graal.CompilationFailureAction=Print");
            Progress.say("compiling " + method + " on " + profile);
            Outcome outcome = run(jvm);
            String text = format(Files.readAllLines(log));
            if (text.isEmpty()) {
                String why = outcome.succeeded() ? "it never got hot" : outcome.err().strip();
                throw new ToolException("Graal did not compile " + method + ": " + why);
            }
            return text;
        }
    }

    private Outcome run(RiscvJvm jvm) {
        if (!program.isEmpty()) {
            return jvm.options("-Xbatch")
                    .command()
                    .with(classPath == null ? List.of() : List.of("-cp", classPath), program)
                    .capture();
        }
        String path = Installation.locationOf(Compiler.class) + File.pathSeparator;
        return jvm.options(Compiler.EXPORT, "-Drvi.compile=")
                .command()
                .with("-cp", path + Objects.requireNonNullElse(classPath, "."))
                .with(Compiler.class.getName(), method)
                .capture();
    }

    private static String format(List<String> log) {
        StringBuilder text = new StringBuilder();
        Map<Integer, String> notes = new HashMap<>();
        for (String line : log) {
            String[] words = line.split(" ", 3);
            if (words[0].equals("note")) {
                notes.merge(Integer.valueOf(words[1]), "# " + words[2] + "\n", String::concat);
            } else if (words[0].equals("code")) {
                byte[] code = HexFormat.of().parseHex(words[1]);
                text.append("# %s: %d bytes of code\n".formatted(words[2], code.length));
                list(code, notes, text);
                notes.clear();
            }
        }
        return text.toString();
    }

    private static void list(byte[] code, Map<Integer, String> notes, StringBuilder text) {
        IntBuffer buffer = ByteBuffer.wrap(code).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        // Zeros are as illegal as unimp, but would be read as two instructions.
        int unimp = 0xc0001073;
        List<Integer> words =
                IntStream.range(0, buffer.limit())
                        .mapToObj(i -> buffer.get(i) == 0 ? unimp : buffer.get(i))
                        .toList();
        int at = 0;
        for (String instruction : Disassembly.disassemble(words)) {
            text.append(notes.getOrDefault(at, ""));
            text.append("%6d  %s\n".formatted(at, instruction.replace('\t', ' ')));
            at += Insn.BYTES;
        }
        text.append('\n');
    }
}
