package org.riscv.intrinsics.tools.report.jmh;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.cli.TextFile;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.stats.Summary;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Every format of JMH's, as JMH and then people's tools write it, gives the same rows. */
public class JmhResultsTest {
    private static final String CONSOLE =
            """
            Benchmark             (size)    (title)  Mode  Cnt     Score    Error   Units
            Sum.array                 64  two words thrpt    4  1234.567 ± 12.345   ops/s
            Sum.array:gc.count        64  two words thrpt    4     3.000           counts
            Sum.direct               N/A             avgt          0.250            us/op
            """;
    private static final String CSV =
            """
            "Benchmark","Mode","Threads","Samples","Score","Score Error (99.9%)","Unit","Param: size","Param: title"
            "Sum.array","thrpt",1,4,1234.567000,12.345000,"ops/s",64,"two words"
            "Sum.array:gc.count","thrpt",1,4,3.000000,NaN,"counts",64,"two words"
            "Sum.direct","avgt",1,1,0.250000,NaN,"us/op",,
            """;
    private static final String JSON =
            """
            [
              {"benchmark": "Sum.array", "mode": "thrpt", "jvm": "/x/rvi-emulated-c2/java",
               "jvmArgs": ["-XX:DisableIntrinsic=_a,_b"], "jdkVersion": "25", "vmName": "VM",
               "params": {"size": "64", "title": "two words"},
               "primaryMetric": {"score": 1234.567, "scoreError": 12.345, "scoreUnit": "ops/s",
                                 "rawData": [[1, 2], [3, 4]]}},
              {"benchmark": "Sum.direct", "mode": "avgt",
               "primaryMetric": {"score": 0.25, "scoreError": "NaN", "scoreUnit": "us/op",
                                 "rawDataHistogram": [[[[0.25, 1]]]]}}
            ]
            """;
    private static final String DECIMAL = "(\\d+)\\.(\\d{3,})";
    private static final List<JmhRow> ROWS =
            List.of(
                    new JmhRow(
                            new Metric(
                                    "Sum.array",
                                    Map.of("size", "64", "title", "two words"),
                                    "thrpt",
                                    "ops/s",
                                    true),
                            new Summary(1234.567, 12.345, 4),
                            0),
                    new JmhRow(
                            new Metric("Sum.direct", Map.of(), "avgt", "us/op", false),
                            new Summary(0.25, Double.NaN, 1),
                            0));

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void everyFormatIsReadHoweverItWasSaved() throws IOException {
        String scsv = CSV.replace(',', ';');
        List<String> formats =
                List.of(
                        CONSOLE,
                        CONSOLE.replaceAll(DECIMAL, "$1,$2"),
                        CONSOLE.replace('±', '?'),
                        CONSOLE.indent(4),
                        CSV,
                        CSV.replaceAll(DECIMAL, "\"$1,$2\""),
                        CSV.replaceAll("(?m)^(\".*?\"),(\".*?\"),", "$2,$1,"),
                        CSV.replace("Score", " SCORE ").replace("Mode", "mode"),
                        scsv,
                        scsv.replaceAll(DECIMAL, "$1,$2").replace("\"", ""),
                        JSON);
        for (String text : formats) {
            String logged = "[INFO] 12:00 \"start\n\n" + text + "\n[INFO] in ss mode, took 3 s\n";
            assertEquals(text, ROWS, rows(text.getBytes(UTF_8)));
            assertEquals(text, ROWS, rows(text.getBytes(ISO_8859_1)));
            assertEquals(text, ROWS, rows(("\ufeff" + text.replace("\n", "\r\n")).getBytes(UTF_8)));
            assertEquals(text, ROWS, rows(("\ufeff" + text).getBytes(UTF_16LE)));
            assertEquals(text, ROWS, rows(logged.getBytes(UTF_8)));
        }
    }

