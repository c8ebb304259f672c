package org.riscv.intrinsics.tools.dev;

import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** {@code rvi format}. */
@Command(name = "format", description = "Format the project's Java and Python sources.")
public final class FormatCommand implements Callable<Integer> {
    @Parameters(paramLabel = "PATH", description = "Only these files and folders.")
    private List<Path> paths = List.of();

    @Override
    public Integer call() throws IOException {
        Sources sources = Sources.in(paths);
        Linters linters = new Linters(sources.home());
        int failures = 0;
        if (!sources.java().isEmpty()) {
            failures += linters.javaFormatter().with("--replace", sources.java()).passThrough();
        }
        if (!sources.python().isEmpty()) {
            failures += linters.python("ruff").with("format", "-q", sources.python()).passThrough();
        }
        return failures == 0 ? 0 : 1;
    }
}
