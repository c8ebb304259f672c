package org.riscv.intrinsics.tools.study;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import static java.util.stream.Collectors.joining;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.bench.Jvm;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.setup.Host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** How each workload's output becomes scores, and what else a study reads from the machine. */
public class WorkloadTest {
    private static final ScoredWorkload JVM2008 = new SpecJvm2008(Path.of("/kit/a.jar"), List.of());
    private static final ScoredWorkload JBB2015 = new SpecJbb2015(Path.of("/kit/a.jar"), List.of());
    private static final String JBB_RESULT =
            "RUN RESULT: hbIR (max attempted) = 1300, hbIR (settled) = 1200, max-jOPS = 1111,"
                    + " critical-jOPS = 268";

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void specJvm2008() throws Exception {
        assertEquals(
                "crypto.aes 18.71 ops/m, compress 3.5 ops/m",
                scores(
                        JVM2008,
                        "Warmup (5s) result: 9 ops/m\n"
                                + "Score on crypto.aes: 18.71 ops/m\r\n"
                                + "Score on compress: 3,50 ops/m"));
        invalid(
                "**NOT VALID**",
                JVM2008,
                "Score on compress: 3 ops/m\nScore on crypto.aes:  **NOT VALID**");
        invalid("no score", JVM2008, "Error");
    }

    @Test
    public void specJbb2015() throws Exception {
        assertEquals("max-jOPS 1111.0 jOPS, critical-jOPS 268.0 jOPS", scores(JBB2015, JBB_RESULT));
        invalid("critical-jOPS is 'N/A'", JBB2015, JBB_RESULT.replace("268", "N/A"));
        invalid("INVALID", JBB2015, "Run is INVALID\n" + JBB_RESULT);
        invalid("no RUN RESULT", JBB2015, "");
    }

    @Test
    public void aPatternFindsOneScoreOrSeveral() throws Exception {
        ScoredWorkload took = java("took (\\S+)");
        assertEquals("score 2.5 s", scores(took, "took 9\ntook 2,5"));
        assertEquals("score 1234567.5 s", scores(took, "took 1,234,567.5"));
        invalid("thousands or decimals", took, "took 1,234");
        invalid("'NaN'", took, "took NaN");
        invalid("'-1'", took, "took -1");
        assertEquals(
                "read 1.0 s, write 2.0 s",
                scores(java("r=(?<read>\\d)|w=(?<write>\\d)"), "w=2\nr=1"));
    }

    @Test
    public void theShortNamesCoverEachIntrinsicOnce() {
        List<String> covered =
                Stream.of(
                                ("aes ecb cbc ctr gcm ghash crc32 crc32c adler32 chacha20 poly1305"
                                     + " md5 sha1 sha256 sha512 sha3 bigint curves mlkem mldsa"
                                     + " base64")
                                        .split(" "))
                        .flatMap(name -> Group.parse(name).named().stream())
                        .sorted()
                        .toList();
        assertEquals(Group.ours().stream().sorted().toList(), covered);
    }

    @Test
    public void aJvmThatAcceptsAnyNameIsCheckedAgainstItsLibrary() throws IOException {
        String lenient = "echo ' java.home = %s' >&2".formatted(Host.jdk());
        Jvm old = new Jvm(List.of("sh", "-c", lenient), List.of(), Mode.C2, false);
        assertEquals(
                Set.of("_updateCRC32"),
                KnownNames.among(List.of("_updateCRC32", "_updateCRC"), old));
    }

    @Test
    public void theGovernorIsReadForEachPolicy() throws IOException {
        Path policy = temporary.newFolder("policy4").toPath();
        Files.writeString(policy.resolve("scaling_governor"), "ondemand\n");
        Files.writeString(policy.resolve("scaling_min_freq"), "408000\n");
        Files.writeString(policy.resolve("scaling_max_freq"), "2400000\n");
        Files.writeString(policy.resolve("scaling_cur_freq"), "600000\n");
        assertEquals(
                "policy4: ondemand, 408000 to 2400000 kHz, now 600000",
                Stand.governors(policy.getParent()));
    }

    private static ScoredWorkload java(String regex) {
        return new JavaWorkload(List.of(), JavaWorkload.pattern(regex), "s", false);
    }

    private String scores(ScoredWorkload workload, String output)
            throws IOException, InvalidRunException {
        Path folder = temporary.newFolder().toPath();
        Files.writeString(folder.resolve(RunLog.NAME), output);
        return workload.scores(folder).stream()
                .map(score -> score.metric() + " " + score.value() + " " + score.metric().unit())
                .collect(joining(", "));
    }

    private void invalid(String expected, ScoredWorkload workload, String output) {
        String message =
                assertThrows(InvalidRunException.class, () -> scores(workload, output))
                        .getMessage();
        assertTrue(message, message.contains(expected));
    }
}
