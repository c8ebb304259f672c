package org.riscv.intrinsics.tools.report;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.Rvi;
import org.riscv.intrinsics.tools.UsageTest;
import org.riscv.intrinsics.tools.report.data.Captions;
import org.riscv.intrinsics.tools.report.data.Conditions;
import org.riscv.intrinsics.tools.report.data.Configuration;
import org.riscv.intrinsics.tools.report.data.Metric;
import org.riscv.intrinsics.tools.report.data.Run;
import org.riscv.intrinsics.tools.report.data.Score;
import org.riscv.intrinsics.tools.report.data.Setup;
import org.riscv.intrinsics.tools.report.data.Study;
import org.riscv.intrinsics.tools.report.data.StudyFile;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

public class ReportTest {
    private static final Metric AES = Metric.throughput("crypto.aes", "ops/m");
    private static final String HEADER = "Benchmark Mode Cnt Score Error Units\n";

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void aPublishedSpecJvmStudyComesOutAsPrinted() {
        Study study = study(AES, false, "default", "without aes", "without cbc");
        study = scored(scored(scored(study, 0, AES, 65.02), 1, AES, 64.76), 2, AES, 57.62);
        String markdown = render(study, Report.Format.MARKDOWN);
        assertRow(markdown, "without aes | 99.600123% | - | too few runs");
        assertRow(markdown, "without cbc | 88.6188865% | - | too few runs");
        assertRow(markdown, "Configuration | crypto.aes (ops/m)");
        assertRow(markdown, "default | 65.02");
        assertRow(markdown, "default | 100%");
    }

    @Test
    public void aPublishedJmhStudyComesOutAsPrinted() throws IOException {
        String markdown =
                report(
                        "md",
                        "C.decrypt thrpt 40 456316.299 ± 12180.723 ops/s\n"
                                + "P.digest thrpt 40 160.314 ± 26.593 ops/s",
                        "C.decrypt thrpt 40 486372.227 ± 12226.477 ops/s\n"
                                + "P.digest thrpt 40 366.941 ± 1556.345 ops/s");
        assertRow(
                markdown,
                "faster | 1.066x | 1.029x to 1.104x | +30055.928 | ± 24407.2 | ops/s | 6.1796144%");
        assertRow(markdown, "+206.627 | ± 1582.938 | ops/s | 56.3106875%");
        assertRow(markdown, "within noise | 2.289x | 0.000x to 12.203x");
        assertTrue(markdown.contains("could hide a large effect"));
        assertTrue(markdown.contains("### Disabled") && markdown.contains("### Enabled\n"));
    }

    @Test
    public void thePageOpensWithTheAnswerAndKeepsToTheDigitsThatItsErrorsSupport()
            throws IOException {
        String html =
                report(
                        "html",
                        "A.b thrpt 40 456316.299 ± 12180.723 ops/s",
                        "A.b thrpt 40 486372.227 ± 12226.477 ops/s");
        assertTrue(
                html,
                html.contains(
                        "</h1>\n"
                            + "<p class=\"lead\">On A.b, &quot;enabled&quot; has 1.066x the speed"
                            + " of &quot;disabled&quot; (1.029x to 1.104x).</p>\n"
                            + "<figure>"));
        List.of(">456000<", ">±&nbsp;12000<", ">+30000<", ">6.2%<")
                .forEach(cell -> assertTrue(cell, html.contains(cell)));
        assertEquals(2, html.split("<figure>").length);
    }

    @Test
    public void aBoardThatWarmsUpHidesNoEffect() {
        Study study = scored(study(AES, false, "default", "off"), 0, AES, 100, 90.1, 80, 70.1, 60);
        study = scored(study, 1, AES, 95.1, 85.5, 76.1, 66.5, 57);
        assertRow(render(study, Report.Format.MARKDOWN), "slower");
    }

    @Test
    public void throttledRunsAreMarked() {
        Conditions hot = new Conditions(1200.0, "performance", 91.5, 1.25, true);
        Study study =
                study(AES, false, "default", "off")
                        .with(
                                new Run(
                                        "off",
                                        1,
                                        "",
                                        1,
                                        List.of(new Score(AES, 1.0)),
                                        null,
                                        "",
                                        hot));
        String markdown = render(study, Report.Format.MARKDOWN);
        assertRow(markdown, "off | 1 | 1200 | performance | 91.5 | 1.25 | throttled");
        assertTrue(markdown.contains("1 of 1 runs were throttled"));
    }

