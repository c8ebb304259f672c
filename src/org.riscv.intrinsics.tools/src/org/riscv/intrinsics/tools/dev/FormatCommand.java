package org.riscv.intrinsics.tools.dev;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;

/** {@code rvi format}. */
@Command(name = "format", description = "Format the Java files that differ from upstream.")
public final class FormatCommand implements Callable<Integer> {
    @Option(names = "--all", description = "Format every Java file.")
    boolean all;

    @Override
    public Integer call() throws IOException {
        Checkout checkout = Checkout.current();
        List<Path> files = all ? checkout.javaFiles() : checkout.changedJavaFiles();
        return files.isEmpty()
                ? 0
                : Formatter.command(checkout).with("--replace", files).passThrough();
    }
}
