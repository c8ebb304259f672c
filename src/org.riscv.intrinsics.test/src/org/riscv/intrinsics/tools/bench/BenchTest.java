package org.riscv.intrinsics.tools.bench;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import static java.util.stream.Collectors.joining;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.tools.RviProcess;
import org.riscv.intrinsics.tools.UsageTest;
import org.riscv.intrinsics.tools.cli.TextFile;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.report.jmh.JmhResults;
import org.riscv.intrinsics.tools.report.jmh.JmhRow;
import org.riscv.intrinsics.tools.report.jmh.Pairing;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Runs the benchmarks briefly. They check their own results; no test here judges a speed. */
public class BenchTest {

    private static final int METHODS = 26;
    private static final List<String> BRIEFLY = List.of("-wi", "0", "-i", "1", "-r", "10ms");
    private static final String HOST = Host.jdk().toString();

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void theJarAloneRunsEveryBenchmark() throws IOException {
        Path jar = Path.of(RviProcess.rvi("bench", "--jar").capture().orThrow().out().strip());
        Path copy = Files.copy(jar, temporary.getRoot().toPath().resolve("copy.jar"));
        List<JmhRow> rows = runAll(Command.of(Host.jdk().resolve("bin/java"), "-jar", copy));
        assertEquals("256 1024 4096 16384", values(rows, "ChaCha20Bench.decrypt", "dataSize"));
        assertEquals(
                "64 256 1024 16384 1048576",
                values(rows, "Poly1305Bench.digestBuffer", "dataSize"));
        assertEquals("ECB CBC CTR GCM", values(rows, "AesBench.encrypt", "mode"));
        assertEquals(
                "CRC32 CRC32C Adler32", values(rows, "ChecksumBench.directBuffer", "algorithm"));
    }

    @Test
    public void benchmarksRunOnRiscv64() throws IOException {
        // An eager start takes long for each intrinsic, and the forked benchmark needs only one.
        String others = "-J" + Matrix.allOffBut("_poly1305_processBlocks").getLast();
        for (Mode mode :
                Matrix.LONG
                        ? List.of(Mode.GRAAL, Mode.STUBS, Mode.C2)
                        : List.of(Mode.GRAAL, Mode.C2)) {
            List<Object> jvm = List.of("--mode", mode, "--eager");
            Command bench = RviProcess.rvi("bench", jvm, "-J-Drvi.log=true", "-f", 1);
            bench.with("-J-Drvi.compile=", "-J-XX:+UnlockDiagnosticVMOptions", others);
            JmhResults results =
                    run(bench.with("Poly1305Bench.updateBytes", "-p", "dataSize=1024"), "json");
            assertEquals(1, results.rows().size());
            assertEquals(!Host.isRiscv64(), results.emulated());
            assertEquals(
                    mode.usesKernels(),
                    TextFile.read(log()).contains("rvi: installed _poly1305_processBlocks"));
            if (Matrix.LONG) {
                // In one JVM, since starting an emulated fork for each would take an hour.
                runAll(RviProcess.rvi("java", jvm, "-jar", BenchJar.path()));
                RviProcess.rvi("bench", "--server", jvm, "--warmup", 1, "--step", 0.2)
                        .capture()
                        .orThrow();
            }
        }
    }

    @Test
    public void aStudyOfJmhReachesItsForks() throws IOException {
        Path folder = temporary.getRoot().toPath().resolve("it's a study");
        Outcome outcome =
                unlocked(
                                RviProcess.rvi(
                                        "ablate", "jmh", "--java", HOST, "--runs", 1, "--out",
                                        folder))
                        .with(
                                "-J-Xbatch",
                                "--",
                                "ChecksumBench.array",
                                "-p",
                                "algorithm=CRC32C",
                                "-p",
                                "dataSize=64")
                        .with("-wi", 0, "-i", 1, "-r", "500ms")
                        .capture()
                        .orThrow();
        assertTrue(outcome.out(), outcome.out().contains("### Disabled (without all)"));
        Path file = folder.resolve("logs/1-without-all/jmh.json");
        assertTrue(
                JmhResults.parse(file, TextFile.read(file))
                        .disabled()
                        .contains("_updateBytesCRC32C"));
    }

