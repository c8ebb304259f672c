package org.riscv.intrinsics.tools.port;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Cache;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.RiscvJdk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The tree's own jtreg tests of some intrinsics. */
final class TreeTests {
    private static final String ROOT = "test/hotspot/jtreg";
    private static final List<String> FOLDERS = List.of("compiler/intrinsics", "compiler/codegen");

    /** Under QEMU a test takes tens of times as long. */
    private static final int TIMEOUT_FACTOR = 30;

    private TreeTests() {}

    /** Those whose path has the name of an intrinsic's group, as {@code TestCRC32C} has. */
    static List<Path> of(Path tree, List<Intrinsic> intrinsics) throws IOException {
        List<String> groups = intrinsics.stream().map(Intrinsic::group).distinct().toList();
        List<Path> tests = new ArrayList<>();
        for (String name : FOLDERS) {
            Path folder = tree.resolve(ROOT).resolve(name);
            for (Path file : Files.isDirectory(folder) ? Folders.files(folder) : List.<Path>of()) {
                String path = tree.relativize(file).toString().toLowerCase(Locale.ROOT);
                // Those under cli only check which flags a stock JVM refuses.
                if (path.endsWith(".java")
                        && !path.contains("/cli/")
                        && groups.stream().anyMatch(path::contains)
                        && Files.readString(file, ISO_8859_1).contains("@test")) {
                    tests.add(file.toAbsolutePath());
                }
            }
        }
        return tests;
    }

    /** Whether all pass. Their results go to the folder. */
    static boolean run(List<Path> tests, RiscvJvm jvm, RiscvJdk jdk, Path folder)
            throws IOException {
        Path launchers = folder.resolve("jdk");
        Files.createDirectories(launchers.resolve("bin"));
        for (String name : List.of("release", "lib", "modules", "conf")) {
            Files.deleteIfExists(launchers.resolve(name));
            Files.createSymbolicLink(launchers.resolve(name), jdk.home().resolve(name));
        }
        script(launchers.resolve("bin/java"), jvm.command());
        Command jtreg =
                Command.of(
                                Host.jdk().resolve("bin/java"),
                                "-jar",
                                jtreg(),
                                "-othervm",
                                "-verbose:summary")
                        .with(
                                "-testjdk:" + launchers,
                                "-compilejdk:" + Host.jdk(),
                                "-timeoutFactor:" + TIMEOUT_FACTOR)
                        .with("-concurrency:" + Runtime.getRuntime().availableProcessors())
                        .with(
                                "-workDir:" + folder.resolve("work"),
                                "-reportDir:" + folder.resolve("report"),
                                tests);
        return jtreg.passThrough() == 0;
    }

    /** jtreg starts the JVM by its path, which only QEMU can run. */
    private static void script(Path file, Command java) throws IOException {
        Files.writeString(file, "#!/bin/sh\nexec " + java.forShell() + " \"$@\"\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private static Path jtreg() {
        return Cache.ofUser()
                .entry("jtreg-8", "jtreg", Debian.STABLE::unpackJtreg)
                .resolve("usr/share/jtreg/lib/jtreg.jar");
    }
}
