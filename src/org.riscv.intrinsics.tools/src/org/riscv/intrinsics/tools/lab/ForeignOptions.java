package org.riscv.intrinsics.tools.lab;

import org.riscv.intrinsics.tools.lab.foreign.ForeignCode;
import org.riscv.intrinsics.tools.lab.foreign.Tracing;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine.Option;

import java.io.IOException;
import java.util.List;

/** The options that name other people's code, as a picocli mixin. */
final class ForeignOptions {
    @Option(
            names = "--code",
            paramLabel = "FILE",
            description =
                    "Other people's code: a source, a library, or hotspot for the JDK's stubs. It"
                            + " may be repeated.")
    List<String> parts = List.of();

    @Option(
            names = "--call",
            paramLabel = "CALLS",
            description = "How to call that code, such as 'sum(0, in, size)'.")
    String calls = "";

    @Option(
            names = "--debian",
            paramLabel = "RELEASE",
            description = "Whose libraries and JDK: stable, which is the default, or testing.")
    Debian debian = Debian.STABLE;

    boolean isGiven() {
        if (parts.isEmpty() != calls.isEmpty()) {
            throw new ToolException("--code and --call go together");
        }
        return !parts.isEmpty();
    }

    /** The function of the last call. */
    String name() {
        return Tracing.parse(calls).getLast().function();
    }

    ForeignCode open(Profile profile) throws IOException {
        return ForeignCode.of(parts, profile, debian);
    }

    /** The same options, for a shell. */
    String words() {
        Command words = Command.of();
        parts.forEach(part -> words.with("--code", part));
        return words.with(
                        "--call",
                        calls,
                        debian == Debian.STABLE ? List.of() : List.of("--debian", debian))
                .forShell();
    }
}
