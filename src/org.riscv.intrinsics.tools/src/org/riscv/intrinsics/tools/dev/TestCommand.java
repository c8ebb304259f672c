package org.riscv.intrinsics.tools.dev;

import org.riscv.intrinsics.tools.build.Build;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.cli.Names;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.Toolchain;

import picocli.CommandLine;
import picocli.CommandLine.Option;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;

/** {@code rvi test}. */
@CommandLine.Command(name = "test", description = "Run all tests and linters.")
public final class TestCommand implements Callable<Integer> {
    @Option(
            names = "--only",
            split = ",",
            paramLabel = "PATTERN",
            description = "Run just the test classes whose full name contains this; no linters.")
    List<String> only = List.of();

    @Option(names = "--long", description = "Also run the longer matrices of CPUs and collectors.")
    boolean thorough;

    @Override
    public Integer call() throws IOException {
        return only.isEmpty() ? runAll() : runSome();
    }

    private int runAll() throws IOException {
        int lint = new LintCommand().call();
        Path home = Installation.home();
        Path reports = home.resolve("src/org.riscv.intrinsics.test/target/surefire-reports");
        Folders.delete(reports);
        int maven =
                Toolchain.maven().with("verify", "-Drvi.long=" + thorough).in(home).passThrough();
        if (lint != 0) {
            Progress.say("the linters failed: see the start of this output, or run ./rvi lint");
        }
        TestCounts counts = TestCounts.read(reports);
        System.out.println(counts);
        return lint == 0 && maven == 0 && counts.passed() > 0 ? 0 : 1;
    }

    private int runSome() throws IOException {
        Build build = new Build(Installation.home());
        Path classes = build.compileTests();
        List<String> all =
                Folders.files(classes).stream()
                        .map(file -> classes.relativize(file).toString())
                        .filter(name -> name.endsWith("Test.class") && !name.contains("$"))
                        .map(name -> name.replace(".class", "").replace('/', '.'))
                        .toList();
        List<String> chosen = only.stream().flatMap(p -> matching(p, all).stream()).toList();
        String classPath = classes + File.pathSeparator + System.getProperty("java.class.path");
        return Command.of(Host.jdk().resolve("bin/java"), "-ea", build.moduleOptions())
                .with("--enable-native-access=ALL-UNNAMED", "-Drvi.home=" + Installation.home())
                .with("-Drvi.long=" + thorough)
                .with("-cp", classPath, "org.junit.runner.JUnitCore")
                .with(chosen.stream().distinct().toList())
                .passThrough();
    }

    private static List<String> matching(String pattern, List<String> all) {
        String wanted = pattern.toLowerCase(Locale.ROOT);
        List<String> found = new ArrayList<>(all);
        found.removeIf(name -> !name.toLowerCase(Locale.ROOT).contains(wanted));
        if (found.isEmpty()) {
            List<String> names = all.stream().map(name -> name.replaceAll(".*\\.", "")).toList();
            throw Names.unknown("test class", pattern, names);
        }
        return found;
    }
}
