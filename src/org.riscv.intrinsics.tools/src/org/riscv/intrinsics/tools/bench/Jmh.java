package org.riscv.intrinsics.tools.bench;

import org.apache.commons.lang3.ObjectUtils;
import org.riscv.intrinsics.tools.report.jmh.JmhResults;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Starts JMH's harness on the host, so that only its forks run on the JVM that is measured. */
public final class Jmh {
    /** Given here too, since a user's -jvmArgsPrepend replaces that of the benchmarks. */
    private static final String OPEN = "--add-opens=java.base/com.sun.crypto.provider=ALL-UNNAMED";

    private Jmh() {}

    /**
     * The harness, with JMH's options. A benchmark that fails ends it with status 1, unless they
     * say otherwise.
     *
     * @param jar the user's benchmarks, in place of this project's
     * @param folder where a script is put that stands for the JVM's {@code java}
     */
    public static Command command(Jvm jvm, Optional<Path> jar, List<String> options, Path folder)
            throws IOException {
        if (has(options, "-jvm")) {
            throw new ToolException("choose the JVM with --java or --jdk, not with JMH's -jvm");
        }
        if (value(options, "-f").filter(forks -> forks.matches("0+")).isPresent()) {
            throw new ToolException("-f 0 would measure the harness's own JVM; use -f 1 or more");
        }
        // A fork inherits the harness's options. These tell JMH's result files what the script
        // adds.
        List<String> recorded = new ArrayList<>(jvm.flags());
        recorded.removeIf(flag -> !flag.startsWith("-XX:DisableIntrinsic="));
        return Command.of(Host.jdk().resolve("bin/java"))
                .with(recorded.isEmpty() ? List.of() : "-XX:+UnlockDiagnosticVMOptions", recorded)
                .with("-cp", jar.isPresent() ? jar.get() : BenchJar.path(), "org.openjdk.jmh.Main")
                .with("-jvm", script(jar.isPresent() ? jvm : jvm.with(List.of(OPEN)), folder))
                .with(has(options, "-foe") ? List.of() : List.of("-foe", "true"), options)
                .with(
                        jar.isEmpty() && lacksPostQuantum(jvm)
                                ? List.of("-e", "PostQuantumBench")
                                : List.of());
    }

    private static boolean lacksPostQuantum(Jvm jvm) {
        return !jvm.emulated() && jvm.property("java.specification.version").matches("1\\d|2[0-3]");
    }

    /** Whether an option is given, as {@code -f 1}, {@code -f=1} or {@code -f1}. */
    public static boolean has(List<String> options, String name) {
        return value(options, name).isPresent();
    }

    public static Optional<String> value(List<String> options, String name) {
        Pattern attached = Pattern.compile("-?" + name + "(?:=(.*)|(\\d+))?");
        for (int i = 0; i < options.size(); i++) {
            Matcher match = attached.matcher(options.get(i));
            if (match.matches()) {
                String next = i + 1 < options.size() ? options.get(i + 1) : "";
                return Optional.of(ObjectUtils.firstNonNull(match.group(1), match.group(2), next));
            }
        }
        return Optional.empty();
    }

    /** JMH records the script's path, by which a report knows an emulator's times. */
    private static Path script(Jvm jvm, Path folder) throws IOException {
        String name = (jvm.emulated() ? JmhResults.EMULATED_FOLDER : "rvi-") + jvm.mode();
        Path script = Files.createDirectories(folder.resolve(name)).resolve("java");
        // JMH also starts it to ask for its version and features, which need no slow eager start.
        String text =
                """
                #!/bin/sh
                case "$*" in *org.openjdk.jmh.runner.ForkedMain*) exec %s "$@" ;; esac
                exec %s "$@"
                """
                        .formatted(jvm.command().forShell(), jvm.bare().forShell());
        Files.writeString(script, text);
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rwxr-xr-x"));
        return script.toAbsolutePath();
    }
}
