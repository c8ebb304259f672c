package org.riscv.intrinsics.tools.lab;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.algorithm.adler32.Adler32;
import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.cli.Origins;
import org.riscv.intrinsics.tools.lab.check.SavedCase;
import org.riscv.intrinsics.tools.lab.harness.Layout;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** From a failed check to the guilty line of Java. */
public class DebugCommandTest {
    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    private int guiltyLine;

    /** From 3 bytes on, it reads past its input. */
    private List<Kernel> overrunning() {
        return List.of(
                TestKernel.xorFrom(
                                3,
                                asm -> {
                                    XReg beyond = asm.pool().x("beyond");
                                    asm.here("peek");
                                    asm.li(beyond, Layout.AREA_BYTES);
                                    asm.add(beyond, beyond, asm.argument("in"));
                                    guiltyLine = nextLine();
                                    asm.lbu(beyond, beyond, 0);
                                })
                        .named("test-overrun"));
    }

    /** From 3 bytes on, it spoils the third. */
    private List<Kernel> spoiling() {
        return List.of(
                TestKernel.of(
                                ChaCha20.XOR_BYTES,
                                asm -> {
                                    XReg start = asm.pool().x("start");
                                    XReg spoilt = asm.pool().x("spoilt");
                                    Label brief = asm.label("brief");
                                    asm.mv(start, asm.argument("out"));
                                    TestKernel.xorBytes(asm);
                                    asm.addi(spoilt, start, 3);
                                    asm.bltu(asm.argument("out"), spoilt, brief);
                                    asm.lbu(spoilt, start, 2);
                                    asm.xori(spoilt, spoilt, 1);
                                    guiltyLine = nextLine();
                                    asm.sb(spoilt, start, 2);
                                    asm.bind(brief);
                                })
                        .named("test-spoil"));
    }

    private static int nextLine() {
        return new Throwable().getStackTrace()[1].getLineNumber() + 1;
    }

    private static String gdb(List<Kernel> catalog, String... commands) {
        List<Object> words =
                new ArrayList<>(List.of("debug", catalog.getFirst(), "--", "-batch", "-nx"));
        Stream.of(commands).forEach(command -> words.addAll(List.of("-ex", command)));
        StringBuilder seen = new StringBuilder();
        Session.with(
                        command -> {
                            command.catalog = catalog;
                            ((DebugCommand) command).terminal =
                                    gdb -> {
                                        Outcome outcome =
                                                gdb.timeout(Duration.ofMinutes(2)).capture();
                                        seen.append(outcome.out()).append(outcome.err());
                                        return 0;
                                    };
                        },
                        words.toArray())
                .shows(0);
        return seen.toString();
    }

    @Test
    public void gdbStopsAtTheLineOfACrashAndKnowsTheKernelsNames() {
        List<Kernel> catalog = overrunning();
        Session.on(catalog, "check")
                .shows(
                        1,
                        "case: length 3,",
                        "DebugCommandTest.java:" + guiltyLine + ", peek+",
                        "./rvi debug test-overrun");
        String seen =
                gdb(
                        catalog,
                        "print (int) length",
                        "continue",
                        "print beyond - in",
                        "info symbol $pc");
        for (String fragment :
                List.of(
                        "$1 = 3\n",
                        "SIGSEGV",
                        "DebugCommandTest.java:" + guiltyLine + "\n",
                        "asm.lbu(beyond, beyond, 0);",
                        "$2 = " + Layout.AREA_BYTES + "\n",
                        "peek + ")) {
            assertTrue(fragment + " in " + seen, seen.contains(fragment));
        }
    }

    @Test
    public void aWrongByteIsMarkedAndLeadsToItsStore() {
        List<Kernel> catalog = spoiling();
        List<String> lines =
                Session.on(catalog, "check").shows(1, "from out[0]").out().lines().toList();
        int at =
                IntStream.range(0, lines.size())
                        .filter(i -> lines.get(i).contains("expected:"))
                        .findFirst()
                        .orElseThrow();
        int column = lines.get(at + 2).indexOf("^^");
        assertEquals(
                lines.get(at).substring(column - 6, column),
                lines.get(at + 1).substring(column - 6, column));
        int expected = HexFormat.fromHexDigits(lines.get(at), column, column + 2);
        assertEquals(expected ^ 1, HexFormat.fromHexDigits(lines.get(at + 1), column, column + 2));

        String trace =
                Session.on(catalog, "debug", "test-spoil", "--trace")
                        .shows(0, "next:", "length = 0x3")
                        .out();
        String last =
                trace.lines()
                        .filter(line -> line.contains("the first wrong byte"))
                        .toList()
                        .getLast();
        assertTrue(
                trace,
                last.contains("DebugCommandTest.java:" + guiltyLine + " ")
                        && last.contains("out[2] = %#x ".formatted(expected ^ 1)));

        String seen =
                gdb(
                        catalog,
                        "watch *$wrong if *$wrong == " + (expected ^ 1),
                        "continue",
                        "info line *$pc - 4");
        assertTrue(seen, seen.contains("Line " + guiltyLine + " of"));
    }

    @Test
    public void aSavedCaseHoldsItsInputAndPassesOnceTheKernelIsMended() throws IOException {
        List<Kernel> broken = List.of(((TestKernel) spoiling().getFirst()).named("test-mended"));
        Session.on(broken, "check").shows(1);
        Path file =
                Files.copy(
                        SavedCase.fileOf("test-mended"),
                        folder.getRoot().toPath().resolve("my case.json"));
        assertEquals(6, SavedCase.read(file).input().get("in").length());
        Session.on(broken, "check", "--case", file).shows(1, "wrong result");
        Session.on(
                        List.of(TestKernel.xorAfter(asm -> {}).named("test-mended")),
                        "check",
                        "--case",
                        file)
                .shows(0, "1 cases");

        String text = Files.readString(file);
        Session.on(
                        broken,
                        "debug",
                        "--case",
                        Files.writeString(file, text.replace("\"version\": 1", "\"version\": 9")))
                .shows(2, "format version is 9");
        Session.on(
                        broken,
                        "debug",
                        "--case",
                        Files.writeString(file, text.replace("\"steps\"", "\"stops\"")))
                .shows(2, "a field is missing");
    }

    @Test
    public void aTraceShowsVectorsAndNeedsNoFailure() {
        Session.of("debug", "adler32-v", "--cpu", "k1", "--size", 5, "--trace")
                .shows(0, "vl = 5", "Adler32Vector.java:", "row = 0x");
    }

    /** With no name in the log, as for a kernel inside Graal's code. */
    @Test
    public void aCrashLogIsMatchedByItsInstructions() throws IOException {
        Kernel kernel = Adler32.UPDATE.kernels().getLast();
        Binary code = kernel.generate(Profile.parse("u74").cpu(), Map.of(), true).code().link();
        StringBuilder log = new StringBuilder("Instructions: (pc=0x0000000000010060)\n");
        for (int row = 0; row < 192; row += 16) {
            log.append(
                    "0x%016x:   %s%n"
                            .formatted(
                                    0x10000 + row,
                                    HexFormat.ofDelimiter(" ")
                                            .formatHex(code.bytes(), row, row + 16)));
        }
        Path file = Files.writeString(folder.getRoot().toPath().resolve("hs_err.log"), log);
        Session.of("debug", "--crash", file, "--cpu", "u74")
                .shows(0, (kernel + ": " + Origins.describe(code, 0x60 / 4)).replaceAll(" +", " "));
        Session.of("debug", "--crash", Files.writeString(file, "no log")).shows(1, "no kernel's");
    }
}
