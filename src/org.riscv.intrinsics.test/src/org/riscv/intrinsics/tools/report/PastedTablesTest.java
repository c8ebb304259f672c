package org.riscv.intrinsics.tools.report;

import static org.junit.Assert.assertEquals;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;

import org.apache.commons.lang3.ArrayUtils;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.Rvi;
import org.riscv.intrinsics.tools.UsageTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** JMH's tables as people paste them. Each shape must give the figures of the clean one. */
public class PastedTablesTest {
    private static final String HEAD = "Benchmark  (len)  Mode  Cnt  Score  Error  Units\n";
    private static final String SLOW =
            "Zip.pack  64  thrpt  12  2400.500 ±  31.250  ops/s\n"
                    + "Zip.pack  512  thrpt  12  310.750 ±  4.125  ops/s\n";
    private static final String FAST =
            SLOW.replace("2400.500", "3600.250").replace("310.750", "777.125");
    private static final List<String> PAIRS = List.of("2400.5 3600.25", "310.75 777.125");

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    @Test
    public void decorationChangesNothing() throws IOException {
        List<UnaryOperator<String>> shapes =
                List.of(
                        text -> text,
                        text -> text.replaceAll("(?m)^", "> "),
                        text -> text.replaceAll("(?m)^", "[info] "),
                        text -> "```text\n" + text + "```\n",
                        text -> text.replace("ops/s", "ops/s  <- look"),
                        text -> text.replace("thrpt", "THRPT"),
                        text -> text.replaceAll("(\\d)(\\d{3}\\.)", "$1,$2"),
                        text -> text.replace(HEAD, ""),
                        text -> markdown(text.replace("±", "")),
                        text ->
                                markdown(text)
                                        .replace("Zip.pack", "`Zip.pack`")
                                        .replaceAll("\\d{3,}\\.\\d+", "**$0**"),
                        text -> text + "\n| Benchmark | Gain |\n|---|---|\n| Zip.pack | 50% |\n");
        for (UnaryOperator<String> shape : shapes) {
            assertEquals(
                    shape.apply(HEAD + SLOW),
                    PAIRS,
                    pairs(shape.apply(HEAD + SLOW), shape.apply(HEAD + FAST)));
        }
    }

    @Test
    public void oneFileIsPairedByItsLabelsInEitherOrder() throws IOException {
        assertEquals(PAIRS, pairs("Before:\n" + HEAD + SLOW + "\nAfter:\n" + HEAD + FAST));
        assertEquals(
                PAIRS, pairs("### With patch\n" + HEAD + FAST + "\n### Baseline\n" + HEAD + SLOW));
        refused("Monday", "Monday\n" + HEAD + SLOW + "\nTuesday\n" + HEAD + FAST);
    }

    @Test
    public void whatCanNotBeReadForSureIsRefused() throws IOException {
        refused("ns/op", HEAD + SLOW.replace("ops/s", "ns/op"), HEAD + FAST);
        refused("secondary", HEAD + SLOW.replace("pack", "pack:bytes"), HEAD + FAST);
        refused("2,400", HEAD + "Zip.pack 64 thrpt 12 2,400 ± 31 ops/s", HEAD + FAST);
    }

    private static String markdown(String table) {
        return table.replaceAll(" {2,}", " | ")
                .replace(" ± | ", " | ± ")
                .replaceAll("(?m)^.+$", "| $0 |")
                .replaceFirst("\n", "\n" + "|---".repeat(7) + "|\n");
    }

    private List<String> pairs(String... texts) throws IOException {
        Path output = temporary.newFolder().toPath().resolve("report.json");
        assertEquals(
                texts[0],
                0,
                Rvi.commandLine().execute(ArrayUtils.addAll(arguments(texts), "-o", "" + output)));
        JsonObject part =
                JsonParser.parseString(Files.readString(output))
                        .getAsJsonObject()
                        .getAsJsonArray("parts")
                        .get(0)
                        .getAsJsonObject();
        return part.getAsJsonArray("comparisons").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(one -> one.get("referenceScore") + " " + one.get("subjectScore"))
                .toList();
    }

    private void refused(String expected, String... texts) throws IOException {
        UsageTest.refused(expected, arguments(texts));
    }

    private String[] arguments(String... texts) throws IOException {
        List<String> words = new ArrayList<>(List.of("report"));
        for (String text : texts) {
            words.add(Files.writeString(temporary.newFile().toPath(), text).toString());
        }
        return words.toArray(String[]::new);
    }
}