    @Test
    public void aBenchmarkThatFailsFailsTheCommand() {
        Outcome outcome =
                unlocked(
                                RviProcess.rvi(
                                        "bench",
                                        "--java",
                                        HOST,
                                        "ChecksumBench.array",
                                        "-p",
                                        "algorithm=MD5",
                                        BRIEFLY))
                        .capture();
        assertEquals(1, outcome.status());
        assertTrue(outcome.out().contains("unknown algorithm MD5"));
    }

    @Test
    public void theServerScoresOnlyRatesThatMetTheLimit() {
        String out = server("--warmup", 0.5, "--step", 0.2, "--limits", "1,5000").orThrow().out();
        assertTrue(out, figure(out, "Score on full handshakes: (\\S+)") > 0);
        double peak = figure(out, "Score on peak throughput: (\\S+)");
        assertTrue(out, figure(out, "under 5000 ms: (\\S+)") > 0.9 * peak);
        double bestOffered =
                Pattern.compile("offered (\\S+) .* p99 (\\S+) ms")
                        .matcher(out)
                        .results()
                        .filter(trial -> Double.parseDouble(trial.group(2)) <= 1)
                        .mapToDouble(trial -> Double.parseDouble(trial.group(1)))
                        .max()
                        .orElse(0);
        assertTrue(out, figure(out, "under 1 ms: (\\S+)") <= bestOffered + 0.1);
    }

    @Test
    public void badUsageIsExplained() {
        assertEquals(2, server("--clients", 0).status());
        Outcome outcome = server("--suites", "TLS_NONE");
        assertEquals(1, outcome.status());
        assertFalse(outcome.out().contains("Score"));
        UsageTest.refused("harness's own JVM", "bench", "--java", HOST, "-f0");
        UsageTest.refused("not with JMH's -jvm", "bench", "--java", HOST, "-jvm", "java");
        UsageTest.refused("no such program or JDK", "bench", "--java", "no such java");
        if (!Host.isRiscv64()) {
            UsageTest.refused("needs a riscv64 JVM", "bench", "--java", HOST, "--mode", "graal");
        }
    }

    private List<JmhRow> runAll(Command jar) throws IOException {
        List<JmhRow> rows = run(jar.with("-f", 0, "-foe", true), "csv").rows();
        assertEquals(METHODS, rows.stream().map(row -> row.metric().name()).distinct().count());
        return rows;
    }

    private JmhResults run(Command jmh, String format) throws IOException {
        Path file = temporary.newFile().toPath();
        Outcome outcome =
                unlocked(jmh).with(BRIEFLY, "-rf", format, "-rff", file).logTo(log()).capture();
        assertTrue(TextFile.read(log()), outcome.succeeded());
        JmhResults results = JmhResults.parse(file, TextFile.read(file));
        assertTrue(results.rows().stream().allMatch(row -> row.summary().mean() > 0));
        Pairing withConsole = Pairing.of(JmhResults.parse(log(), TextFile.read(log())), results);
        assertEquals(withConsole.enabled().keySet(), withConsole.disabled().keySet());
        return results;
    }

    private Path log() {
        return temporary.getRoot().toPath().resolve("log");
    }

    /** JMH allows one harness to a machine, for the sake of timings that these tests ignore. */
    private static Command unlocked(Command command) {
        return command.env("JAVA_TOOL_OPTIONS", "-Djmh.ignoreLock=true");
    }

    private static Outcome server(Object... options) {
        return RviProcess.rvi("bench", "--server", "--java", HOST, List.of(options)).capture();
    }

    private static double figure(String text, String regex) {
        return Double.parseDouble(
                Pattern.compile(regex).matcher(text).results().findFirst().orElseThrow().group(1));
    }

    private static String values(List<JmhRow> rows, String benchmark, String parameter) {
        return rows.stream()
                .filter(row -> row.metric().name().endsWith("." + benchmark))
                .map(row -> row.metric().parameters().get(parameter))
                .distinct()
                .collect(joining(" "));
    }
}
