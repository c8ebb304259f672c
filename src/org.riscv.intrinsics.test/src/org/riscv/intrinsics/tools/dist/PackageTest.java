package org.riscv.intrinsics.tools.dist;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.Rvi;
import org.riscv.intrinsics.tools.RviProcess;
import org.riscv.intrinsics.tools.build.JarsTest;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.StringJoiner;

/** The archive, unpacked in a folder with a space in its name and started through a link. */
public class PackageTest {
    @ClassRule public static final TemporaryFolder FOLDER = new TemporaryFolder();

    private static final String STALE = "Stale.class";

    private static Path root;
    private static Path link;

    @BeforeClass
    public static void unpack() throws IOException {
        Path archives = FOLDER.newFolder("new archives").toPath();
        String archive =
                RviProcess.java(staleClassPath(), Rvi.class)
                        .with("package", "--out", archives)
                        .capture()
                        .orThrow()
                        .out()
                        .strip();
        Path place = FOLDER.newFolder("my tools").toPath().toRealPath();
        Command.of("tar", "-xzf", archive).in(place).capture().orThrow();
        root = place.resolve("rvi-" + Installation.version());
        link = Files.createSymbolicLink(archives.resolve("rvi"), root.resolve("bin/rvi"));
    }

    /** The product and the tools, each with a class whose source is gone. */
    private static String staleClassPath() throws IOException {
        Path folder = FOLDER.newFolder("stale build").toPath();
        StringJoiner classPath = new StringJoiner(File.pathSeparator);
        for (Path built : List.of(Installation.productJar(), Installation.locationOf(Rvi.class))) {
            Path copy = folder.resolve(built.getFileName());
            Command.of("cp", "-r", built, copy).capture().orThrow();
            if (Files.isDirectory(copy)) {
                Files.createFile(copy.resolve(STALE));
            } else {
                try (FileSystem jar = FileSystems.newFileSystem(copy)) {
                    Files.createFile(jar.getPath(STALE));
                }
            }
            classPath.add(copy.toString());
        }
        return classPath.add(System.getProperty("java.class.path")).toString();
    }

    @Test
    public void itHoldsNothingOfAnEarlierBuild() throws IOException {
        for (String name : List.of("lib/rvi.jar", "lib/rvi-tools.jar")) {
            try (FileSystem jar = FileSystems.newFileSystem(root.resolve(name))) {
                assertFalse(name, Files.exists(jar.getPath(STALE)));
            }
        }
    }

    @Test
    public void itsJarsHoldWhatEachModeLoads() throws IOException {
        JarsTest.assertDivided(root.resolve("lib/rvi.jar"), root.resolve("lib/rvi-graal.jar"));
    }

    @Test
    public void itsVersionIsThatOfTheMavenCoordinates() throws IOException {
        String version = rvi("--version").orThrow().out().strip().replace("rvi ", "");
        String pom = Files.readString(Installation.home().resolve("pom.xml")).replaceAll("\\s", "");
        assertTrue(version, pom.contains("rvi-parent</artifactId><version>" + version + "<"));
        String suite = Files.readString(Installation.home().resolve("mx.intrinsics/suite.py"));
        assertTrue(version, suite.contains("\"Implementation-Version\": \"" + version + "\""));
    }

    @Test
    public void itHoldsTheDocsAndNoTestLibrary() {
        assertTrue(Files.isRegularFile(root.resolve("docs/export.md")));
        assertTrue(Files.isRegularFile(root.resolve("lib/picocli.jar")));
        assertFalse(Files.exists(root.resolve("lib/junit.jar")));
    }

    @Test
    public void theJvmOptionsPointOnlyIntoThePackage() {
        List<String> paths =
                rvi("flags").orThrow().out().lines().filter(line -> line.contains(".jar")).toList();
        assertFalse(paths.isEmpty());
        for (String line : paths) {
            assertFalse(
                    line,
                    line.replaceAll("\\Q" + root + "\\E/lib/[-a-z]+\\.jar", "").contains(".jar"));
        }
    }

    @Test
    public void itRunsCompare() {
        String table =
                rvi("compare", "--mode", "stubs", "--ops", "adler32", "--sizes", "256")
                        .orThrow()
                        .out();
        assertTrue(table, table.replaceAll(" +", " ").contains("adler32 256 adler32-v yes"));
    }

    @Test
    public void aCommandThatNeedsTheSourcesSaysSo() {
        Outcome outcome = rvi("package");
        assertEquals(2, outcome.status());
        assertTrue(outcome.err(), outcome.err().contains("needs a checkout"));
    }

    private static Outcome rvi(Object... arguments) {
        return Command.of(link)
                .with(arguments)
                .in(FOLDER.getRoot().toPath())
                .env("JAVA_HOME", Host.jdk())
                .timeout(Duration.ofMinutes(10))
                .capture();
    }
}
