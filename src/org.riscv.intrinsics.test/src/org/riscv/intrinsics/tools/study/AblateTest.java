package org.riscv.intrinsics.tools.study;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import static java.util.stream.Collectors.joining;

import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.tools.RviProcess;
import org.riscv.intrinsics.tools.UsageTest;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.report.Findings;
import org.riscv.intrinsics.tools.report.data.Configuration;
import org.riscv.intrinsics.tools.report.data.Reach;
import org.riscv.intrinsics.tools.report.data.Run;
import org.riscv.intrinsics.tools.report.data.Study;
import org.riscv.intrinsics.tools.report.data.StudyFile;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Whole studies of a fake workload, on real JVMs. */
public class AblateTest {
    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    private Path folder;
    private Path starts;

    @Before
    public void chooseFiles() {
        folder = temporary.getRoot().toPath().resolve("a user's study");
        starts = temporary.getRoot().toPath().resolve("starts");
    }

    @Test
    public void aStudyFindsWhatIsReachedAndWhatItIsWorth() throws IOException {
        Outcome outcome =
                onHost(
                                "",
                                "--off",
                                "all",
                                "--off",
                                "Adler32,_ghash_processBlocks",
                                "--off",
                                "none",
                                "--runs",
                                3)
                        .capture()
                        .orThrow();
        List<Configuration> configurations = saved().configurations();
        assertEquals(
                List.of("_updateBytesCRC32", "_updateBytesAdler32"),
                configurations.get(1).disabled());
        assertEquals(
                "012312302301",
                saved().runs().stream()
                        .map(
                                run ->
                                        ""
                                                + configurations.stream()
                                                        .map(Configuration::name)
                                                        .toList()
                                                        .indexOf(run.configuration()))
                        .collect(joining()));
        assertTrue(
                outcome.out(),
                outcome.out().matches("(?s).*without all +\\| +(49|50)[.\\d]*% [^\n]* slower.*"));
        assertTrue(
                outcome.out(), outcome.out().matches("(?s).*default again [^\n]* within noise.*"));
        assertContains(
                outcome.err(),
                "_updateBytesAdler32: reached, but not on",
                "_ghash_processBlocks: not reached",
                "run 12 of 12",
                " left");
        assertFalse(outcome.err().contains("_updateBytesCRC32"));
        assertContains(
                outcome.out(),
                "uname -a",
                "lscpu",
                "/proc/cpuinfo",
                "Frequency governor",
                "Runtime Environment");
        assertFalse(outcome.out().contains(Findings.EMULATED));
        assertEquals(outcome.out(), Files.readString(folder.resolve("report.md")));
        assertEquals(
                outcome.out(), RviProcess.rvi("report", folder).env("LC_ALL", "C").capture().out());
    }

    @Test
    public void anIntrinsicThatC2NeverSeesIsStillFound() throws IOException {
        onHost("", "-J-XX:TieredStopAtLevel=1", "--runs", 1).capture().orThrow();
        assertEquals(
                List.of("_updateBytesCRC32 USED", "_updateBytesAdler32 COLD"),
                saved().reach().stream()
                        .filter(Reach::reached)
                        .map(one -> one.intrinsic() + " " + one.state())
                        .toList());
    }

    @Test
    public void failedAndInvalidRunsAreNoScores() throws IOException {
        Outcome outcome = onHost("score crash silent", "--runs", 2).capture();
        assertEquals(outcome.toString(), 1, outcome.status());
        assertEquals(
                List.of(0, 0, 1, 1),
                saved().runs().stream().map(run -> run.scores().size()).toList());
        assertContains(
                outcome.out(), "2 of 4 runs failed", "exit status 3", "invalid: no line matches");
        assertContains(
                Files.readString(folder.resolve(saved().runs().getFirst().log())), "result: 1002");
    }

    @Test
    public void aWorkloadThatCannotRunStartsNoStudy() {
        Outcome outcome = onHost("hang", "--timeout", 1).capture();
        assertEquals(1, outcome.status());
        assertContains(outcome.err(), "no study was started: stopped at the limit of 1 s");
        assertFalse(Files.exists(folder.resolve(StudyFile.NAME)));
    }

    @Test
    public void anInterruptedStudyResumes() throws IOException, InterruptedException {
        String actions = "score score hang";
        Process first = onHost(actions, "--runs", 2).start();
        try {
            while (first.isAlive()
                    && (!Files.exists(starts) || Files.readAllLines(starts).size() < 3)) {
                Thread.sleep(50);
            }
            assertContains(onHost(actions).capture().err(), "another rvi is running");
        } finally {
            first.toHandle().destroy();
            first.waitFor();
        }
        List<Run> before = saved().runs();
        assertEquals(1, before.size());
        assertContains(
                onHost(actions, "-J-Xmx99m").capture().err(), "differs in: JVM and its options");
        assertContains(onHost(actions).capture().orThrow().err(), "1 of 4 runs are done");
        assertEquals(before, saved().runs().subList(0, 1));
        assertEquals(4, saved().runs().size());
        assertEquals(6, Files.readAllLines(starts).size());
    }

