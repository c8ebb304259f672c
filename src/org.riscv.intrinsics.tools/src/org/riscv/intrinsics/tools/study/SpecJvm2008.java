package org.riscv.intrinsics.tools.study;

import static java.util.Objects.requireNonNull;

import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.setup.Command;

import java.nio.file.Path;
import java.util.List;

/** The user's SPECjvm2008 kit. */
record SpecJvm2008(Path jar, List<String> options) implements ScoredWorkload {
    static final String JAR = "SPECjvm2008.jar";

    /**
     * The kit's opening check needs the javac of JDK 7, so it is skipped, as are its checksums and
     * its own report. Each benchmark still validates its output.
     */
    private static final List<String> MODERN_JDK = List.of("-ict", "-ikv", "-crf", "false");

    @Override
    public Command command(Jvm jvm, Path folder) {
        return jvm.command()
                .with("-jar", jar, MODERN_JDK, options.isEmpty() ? "crypto.aes" : options)
                .in(requireNonNull(jar.getParent()));
    }
}
