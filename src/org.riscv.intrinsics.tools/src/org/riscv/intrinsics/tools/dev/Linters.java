package org.riscv.intrinsics.tools.dev;

import static java.util.stream.Collectors.joining;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.tools.bench.BenchJar;
import org.riscv.intrinsics.tools.build.Build;
import org.riscv.intrinsics.tools.setup.Apt;
import org.riscv.intrinsics.tools.setup.Cache;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/** The formatters, linters and type checkers, as commands that still lack their files. */
record Linters(Path home) {
    /** The formatter and Error Prone work on javac's own trees. */
    private static final List<String> OPEN_JAVAC =
            Stream.of("api code comp file main model parser processing tree util".split(" "))
                    .map(name -> "jdk.compiler/com.sun.tools.javac." + name)
                    .map(name -> "--add-opens=" + name + "=ALL-UNNAMED")
                    .toList();

    Command javaFormatter() throws IOException {
        return java().with("-cp", classPath("google-java-format"))
                .with("com.google.googlejavaformat.java.Main", "--aosp");
    }

    Command checkstyle() throws IOException {
        return java().with("-cp", classPath("checkstyle"), "com.puppycrawl.tools.checkstyle.Main")
                .with("-c", config("checkstyle.xml"));
    }

    /** Runs javac with Error Prone and NullAway, against the classes of the quick build. */
    Command errorProne() throws IOException {
        String plugin =
                Files.readAllLines(config("error-prone.txt")).stream()
                        .filter(line -> line.startsWith("-"))
                        .collect(joining(" ", "-Xplugin:ErrorProne ", ""));
        String own = System.getProperty("java.class.path");
        return java().with("com.sun.tools.javac.Main", new Build(home).moduleOptions())
                .with("-source", Jdk.OLDEST)
                .with("-XDcompilePolicy=simple", "--should-stop=ifError=FLOW", "-proc:none")
                .with("-XDaddTypeAnnotationsToSymbol=true", "-Xmaxerrs", 500, "-Xmaxwarns", 500)
                .with(
                        "-Werror",
                        "-Xlint:all,-classfile,-options,-try,-path,-restricted,-serial,-this-escape")
                .with("-processorpath", classPath("error-prone"), plugin)
                .with("-cp", own + File.pathSeparator + BenchJar.path())
                .with("-d", home.resolve("target/lint"));
    }

    Command shellcheck() {
        return Command.of(Apt.program("shellcheck", "shellcheck"), "--external-sources").in(home);
    }

    /** Runs {@code ruff} or {@code mypy}. */
    Command python(String module) throws IOException {
        Path requirements = config("requirements.txt");
        Path python = Apt.program("python3", "python3");
        Cache.Filler install =
                folder ->
                        Command.of(Apt.program("pip3", "python3-pip"), "install", "--quiet")
                                .with("--target", folder, "--requirement", requirements)
                                .capture()
                                .orThrow();
        Path packages = cached("python-linters", requirements, install);
        return Command.of(python, "-m", module).env("PYTHONPATH", packages).in(home);
    }

    private Command java() {
        return Command.of(Host.jdk().resolve("bin/java"), OPEN_JAVAC)
                .with("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1");
    }

    private String classPath(String tool) throws IOException {
        Path pom = config("pom.xml");
        Cache.Filler download =
                folder ->
                        Toolchain.maven()
                                .with("--file", pom, "-P" + tool, "dependency:copy-dependencies")
                                .with("-DexcludeGroupIds=org.graalvm")
                                .with("-DoutputDirectory=" + folder)
                                .capture()
                                .orThrow();
        return StringUtils.join(Folders.files(cached(tool, pom, download)), File.pathSeparator);
    }

    /** A cache entry that is made anew when the file that names its versions changes. */
    private static Path cached(String tool, Path versions, Cache.Filler filler) throws IOException {
        String name = tool + "-" + UUID.nameUUIDFromBytes(Files.readAllBytes(versions));
        return Cache.ofUser().entry(name, tool, filler);
    }

    private Path config(String name) {
        return home.resolve("config").resolve(name);
    }
}
