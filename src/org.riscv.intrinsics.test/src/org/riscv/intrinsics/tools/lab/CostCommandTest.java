package org.riscv.intrinsics.tools.lab;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.kernel.Kernel;
import org.w3c.dom.Document;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

import javax.xml.parsers.DocumentBuilderFactory;

/** The commands cost and tune, as a user meets them. */
public class CostCommandTest {
    private static final List<Kernel> PLAIN = withNops(0);

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    @Test
    public void countIsExactAndIncludesTheReturn() {
        JsonArray rows =
                Session.on(PLAIN, "cost", "test", "--sizes", "10,5000", "--json")
                        .shows(0)
                        .json()
                        .getAsJsonObject()
                        .getAsJsonArray("rows");
        assertEquals(2 + 9 * 10 + 1, figure(rows, 0, "instructions"), 0);
        assertEquals(2 + 9 * 5000 + 1, figure(rows, 1, "instructions"), 0);
        assertTrue(
                "two instructions issue at most",
                figure(rows, 1, "modelledCycles") >= 9 * 5000 / 2.0);
    }

    @Test
    public void cpuWithoutModelGetsCountsOnly() {
        Session.on(PLAIN, "cost", "test", "--cpu", "rv64gc_zbs", "--sizes", 10, "--explain")
                .shows(0, "test rv64gc_zbs 10 93 - 9.300 -", "no model");
    }

    @Test
    public void keySizeAndOffsetReachTheKernel() {
        double usual = ecbInstructions();
        assertTrue(ecbInstructions("--key-bits", 256) > 1.2 * usual);
        assertTrue(ecbInstructions("--offset", 1) > usual);
    }

    @Test
    public void explanationListsTheLoop() {
        Session session =
                Session.on(PLAIN, "cost", "test", "--sizes", 2000, "--explain")
                        .shows(
                                0,
                                "next:",
                                "# one byte",
                                " 2000 ",
                                "busiest unit: dispatch, 9002 cycles",
                                "critical path: ",
                                "above the bound");
        Session.on(PLAIN, "cost", "test", "--sizes", 2000, "--explain", "--model", "llvm")
                .shows(0, "units busy: SMX60", "by llvm-mca as spacemit-x60");
        assertFalse("what runs once is left out", session.out().contains("beq a3"));
    }

    @Test
    public void savedCostsShowWhatAnEditChanged() throws IOException {
        Path file = folder.getRoot().toPath().resolve("before é.json");
        Session.on(PLAIN, "cost", "test", "--sizes", 10, "--save", file).shows(0);
        String saved = Files.readString(file);
        assertTrue(saved, saved.contains("\"version\": 1"));
        for (byte[] variant :
                List.of(
                        saved.getBytes(UTF_8),
                        ("\ufeff" + saved.replace("\n", "\r\n")).getBytes(UTF_8),
                        saved.getBytes(UTF_16))) {
            Files.write(file, variant);
            Session.on(withNops(93), "cost", "test", "--sizes", "10,20", "--against", file)
                    .shows(0, "+100.0%", " - -\n");
        }
        Session.on(PLAIN, "cost", "test", "--against", file, "--offset", 1)
                .shows(2, "was saved with --key-bits 128 --offset 0");
    }

    @Test
    public void costsThatNameNoModelAreLlvmsAndAreComparedWithItsOwn() throws IOException {
        JsonArray rows =
                Session.on(PLAIN, "cost", "test", "--sizes", 10, "--model", "llvm", "--json")
                        .json()
                        .getAsJsonObject()
                        .getAsJsonArray("rows");
        String saved =
                """
                {"version": 1, "keyBits": 128, "offset": 0, "rows": [
                  {"name": "test", "cpu": "k1", "size": 10, "instructions": 93.0, "modelledCycles": %s}]}
                """;
        Path file =
                Files.writeString(
                        folder.newFile().toPath(),
                        saved.formatted(figure(rows, 0, "modelledCycles") / 2));
        String origin = "Of the saved costs: Cycles are modelled by llvm-mca as spacemit-x60";
        Session.on(PLAIN, "cost", "test", "--sizes", 10, "--against", file)
                .shows(0, "+0.0% +100.0%", origin);
        Session.on(PLAIN, "cost", "test", "--sizes", 10, "--against", file, "--model", "x60")
                .shows(0, "+0.0% -\n", origin, "on the description of the X60");
    }

