package org.riscv.intrinsics.tools.machine;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.model.core.SimulatedCore;

import picocli.CommandLine.Option;

import java.nio.file.Files;
import java.nio.file.Path;

/** The {@code --model} option, as a picocli mixin. */
public final class ModelOption {
    /** What stands for llvm-mca. */
    public static final String LLVM = "llvm";

    @Option(
            names = "--model",
            paramLabel = "MODEL",
            description = {
                "llvm, the name of a core such as X60, or a file that describes one.",
                "Default: the description of the CPU's core."
            })
    private @Nullable String name;

    public boolean isGiven() {
        return name != null;
    }

    /** The profile, with the model that was asked for. */
    public Profile applyTo(Profile profile) {
        if (name == null) {
            return profile;
        }
        if (name.equalsIgnoreCase(LLVM)) {
            return profile.withLlvm();
        }
        Path file = Path.of(name);
        boolean isFile = Files.exists(file) || name.matches(".*[./].*");
        return profile.withCore(isFile ? SimulatedCore.read(file) : SimulatedCore.named(name));
    }
}