    @Test
    public void aTableMayLoseItsAlignmentOrStandInMarkdown() {
        String mailed =
                "Benchmark (size) Mode Cnt Score Error Units\nA.b 1048576 ss 9 2.5 +- 1.5 s/op";
        String bars =
                """
                | Benchmark | (size) | (provider) | Mode | Cnt | Score | Error | Units |
                |--|--|--|--|--|--|--|--|
                | A.b | 1048576 |  | ss | 9 | 2.5 | ± 1.5 | s/op |
                """;
        Metric metric = new Metric("A.b", Map.of("size", "1048576"), "ss", "s/op", false);
        List<JmhRow> expected = List.of(new JmhRow(metric, new Summary(2.5, 1.5, 9), 0));
        assertEquals(expected, parse(mailed).rows());
        assertEquals(expected, parse(bars).rows());
    }

    @Test
    public void theJvmIsTakenFromJsonAndFromALog() {
        String log =
                "# VM version: 25, VM\n"
                        + "# VM invoker: /bin/java\n"
                        + "# VM options: -XX:DisableIntrinsic=_a,_b\n";
        for (JmhResults results : List.of(parse(JSON), parse(log + CONSOLE))) {
            assertEquals("25, VM", results.jvmVersion());
            assertEquals(List.of("_a", "_b"), results.disabled());
        }
        assertTrue(parse(JSON).emulated());
        assertFalse(parse(log + CONSOLE).emulated());
    }

    @Test
    public void rowsPairAcrossPackagesAndTimeUnits() {
        String other =
                CSV.replace("\"Sum.", "\"com.example.Sum.")
                        .replace("ops/s", "ops/ms")
                        .replace("us/op", "ns/op");
        Pairing pairing = Pairing.of(parse(other), parse(CONSOLE));
        assertEquals(pairing.enabled().keySet(), pairing.disabled().keySet());
        assertEquals(1234567, pairing.disabled().get(ROWS.get(0).metric()).mean(), 1e-6);
        assertEquals(0.00025, pairing.disabled().get(ROWS.get(1).metric()).mean(), 1e-12);
    }

    @Test
    public void anOrderOfMagnitudeIsNoScore() {
        Pairing pairing = Pairing.of(parse(CONSOLE.replace(" 0.250", "≈ 10⁻⁴")), parse(CONSOLE));
        assertEquals(Set.of(ROWS.get(0).metric()), pairing.disabled().keySet());
        assertTrue(
                pairing.notes().toString(),
                pairing.notes().toString().contains("no exact score for Sum.direct"));
    }

    @Test
    public void twoRunsInOneFileAreNotGuessedAt() {
        JmhResults twice = parse(CONSOLE + CONSOLE.replace("1234", "4321"));
        ToolException refusal =
                assertThrows(ToolException.class, () -> Pairing.of(twice, parse(CSV)));
        assertTrue(refusal.getMessage().contains("two results for Sum.array size=64"));
    }

    @Test
    public void damageIsNamed() {
        refused("holds no study, and no JMH results", "");
        refused("'12,34.567' is not a plain number", CONSOLE.replace(" 1234.567", "12,34.567"));
        refused("line 2: 11 cells under 9 headings", CSV.replaceAll(DECIMAL, "$1,$2"));
        refused("line 4: no count, score, error and unit", CONSOLE.replace("us/op", ""));
        refused("line 1: the heading lacks Unit", CSV.replace("Unit", "Score"));
        refused("End of input", JSON.substring(0, JSON.lastIndexOf(']')));
        refused("a result has no score", JSON.replace("\"score\"", "\"other\""));
        refused("Nesting limit", JSON.replace("\"mode\"", "\"x\":" + "[".repeat(100_000)));
    }

    private static void refused(String expected, String text) {
        String message = assertThrows(ToolException.class, () -> parse(text)).getMessage();
        assertTrue(message, message.startsWith("results") && message.contains(expected));
    }

    private static JmhResults parse(String text) {
        return JmhResults.parse(Path.of("results"), text);
    }

    /** Without the threads, which only some formats tell. */
    private List<JmhRow> rows(byte[] bytes) throws IOException {
        return parse(TextFile.read(Files.write(temporary.newFile().toPath(), bytes)))
                .rows()
                .stream()
                .map(row -> new JmhRow(row.metric(), row.summary(), 0))
                .toList();
    }
}
