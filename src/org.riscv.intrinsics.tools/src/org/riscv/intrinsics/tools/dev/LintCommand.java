package org.riscv.intrinsics.tools.dev;

import org.apache.commons.io.function.IOSupplier;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.Progress;

import picocli.CommandLine;
import picocli.CommandLine.Parameters;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** {@code rvi lint}. Every check runs, so that one pass shows all that is wrong. */
@CommandLine.Command(name = "lint", description = "Run the format checks, linters and type checks.")
public final class LintCommand implements Callable<Integer> {
    @Parameters(paramLabel = "PATH", description = "Only these files and folders; much quicker.")
    private List<Path> paths = List.of();

    private final List<String> failed = new ArrayList<>();

    @Override
    public Integer call() throws IOException {
        Sources sources = Sources.in(paths);
        Linters linters = new Linters(sources.home());
        check(
                "Java format (./rvi format mends it)",
                () -> linters.javaFormatter().with("--dry-run", "--set-exit-if-changed"),
                sources.java());
        check("Checkstyle", linters::checkstyle, sources.java());
        check("Error Prone and NullAway", linters::errorProne, sources.mainJava());
        check("shellcheck", linters::shellcheck, sources.shell());
        List<Path> python = sources.python();
        check("Python format", () -> linters.python("ruff").with("format", "--check"), python);
        check("ruff", () -> linters.python("ruff").with("check"), python);
        check("mypy", () -> linters.python("mypy"), python);
        Progress.say(failed.isEmpty() ? "lint passed" : "failed: " + String.join(", ", failed));
        return failed.isEmpty() ? 0 : 1;
    }

    /** Setting the tool up is put off until there are files for it. */
    private void check(String name, IOSupplier<Command> tool, List<Path> files) throws IOException {
        if (files.isEmpty()) {
            return;
        }
        Progress.say("checking: " + name);
        Outcome outcome = tool.get().with(files).capture();
        if (!outcome.succeeded()) {
            System.out.print(outcome.out() + outcome.err());
            failed.add(name);
        }
    }
}
