package org.riscv.intrinsics.tools.dist;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.BeforeClass;
import org.junit.ClassRule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;
import org.riscv.intrinsics.tools.Rvi;
import org.riscv.intrinsics.tools.RviProcess;
import org.riscv.intrinsics.tools.board.LoopbackBoard;
import org.riscv.intrinsics.tools.build.JarsTest;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.report.data.Run;
import org.riscv.intrinsics.tools.report.data.StudyFile;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.Toolchain;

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
@RunWith(LongRun.Runner.class)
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
    @LongRun
    public void itRunsCompare() {
        String table =
                rvi("compare", "--mode", "stubs", "--ops", "adler32", "--sizes", "256")
                        .orThrow()
                        .out();
        assertTrue(table, table.replaceAll(" +", " ").contains("adler32 256 adler32-v yes"));
    }

    @Test
    public void itStudiesAUsersJarOnABoardThroughACutConnection() throws Exception {
        Path work = FOLDER.newFolder("my work").toPath();
        String text = "a b;$(touch x) 'c' `d` \\ *";
        List<Object> words =
                List.of(
                        "ablate",
                        "jmh",
                        "--board",
                        "board",
                        "--jar",
                        usersJar(),
                        "--java",
                        Host.jdk(),
                        "--off",
                        "crc32",
                        "--runs",
                        2,
                        "--title",
                        "T " + text,
                        "--",
                        "-p",
                        "text=" + text.replaceAll("[ ']", "_"),
                        "-wi",
                        0,
                        "-i",
                        1,
                        "-r",
                        "200ms");
        Path saved = work.resolve("rvi-study/study.json");
        try (LoopbackBoard board =
                new LoopbackBoard(FOLDER.newFolder("board").toPath().toRealPath())) {
            cutAfterOneRun(board, board.reach(command(words).in(work)), saved);
            List<Run> before = runs(saved);
            Outcome second = board.reach(command(words).in(work)).capture().orThrow();
            assertFalse(second.err(), second.err().contains(" MB to the board"));
            assertEquals(before, runs(saved).subList(0, before.size()));
            assertEquals(4, runs(saved).size());
            assertEquals(second.out(), Files.readString(saved.resolveSibling("report.md")));
            assertEquals(
                    "T " + text,
                    StudyFile.parse(saved, Files.readString(saved)).captions().title());
            assertTrue(
                    Files.readString(saved.resolveSibling(runs(saved).getLast().log()))
                            .contains("text = a_b;$(touch_x)"));

            List<Object> bench =
                    List.of(
                            "bench",
                            "--board",
                            "board",
                            "--java",
                            Host.jdk(),
                            "ChecksumBench.array",
                            "-p",
                            "algorithm=Adler32",
                            "-p",
                            "dataSize=64",
                            "-f1",
                            "-wi",
                            0,
                            "-i",
                            1,
                            "-r",
                            "50ms",
                            "-rf",
                            "csv");
            board.reach(command(bench).in(work)).capture().orThrow();
            assertTrue(Files.readString(work.resolve("jmh-result.csv")).contains("Adler32"));
        }
    }

    private static void cutAfterOneRun(LoopbackBoard board, Command study, Path saved)
            throws Exception {
        Path log = FOLDER.newFile().toPath();
        Process first = study.logTo(log).start();
        while (first.isAlive() && (!Files.exists(saved) || runs(saved).isEmpty())) {
            Thread.sleep(50);
        }
        assertFalse(Files.readString(log), board.processes().isEmpty());
        LoopbackBoard.cut(first);
        assertEquals(2, first.waitFor());
        assertTrue(Files.readString(log).contains("the same command resumes the study"));
        for (int i = 0; i < 600 && !board.processes().isEmpty(); i++) {
            Thread.sleep(100);
        }
        assertEquals(List.of(), board.processes());
    }

    /** One benchmark, built as users build theirs. */
    private static Path usersJar() throws IOException {
        Path project = FOLDER.newFolder("their project").toPath();
        Files.copy(Installation.home().resolve("bench/pom.xml"), project.resolve("pom.xml"));
        Files.writeString(
                Files.createDirectories(project.resolve("src/main/java/theirs"))
                        .resolve("Sum.java"),
                """
                package theirs;
                import org.openjdk.jmh.annotations.*;
                @State(Scope.Thread)
                public class Sum {
                    @Param("none") public String text = "";
                    @Benchmark public long sum() {
                        var crc = new java.util.zip.CRC32();
                        crc.update(text.getBytes(java.nio.charset.StandardCharsets.UTF_8));
                        return crc.getValue();
                    }
                }
                """);
        Toolchain.maven().with("--quiet", "package").in(project).capture().orThrow();
        return project.resolve("target/benchmarks.jar");
    }

    private static List<Run> runs(Path file) throws IOException {
        return StudyFile.parse(file, Files.readString(file)).runs();
    }

    @Test
    public void aCommandThatNeedsTheSourcesSaysSo() {
        Outcome outcome = rvi("package");
        assertEquals(2, outcome.status());
        assertTrue(outcome.err(), outcome.err().contains("needs a checkout"));
    }

    private static Outcome rvi(Object... arguments) {
        return command(arguments).capture();
    }

    private static Command command(Object... arguments) {
        return Command.of(link)
                .with(arguments)
                .in(FOLDER.getRoot().toPath())
                .env("JAVA_HOME", Host.jdk())
                .timeout(Duration.ofMinutes(10));
    }
}
