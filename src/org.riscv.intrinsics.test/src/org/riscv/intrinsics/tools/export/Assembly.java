package org.riscv.intrinsics.tools.export;

import static org.junit.Assert.assertTrue;

import static java.nio.charset.StandardCharsets.US_ASCII;

import org.riscv.intrinsics.tools.machine.Emulator;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.nio.file.Path;
import java.time.Duration;

/** Assembles text with LLVM, and runs it. */
final class Assembly {
    private static final String EXECUTABLE =
            """
            .option norelax
            .Lfile: .byte 0x7f, 'E', 'L', 'F', 2, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0
                .2byte 2, 243; .4byte 1; .8byte 0x10000 + 120, 64, 0; .4byte 0; .2byte 64, 56, 1, 0, 0, 0
                .4byte 1, 5; .8byte 0, 0x10000, 0x10000, .Lend - .Lfile, .Lend - .Lfile, 4096
                .option norvc
            %s
                .balign 64, 0
            .Lfunction:
            %s
                .text
            .Lend:
            """;

    private Assembly() {}

    /** A whole ELF executable that starts at {@code main}, which may call {@code .Lfunction}. */
    static Path program(String main, String function, Path folder) {
        Path program = bytes(EXECUTABLE.formatted(main, function), folder);
        assertTrue(program.toFile().setExecutable(true));
        return program;
    }

    static Outcome run(Profile profile, Path program) {
        return new Emulator(profile)
                .command(program)
                .in(program.getParent())
                .timeout(Duration.ofMinutes(1))
                .capture();
    }

    /** The assembler is told of RV64GC only, so the file must ask for its own extensions. */
    static Path bytes(String source, Path folder) {
        Path object = folder.resolve("function.o");
        Path bytes = object.resolveSibling("function.bin");
        Command.of(Toolchain.llvm("llvm-mc"), "-triple=riscv64", "-mattr=+m,+a,+f,+d,+c")
                .with("--fatal-warnings", "-filetype=obj", "-o", object)
                .input(source.getBytes(US_ASCII))
                .capture()
                .orThrow();
        Command.of(Toolchain.llvm("llvm-objcopy"), "-O", "binary", "-j", ".text", object, bytes)
                .capture()
                .orThrow();
        return bytes;
    }
}