    @Test
    public void studiesStandSideBySideUnderTheUsersNames() throws IOException {
        Path[] files = {temporary.newFile().toPath(), temporary.newFile().toPath()};
        Study empty = study(AES, false, "default", "without aes");
        StudyFile.save(
                scored(scored(empty, 0, AES, 10), 1, AES, 5)
                        .with(new Captions("U74", List.of("# no fan"), Map.of())),
                files[0]);
        StudyFile.save(scored(scored(empty, 0, AES, 40), 1, AES, 30), files[1]);
        Path output = temporary.newFile("both.md").toPath();
        Rvi.commandLine()
                .execute(
                        "report",
                        "" + files[0],
                        "" + files[1],
                        "-o",
                        "" + output,
                        "--title",
                        "Two boards",
                        "--label",
                        "aes=Plain Java",
                        "--label",
                        files[1] + "=K1");
        String markdown = Files.readString(output);
        assertTrue(
                markdown,
                markdown.startsWith("# Two boards\n") && markdown.contains("\n\\# no fan\n"));
        assertRow(markdown, "Measure | Configuration | Units | U74 | K1");
        assertRow(markdown, "crypto.aes | Plain Java | ops/m | 5 | 30");
        assertRow(markdown, "Plain Java | 50.00% (too few runs) | 75.00% (too few runs)");
    }

    @Test
    public void lessTimeIsFaster() throws IOException {
        String markdown = report("md", "A.b avgt 20 80 ± 1 ns/op", "A.b avgt 20 20 ± 1 ns/op");
        assertRow(markdown, "-60 | ± 2 | ns/op | -300% | 25.00%");
        assertRow(markdown, "faster | 4.000x");
        Metric time = new Metric("score", Map.of(), "", "ms", false);
        Study study =
                scored(
                        scored(study(time, false, "default", "off"), 0, time, 9.9, 10, 10.1),
                        1,
                        time,
                        19.9,
                        20,
                        20.1);
        assertRow(render(study, Report.Format.MARKDOWN), "off | 50%");
        assertRow(render(study, Report.Format.MARKDOWN), "slower");
    }

    @Test
    public void rowsWithNoPartnerAreNamedInEveryFormat() throws IOException {
        String both = "A.both thrpt 5 9 ± 1 ops/s\n";
        String off = both + "A.off thrpt 5 9 ± 1 ops/s";
        String on = both + "A.on thrpt 5 9 ± 1 ops/s";
        assertRow(report("md", off, on), "A.off (thrpt) | ops/s | enabled");
        assertRow(report("md", off, on), "A.on (thrpt) | ops/s | disabled");
        assertTrue(report("html", off, on).contains("A.off (thrpt)"));
        assertEquals(
                2,
                report("csv", off, on).lines().filter(line -> line.contains("no score")).count());
        JsonObject json = JsonParser.parseString(report("json", off, on)).getAsJsonObject();
        assertEquals(1, json.get("version").getAsInt());
        JsonArray rows =
                json.getAsJsonArray("parts").get(0).getAsJsonObject().getAsJsonArray("comparisons");
        assertEquals("within noise", rows.get(0).getAsJsonObject().get("verdict").getAsString());
        assertTrue(rows.get(1).getAsJsonObject().get("referenceScore").isJsonNull());
    }

    @Test
    public void aFailedRunIsShownAndNeverScored() {
        Study study = scored(study(AES, false, "default", "off"), 0, AES, 10, 11);
        study =
                study.with(
                        new Run(
                                "off",
                                1,
                                "",
                                1,
                                List.of(new Score(AES, 777.0)),
                                "exit status 3",
                                "log",
                                null));
        String markdown = render(study, Report.Format.MARKDOWN);
        assertRow(markdown, "off | - | - | no score");
        assertRow(markdown, "off | 1 | exit status 3 | log");
        assertTrue(
                markdown.contains("1 of 3 runs failed")
                        && markdown.contains("3 of 6 runs are done"));
        for (Report.Format format : Report.Format.values()) {
            assertFalse(render(study, format).contains("777"));
        }
    }

    @Test
    public void emulatedTimesAreMarkedOnEveryTableAndChart() {
        Study study =
                scored(scored(study(AES, true, "default", "off"), 0, AES, 10, 11), 1, AES, 5, 6);
        String html = render(study, Report.Format.HTML);
        List<String> shown =
                Pattern.compile("(?s)<(table|figure)>.*?</\\1>")
                        .matcher(html)
                        .results()
                        .map(MatchResult::group)
                        .toList();
        assertEquals(5, shown.size());
        shown.forEach(part -> assertTrue(part, part.contains(Findings.EMULATED)));
        assertEquals(
                5,
                render(study, Report.Format.MARKDOWN).split("\\*\\*" + Findings.EMULATED).length);
        assertTrue(render(study, Report.Format.CSV).contains(Findings.EMULATED));
        assertTrue(render(study, Report.Format.JSON).contains("\"emulated\": true"));
    }