    @Test
    public void aFinishedStudyGrowsWithoutRepeatingARun() throws IOException {
        onHost("", "--off", "crc32", "--runs", 2, "--title", "Grown", "--label", "crc32=Tables")
                .capture()
                .orThrow();
        List<Run> before = saved().runs();
        Outcome outcome =
                onHost("", "--off", "none", "--runs", 3, "--note", "With a fan.")
                        .capture()
                        .orThrow();
        assertEquals(before, saved().runs().subList(0, 4));
        assertEquals(9, saved().runs().size());
        assertEquals(1 + 9, Files.readAllLines(starts).size());
        assertContains(
                outcome.out(),
                "# Grown",
                "| Tables ",
                "With a fan.",
                "\"default again\" was added later");
        assertTrue(saved().runs().stream().allMatch(run -> run.conditions().load() >= 0));
    }

    @Test
    public void aFewCallsOfCrc32cOnADirectBufferAreFound() throws IOException {
        Outcome outcome = onHost("crc32c", "--off", "crc32c", "--runs", 1).capture().orThrow();
        assertFalse(outcome.err(), outcome.err().contains("did not use"));
        assertEquals(
                List.of("_updateDirectByteBufferCRC32C USED"),
                saved().reach().stream()
                        .filter(one -> one.reached() && one.intrinsic().endsWith("32C"))
                        .map(one -> one.intrinsic() + " " + one.state())
                        .toList());
    }

    @Test
    public void modesAreComparedOnRiscv64() throws IOException {
        String mode = Matrix.LONG ? "graal" : "stubs";
        Outcome outcome =
                ablate("", "--cpu", "u74", "--modes", "c2," + mode, "--eager", "--runs", 1)
                        .capture()
                        .orThrow();
        Map<String, String> crc = new HashMap<>();
        saved().reach().stream()
                .filter(one -> one.intrinsic().equals("_updateBytesCRC32"))
                .forEach(one -> crc.put(one.configuration(), one.words()));
        assertEquals("reached, but not on in this JVM", crc.get("c2"));
        assertContains(crc.get(mode), "used (kernel crc32");
        assertContains(outcome.out(), "% of c2", "Flags for " + mode);
        assertEquals(!Host.isRiscv64(), outcome.out().contains(Findings.EMULATED));
    }

    @Test
    public void badUsageIsRefusedBeforeAnythingRuns() throws IOException {
        refused("unknown intrinsic 'chacha'; nearest: chacha20", "server", "--off", "chacha");
        refused(
                "this JVM knows no intrinsic _chacha20Blok",
                "server",
                "--off",
                "aes,_chacha20Blok");
        refused("unknown workload 'jhm'", "jhm");
        refused("needs --kit", "specjbb2015");
        refused("needs --score", "java", "--", "Main");
        refused("needs one group", "java", "--score", "\\d+", "--", "Main");
        refused("leave out JMH's -rf", "jmh", "--", "-rf", "csv");
        refused("two or more different modes", "server", "--modes", "c2,c2");
        refused("--modes excludes --off", "server", "--modes", "c2,java", "--off", "aes");
        refused("excludes --cpu", "server", "--cpu", "k1");
        refused("--runs takes 1 to", "server", "--runs", "0");
        assertFalse(Files.exists(folder));
        Files.writeString(Files.createDirectory(folder).resolve("report.md"), "mine");
        refused("holds other files", "server");
    }

    private void refused(String expected, String... arguments) {
        Stream<String> common =
                Stream.of("ablate", "--java", "" + Host.jdk(), "--out", "" + folder);
        UsageTest.refused(
                expected, Stream.concat(common, Stream.of(arguments)).toArray(String[]::new));
    }

    private Command onHost(String actions, Object... options) {
        List<String> noAdler32 =
                List.of("-J-XX:+UnlockDiagnosticVMOptions", "-J-XX:-UseAdler32Intrinsics");
        return ablate(actions, "--java", Host.jdk(), noAdler32, List.of(options));
    }

    private Command ablate(String actions, Object... options) {
        return RviProcess.rvi(
                        "ablate",
                        "java",
                        "--out",
                        folder,
                        "--score",
                        "(\\d+) ops",
                        List.of(options))
                .with("--", "-Xbatch", "-cp", Installation.locationOf(FakeWorkload.class))
                .with(FakeWorkload.class.getName(), starts, List.of(actions.split(" ")));
    }

    private Study saved() throws IOException {
        Path file = folder.resolve(StudyFile.NAME);
        return StudyFile.parse(file, Files.readString(file));
    }

    private static void assertContains(String text, String... parts) {
        for (String part : parts) {
            assertTrue(part + " in " + text, text.contains(part));
        }
    }
}
