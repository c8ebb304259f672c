package org.riscv.intrinsics.tools.machine;

import org.jspecify.annotations.Nullable;

import picocli.CommandLine.Option;

/** The {@code --cpu} option, as a picocli mixin. */
public final class CpuOption {
    @Option(
            names = "--cpu",
            paramLabel = "CPU",
            description = {
                "rv64gc, u74, p550, k230, k1, p670, k3, or an ISA string.",
                "Default: k1, or on riscv64 the real CPU."
            })
    private @Nullable String name;

    public Profile profile() {
        return name == null ? Profile.standard() : Profile.parse(name);
    }
}
