package org.riscv.intrinsics.tools.export;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import static java.util.stream.Collectors.groupingBy;

import org.apache.commons.lang3.StringUtils;
import org.junit.AfterClass;
import org.junit.BeforeClass;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.binding.Jdk;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The C++ of a patch for every profile: of ChaCha20, and in the long run of all kernels. */
@RunWith(LongRun.Runner.class)
public class FoldingTest {
    private static final Map<String, FamilyFile> FAMILIES = new HashMap<>();
    private static SourceFile header;

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    @BeforeClass
    public static void generate() {
        List<PatchedStub> stubs =
                PatchedStub.of(Jdk.USUAL, List.of(), true, Variant.profiles()).stream()
                        .filter(stub -> Matrix.LONG || stub.family().equals("chacha20"))
                        .toList();
        header = FamilyFile.header("", stubs);
        stubs.stream()
                .collect(groupingBy(PatchedStub::family))
                .forEach((name, family) -> FAMILIES.put(name, new FamilyFile(family, stub -> "0")));
    }

    @AfterClass
    public static void forget() {
        FAMILIES.clear();
    }

    private static String textOf(String family) {
        return FAMILIES.get(family).file().text();
    }

    /** Of ChaCha20, with some text replaced. */
    private Rehearsal rehearsal(String old, String replacement) throws IOException {
        List<PatchedStub> stubs =
                FAMILIES.get("chacha20").emissions().stream()
                        .map(FamilyFile.Emission::stub)
                        .distinct()
                        .toList();
        assertTrue(old, textOf("chacha20").contains(old));
        return new Rehearsal(
                List.of(
                        FamilyFile.header("", stubs),
                        new SourceFile("a.cpp", textOf("chacha20").replace(old, replacement))),
                FAMILIES.get("chacha20").emissions(),
                folder.newFolder().toPath());
    }

    @Test
    public void itEmitsTheKernelsStatementsAndThenGivesThemTheAgentsOrder() {
        Rehearsal.require(header, List.copyOf(FAMILIES.values()));
        assertTrue(
                FAMILIES.values().stream()
                                .flatMap(one -> one.emissions().stream())
                                .filter(
                                        one ->
                                                !Rehearsal.wordsOf(one.written())
                                                        .equals(Rehearsal.wordsOf(one.scheduled())))
                                .count()
                        > (Matrix.LONG ? 100 : 3));
    }

    @Test
    public void aWrongOperandOrOrderIsCaught() throws IOException {
        assertTrue(
                rehearsal("word[12 + i]", "word[11 + i]")
                        .firstDifference()
                        .orElseThrow()
                        .startsWith("chacha20Block for rv64gc has "));
        assertTrue(
                rehearsal("plans, orders);", "&plans[sizeof(plans) / 4 - 1], orders);")
                        .firstDifference()
                        .isPresent());
    }

    @Test
    public void editedCodeIsLeftInItsOrderWithAWarning() throws IOException {
        FamilyFile.Emission one = FAMILIES.get("chacha20").emissions().getLast();
        List<String> words = new ArrayList<>(Rehearsal.wordsOf(one.written()));
        words.set(words.size() / 2, "00000013");
        List<String> found = rehearsal("", "").run(one, words);
        assertEquals(words, found.subList(found.size() - words.size(), found.size()));
        assertTrue(found.stream().anyMatch(line -> line.startsWith("A generated stub was edited")));
    }

    @Test
    public void roundsReadAsInTheirStandardAndNoWordIsRaw() {
        assertTrue(
                textOf("chacha20")
                        .contains(
                                "_quarter_round(word[i], word[4 + i], word[12 + i], word[8 + i]"));
        FAMILIES.keySet().forEach(name -> assertFalse(name, textOf(name).contains("emit_int32")));
    }

    @Test
    @LongRun
    public void circuitsAreTablesOfGates() {
        assertEquals(3, StringUtils.countMatches(textOf("aes"), "static const Gate "));
    }

    /** The flat export of version 0.1 for one CPU has 8,137 lines. */
    @Test
    @LongRun
    public void theFirstFiveAlgorithmsOnAllCpusAreShorterThanOneFlatExport() {
        long lines =
                header.text().lines().count()
                        + Stream.of("aes", "crc", "adler32", "chacha20", "poly1305")
                                .mapToLong(name -> textOf(name).lines().count())
                                .sum();
        assertTrue("" + lines, lines < 8137);
    }
}
