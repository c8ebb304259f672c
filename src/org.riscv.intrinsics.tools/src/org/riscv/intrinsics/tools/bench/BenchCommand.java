package org.riscv.intrinsics.tools.bench;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.report.Findings;
import org.riscv.intrinsics.tools.setup.Cache;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;

/** {@code rvi bench}. */
@CommandLine.Command(
        name = "bench",
        description = "Run the JMH benchmarks, or the server workload.")
public final class BenchCommand implements Callable<Integer> {
    @Mixin private final JvmOptions jvmOptions = new JvmOptions();

    @Option(names = "--server", description = "Run the server workload in place of JMH.")
    private boolean server;

    @Option(
            names = "--jar",
            arity = "0..1",
            paramLabel = "FILE",
            description = "Run your own JMH jar. Alone: print the path of this project's.")
    private @Nullable String jar;

    @Parameters(
            paramLabel = "ARGS",
            description = "For JMH or the server. rvi bench -- -h lists JMH's options.")
    private List<String> arguments = List.of();

    @Override
    public Integer call() throws IOException {
        if (server && jar != null && !jar.isEmpty()) {
            throw new ToolException("--server excludes --jar FILE");
        }
        if ("".equals(jar)) {
            System.out.println(BenchJar.path());
            return 0;
        }
        Jvm jvm = jvmOptions.jvm(jvmOptions.mode());
        warnIfEmulated(jvm);
        int status = server ? BenchJar.server(jvm, arguments).passThrough() : runJmh(jvm);
        warnIfEmulated(jvm);
        return status;
    }

    private int runJmh(Jvm jvm) throws IOException {
        Optional<Path> own = Optional.ofNullable(jar).map(Path::of).map(BenchJar::checked);
        // Not in /tmp, where a board may forbid programs.
        Path scripts =
                Files.createTempDirectory(Files.createDirectories(Cache.ofUser().root()), "jmh");
        try {
            return Jmh.command(jvm, own, arguments, scripts).passThrough();
        } finally {
            Folders.delete(scripts);
        }
    }

    private static void warnIfEmulated(Jvm jvm) {
        if (jvm.emulated()) {
            Progress.say(Findings.EMULATED + " See rvi compare for modelled cycles.");
        }
    }
}
