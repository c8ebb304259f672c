package org.riscv.intrinsics.tools.machine;

import picocli.CommandLine.Option;

/** The {@code --mode} and {@code --eager} options, as a picocli mixin. */
public final class ModeOptions {
    @Option(
            names = "--mode",
            paramLabel = "MODE",
            description = "graal (default), stubs, c2, c2-best or java.")
    private String mode = Mode.GRAAL.toString();

    @Option(names = "--eager", description = "Put every intrinsic in place before main starts.")
    private boolean eager;

    public Mode mode() {
        return Mode.parse(mode);
    }

    /** Makes the JVM eager if that was asked for. */
    public RiscvJvm apply(RiscvJvm jvm) {
        return eager ? jvm.eager() : jvm;
    }
}
