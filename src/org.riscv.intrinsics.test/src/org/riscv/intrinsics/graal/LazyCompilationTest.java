package org.riscv.intrinsics.graal;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.api.graal.Warming;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Mode graal without {@code --eager}, with the user's switches, and where it can't work. */
public class LazyCompilationTest {
    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void withNoClassSelectedGraalStartsOnlyForAKernelAndObeysItsOptions() throws Exception {
        Path dumps = temporary.getRoot().toPath().resolve("dumps");
        Outcome outcome =
                RiscvJvm.on("k1", Mode.GRAAL)
                        .options(
                                "-Drvi.log=true",
                                "-Drvi.cpu=RV64GC_ZBA",
                                "-Drvi.compile=",
                                "-Xlog:class+load",
                                "-XX:+PrintCompilation")
                        .options(
                                "-XX:+UnlockDiagnosticVMOptions",
                                "-XX:DisableIntrinsic=_updateCRC32")
                        .options(
                                "-Djdk.graal.Dump=:2",
                                "-Djdk.graal.PrintGraph=File",
                                "-Djdk.graal.DumpPath=" + dumps)
                        .run(Warming.class, "crc32");
        assertTrue(outcome.toString(), outcome.succeeded());
        assertEquals(
                List.of(
                        "rvi: installed _updateBytesCRC32 crc32-scalar",
                        "rvi: installed _updateByteBufferCRC32 crc32-scalar",
                        "rvi: declined _updateCRC32 switched off by -XX:DisableIntrinsic"),
                outcome.err().lines().filter(line -> line.startsWith("rvi:")).limit(3).toList());

        String[] phases = outcome.out().split("warm true");
        for (String phase : phases) {
            assertTrue(phase.contains(Warming.sum()));
        }
        assertTrue(phases[0].contains("COMPILE SKIPPED: rvi leaves it to C1"));
        assertFalse(phases[0].contains("] jdk.graal."));
        assertTrue(phases[1].contains("] jdk.graal."));
        assertTrue(
                phases[1]
                        .lines()
                        .anyMatch(line -> line.matches(".* 4 +java.util.zip.CRC32::update .*")));
        try (Stream<Path> files = Files.walk(dumps)) {
            Path graph =
                    files.filter(file -> file.toString().matches(".*CRC32.update.byte.*bgv"))
                            .findAny()
                            .orElseThrow();
            assertTrue(Files.readString(graph, StandardCharsets.ISO_8859_1).contains("KernelNode"));
        }
    }

    @Test
    public void anotherCollectorGetsOneLineAndKeepsC2() throws Exception {
        Path compilations = temporary.getRoot().toPath().resolve("compilations");
        Outcome outcome =
                RiscvJvm.on("k1", Mode.GRAAL)
                        .eager()
                        .options("-XX:+UseZGC", "-Xmx64m", "-Xbatch")
                        .options("-Xlog:jit+compilation=debug:file=" + compilations)
                        .run(Warming.class);
        assertDeclined("mode graal needs the G1, Parallel or Serial collector", outcome);
        String log = Files.readString(compilations);
        assertTrue(log.contains(" 4       java.lang.") && !log.contains("SKIPPED"));
    }

    @Test
    public void aJvmThatNeverReachesTheTopTierGetsOneLine() throws Exception {
        for (String option :
                List.of(
                        "-XX:TieredStopAtLevel=1",
                        "-XX:CompilationMode=quick-only",
                        "-XX:-UseCompiler",
                        "-XX:-UseJVMCICompiler")) {
            assertDeclined(
                    "with " + option + ", HotSpot asks Graal to compile nothing",
                    RiscvJvm.on("rv64gc", Mode.GRAAL).options(option).run(Warming.class));
        }
    }

    @Test
    public void missingJarsGetOneLine() throws Exception {
        Outcome outcome =
                RiscvJvm.on("rv64gc", Mode.GRAAL)
                        .eager()
                        .options("-Drvi.graal.path=gone.jar")
                        .run(Warming.class);
        assertDeclined("-Drvi.graal.path names 'gone.jar', which is not a file", outcome);
    }

    @Test
    public void withoutItsSecondJarItPrintsOneLine() throws Exception {
        Path alone = temporary.getRoot().toPath().resolve("rvi.jar");
        Files.copy(Installation.productJar(), alone);
        assertDeclined(
                alone.resolveSibling("rvi-graal.jar") + " is missing",
                RiscvJvm.on("rv64gc", Mode.GRAAL)
                        .eager()
                        .options("--module-path=" + alone)
                        .run(Warming.class));
    }

    @Test
    public void anotherArchitectureGetsOneLine() throws Exception {
        Outcome outcome =
                Command.of(
                                Host.jdk().resolve("bin/java"),
                                Mode.GRAAL.options(Profile.parse("k1"), Jdk.USUAL),
                                "-Dos.arch=sparc")
                        .with(
                                "-Drvi.eager=true",
                                "-cp",
                                Installation.locationOf(Warming.class),
                                Warming.class.getName())
                        .capture();
        assertDeclined("the architecture is sparc, not riscv64", outcome);
    }

    private static void assertDeclined(String why, Outcome outcome) throws Exception {
        assertEquals(
                "rvi: declined all intrinsics: " + why + "; the program runs without Graal\n",
                outcome.err());
        assertEquals(Warming.sum() + "\nwarm true\n", outcome.out());
    }
}