    @Test
    public void aDebugJvmAndSwappedFilesAreFlagged() throws IOException {
        String row = "A.b thrpt 5 9 ± 1 ops/s\n# VM version: 22 (fastdebug)\n";
        String markdown = report("md", row, row + "# VM options: -XX:DisableIntrinsic=_x");
        assertTrue(
                markdown.contains("This is a debug JVM") && markdown.contains("are they swapped?"));
    }

    @Test
    public void usersTextStaysText() {
        String hostile = "=1+1 <script>|[x](y)\n```";
        Metric metric = Metric.throughput(hostile, hostile);
        Study study =
                scored(
                        scored(study(metric, false, "default", hostile), 0, metric, 1, 2),
                        1,
                        metric,
                        1,
                        2);
        String html = render(study, Report.Format.HTML);
        assertTrue(html.contains(" =1+1 &lt;script&gt;|[x](y) ``` </text>"));
        assertFalse(
                Pattern.compile("<script|src=|href=|url\\([^#]|NaN|Infinity").matcher(html).find());
        String markdown = render(study, Report.Format.MARKDOWN);
        assertTrue(markdown.contains("| =1+1 \\<script\\>\\|\\[x\\](y) \\`\\`\\` |"));
        assertTrue(markdown.contains("````\nspec " + hostile + "\n````"));
        String csv = render(study, Report.Format.CSV);
        assertTrue(csv.contains(",\"'=1+1") && !csv.contains(",\"=1+1"));
    }

    @Test
    public void aSavedStudyIsReadBackAndALaterVersionIsRefused() throws IOException {
        Study study = scored(study(AES, false, "default", "off"), 0, AES, 10, 11);
        Path file = temporary.newFolder().toPath().resolve(StudyFile.NAME);
        StudyFile.save(study, file);
        String text = Files.readString(file);
        assertEquals(study, StudyFile.parse(file, text));
        refused("its format version is 2", write(text.replace("\"version\": 1", "\"version\": 2")));
        refused("no usable study: a score has no value", write(text.replace("\"value\"", "\"x\"")));
        refused("is no valid score", write(text.replace("10.0", "-10.0")));
        refused("no usable study", write(text.substring(0, text.length() / 2)));
        refused("would overwrite its own input", file.getParent(), "-o", file);
        assertEquals(text, Files.readString(file));
    }

    @Test
    public void badUsageIsExplained() throws IOException {
        Path one = write(HEADER + "A.one thrpt 5 9 ± 1 ops/s");
        refused("disabled", one);
        refused("--label names 'x', which is none of", one, one, "--label", "x=y");
        refused("A.one (thrpt) has no partner", one, write(HEADER + "A.two thrpt 5 9 ± 1 ops/s"));
        refused("no such file", one.resolveSibling("absent"));
        refused("--confidence is a percentage", one, one, "--confidence", "0.95");
    }

    private static Study study(Metric metric, boolean emulated, String... names) {
        Setup setup = new Setup("spec", List.of(metric.name()), Map.of(), "25", emulated);
        List<Configuration> configurations =
                Stream.of(names)
                        .map(name -> new Configuration(name, List.of("_x"), List.of()))
                        .toList();
        return new Study(
                setup,
                Map.of("uname", "Linux"),
                List.of(),
                configurations,
                3,
                List.of(),
                Captions.NONE);
    }

    private static Study scored(Study before, int configuration, Metric metric, double... values) {
        Study study = before;
        String name = study.configurations().get(configuration).name();
        for (int i = 0; i < values.length; i++) {
            study =
                    study.with(
                            new Run(
                                    name,
                                    i + 1,
                                    "",
                                    1,
                                    List.of(new Score(metric, values[i])),
                                    null,
                                    "",
                                    null));
        }
        return study;
    }

    private static String render(Study study, Report.Format format) {
        return new Report(List.of(Findings.of(study, false)), 99.9, Captions.NONE).as(format);
    }

    private String report(String extension, String disabled, String enabled) throws IOException {
        Path output = temporary.newFolder().toPath().resolve("report." + extension);
        Path[] files = {write(HEADER + disabled), write(HEADER + enabled)};
        assertEquals(
                0,
                Rvi.commandLine()
                        .execute("report", "-o", "" + output, "" + files[0], "" + files[1]));
        return Files.readString(output);
    }

    private Path write(String text) throws IOException {
        return Files.writeString(temporary.newFile().toPath(), text);
    }

    private static void assertRow(String markdown, String cells) {
        assertTrue(markdown, markdown.replaceAll(" +", " ").contains(" " + cells + " |"));
    }

    private static void refused(String expected, Object... arguments) {
        UsageTest.refused(
                expected,
                Stream.concat(Stream.of("report"), Stream.of(arguments).map(Object::toString))
                        .toArray(String[]::new));
    }
}