    @Test
    public void unreadableSavedCostsAreRefusedWithTheCause() throws IOException {
        Path file = folder.newFile().toPath();
        Map<String, String> causes =
                Map.of(
                        "",
                        "no version",
                        "{\"version\": 2}",
                        "format version is 2",
                        "{\"version\": 1, \"rows\": [{}]}",
                        "it needs rows",
                        "{\"version\": 1, \"rows\": [",
                        "End of input",
                        "[".repeat(100_000),
                        "Nesting limit");
        for (Map.Entry<String, String> entry : causes.entrySet()) {
            Files.writeString(file, entry.getKey());
            Session.on(PLAIN, "cost", "test", "--against", file).shows(2, entry.getValue());
        }
        Session.on(PLAIN, "cost", "test", "--against", file.resolveSibling("absent"))
                .shows(2, "there is no file");
    }

    @Test
    public void badOptionsNameTheirRange() {
        Session.of("cost", "--sizes", 0).shows(2, "from 1 to 131072");
        Session.of("cost", "--sizes", 131_073).shows(2, "from 1 to 131072");
        Session.of("cost", "--key-bits", 100).shows(2, "128, 192 or 256");
        Session.of("cost", "--offset", 16).shows(2, "from 0 to 15");
        Session.of("cost", "--save", folder.getRoot()).shows(2, "it is a folder");
    }

    @Test
    public void kernelThatCrashesHasNoCost() {
        Session.on(List.of(TestKernel.xorAfter(Assembler::ebreak)), "cost", "test")
                .shows(1, "crashed", "./rvi check test");
    }

    @Test
    public void plotHasPointForEachSize() throws Exception {
        Path file = folder.getRoot().toPath().resolve("cost.svg");
        Session.on(PLAIN, "cost", "test", "--sizes", "16,100,700", "--plot", file).shows(0);
        Document svg =
                DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file.toFile());
        assertEquals("three and the legend's", 4, svg.getElementsByTagName("circle").getLength());
        assertTrue(svg.getDocumentElement().getTextContent().contains("modelled cycles per byte"));
    }

    @Test
    public void tuneRanksCandidatesAndLeavesOutOneThatIsFastButWrong() {
        Kernel kernel =
                TestKernel.xorAfter(
                        asm -> {
                            int padding = asm.parameter("padding", 40, 0, 20);
                            IntStream.range(0, padding).forEach(i -> asm.nop());
                            asm.srli(
                                    asm.argument("length"),
                                    asm.argument("length"),
                                    padding == 0 ? 1 : 0);
                        });
        List<String> lines =
                Session.on(List.of(kernel), "tune", "test", "--sizes", 16)
                        .shows(0, "FAIL {padding=0}: wrong result")
                        .out()
                        .lines()
                        .map(String::strip)
                        .toList();
        assertTrue(
                lines.toString(),
                lines.get(2).startsWith("20 ") && lines.get(3).matches("40 .* as written"));
        Session.on(PLAIN, "tune", "test").shows(2, "declares no parameter");
    }

    @Test
    public void peersAreTracedBesideTheKernel() {
        Session session =
                Session.of(
                        "cost",
                        "adler32-scalar",
                        "poly1305-scalar",
                        "--cpu",
                        "u74",
                        "--sizes",
                        1024,
                        "--peers",
                        "--json");
        session.shows(
                0,
                "zlib adler32",
                "libdeflate adler32",
                "OpenSSL Poly1305",
                "libgcrypt Poly1305",
                "C2 adler32",
                "C2 poly1305");
        JsonArray rows = session.json().getAsJsonObject().getAsJsonArray("rows");
        for (int i = 0; i < rows.size(); i++) {
            double perByte = figure(rows, i, "instructions") / 1024;
            assertTrue(rows.get(i).toString(), perByte > 1 && perByte < 60);
        }
    }

    private static List<Kernel> withNops(int count) {
        return List.of(
                TestKernel.xorAfter(asm -> IntStream.range(0, count).forEach(i -> asm.nop())));
    }

    private static double ecbInstructions(Object... options) {
        Object[] words =
                Stream.concat(
                                Stream.of(
                                        "cost",
                                        "aes-ecb-encrypt-sliced",
                                        "--cpu",
                                        "u74",
                                        "--sizes",
                                        1024,
                                        "--json"),
                                Arrays.stream(options))
                        .toArray();
        return figure(
                Session.of(words).shows(0).json().getAsJsonObject().getAsJsonArray("rows"),
                0,
                "instructions");
    }

    private static double figure(JsonArray rows, int index, String field) {
        return rows.get(index).getAsJsonObject().get(field).getAsDouble();
    }
}
