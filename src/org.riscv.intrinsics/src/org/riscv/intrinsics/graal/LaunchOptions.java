package org.riscv.intrinsics.graal;

import java.util.ArrayList;
import java.io.File;
import java.util.List;
import java.nio.file.Path;
import java.util.StringJoiner;

/** The JVM options of mode {@code graal}. It loads no class of Graal's or JVMCI's. */
public final class LaunchOptions {
    private LaunchOptions() {}

    public static List<String> of(Path productJar, Path compilerJar, List<Path> graalLibraries) {
        StringJoiner modulePath = new StringJoiner(File.pathSeparator);
        modulePath.add(productJar.toAbsolutePath().toString());
        for (Path library : graalLibraries) {
            modulePath.add(library.toAbsolutePath().toString());
        }
        List<String> options = new ArrayList<>();
        options.add("--upgrade-module-path=" + compilerJar.toAbsolutePath());
        options.add("--module-path=" + modulePath);
        return options;
    }
}
