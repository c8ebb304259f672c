package org.riscv.intrinsics.tools.dev;

import org.riscv.intrinsics.tools.setup.Cache;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.io.IOException;
import java.nio.file.Path;

/** The formatter of Java sources: google-java-format, in AOSP style. */
final class Formatter {
    private static final String ARTIFACT = "com.google.googlejavaformat:google-java-format";

    private Formatter() {}

    /** The command, still without its action and its files. */
    static Command command(Checkout checkout) throws IOException {
        String version = checkout.version("formatter");
        Cache.Recipe download =
                folder ->
                        Toolchain.maven()
                                .with("--non-recursive", "dependency:copy", "-Dmdep.stripVersion")
                                .with("-Dartifact=" + ARTIFACT + ":" + version + ":jar:all-deps")
                                .with("-DoutputDirectory=" + folder)
                                .in(checkout.home())
                                .capture()
                                .orThrow();
        Path jar =
                Cache.ofUser()
                        .entry("formatter-" + version, "the formatter", download)
                        .resolve("google-java-format-all-deps.jar");
        return Command.of(Host.jdk().resolve("bin/java"), "-XX:TieredStopAtLevel=1")
                .with("-jar", jar, "--aosp");
    }
}
