package org.riscv.intrinsics.tools.calibrate;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;
import org.riscv.intrinsics.tools.Rvi;
import org.riscv.intrinsics.tools.cli.Json;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.model.core.SimulatedCore;
import org.riscv.intrinsics.tools.setup.Debian;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;

@RunWith(LongRun.Runner.class)
public class CalibrateTest {
    private static final String HEADER = "core,cpu,routine,traits,size,less,published,code,call\n";

    @Rule public final TemporaryFolder folder = new TemporaryFolder();

    /** Those whose code is in Debian 13 and needs no warming up. */
    @Test
    public void theModelAgreesWithPublishedFiguresOfHandWrittenCode() throws IOException {
        assertAgrees(figure -> figure.debian() == Debian.STABLE, 6);
    }

    @Test
    @LongRun
    public void soItDoesWithThoseOfDebianTesting() throws IOException {
        assertAgrees(figure -> figure.debian() == Debian.TESTING, 5);
    }

    private static void assertAgrees(Predicate<Figure> wanted, int count) throws IOException {
        List<Figure> figures =
                Figure.builtIn().stream()
                        .filter(
                                figure ->
                                        figure.traits().contains(Figure.Trait.WRITTEN)
                                                && !figure.traits().contains(Figure.Trait.WEAK))
                        .filter(wanted)
                        .toList();
        List<Calibration.Row> rows =
                new Reproduction(profile -> profile, OptionalDouble.empty()).of(figures);
        assertTrue(rows.size() + " rows", rows.size() == count);
        for (Calibration.Row row : rows) {
            int greatest =
                    SimulatedCore.named(row.core()).core().accuracy().orElseThrow().greatest();
            assertTrue(row.toString(), 100 * Math.abs(row.error()) < greatest + 1);
        }
    }

    @Test
    public void aUsersTableIsScaledAndSummedUp() throws IOException {
        Files.writeString(
                folder.newFile("chain.S").toPath(),
                ".globl chain\nchain: mul a1, a1, a1; addi a0, a0, -1; bnez a0, chain; ret");
        String rows =
                """
                u74,u74,slope,written,1100,100,4,chain.S,chain(size)
                U74,u74,whole,written call,1000,,2500,chain.S,chain(size)
                U74,u74,doubtful,written weak,1000,,100,chain.S,chain(size)
                """;
        Calibration calibration =
                Json.readFirst(
                        run(0, "--json", "--figures", table("\ufeff" + HEADER + rows)),
                        Calibration.class);
        assertEquals(3, calibration.rows().get(0).modelled(), 0.01);
        assertEquals(3000, calibration.rows().get(1).modelled(), 10);
        Calibration.Errors errors = calibration.cores().getFirst();
        assertEquals(2, errors.figures());
        assertEquals(0.225, errors.median(), 0.01);
        assertEquals(0.25, errors.greatest(), 0.01);
        assertTrue(calibration.text(), calibration.text().contains("-25.0%"));
    }

    @Test
    public void aBadTableNamesItsRow() throws IOException {
        assertTrue(run(2, "--figures", table("core,size\n")).contains("needs the columns"));
        assertTrue(
                run(2, "--figures", table(HEADER + "U75,u74,a,,1,,1,x.S,f()"))
                        .contains("row 1: unknown core 'U75'"));
        assertTrue(
                run(2, "--figures", table(HEADER + "U74,u74,a,,1,,0,x.S,f()"))
                        .contains("a figure above 0"));
        assertTrue(run(2, "--figures", table(HEADER + "U74,k1,a,,1,,1,x.S,f()")).contains("VLEN"));
        assertTrue(run(2, "--core", "p670").contains("no published figure for the P670"));
    }

    /** QEMU's clock stands in for a board's, so only the shape of the result can be judged. */
    @Test
    @LongRun
    public void onABoardEachRuleIsTimed() throws IOException {
        Microbenchmarks.Outcome outcome =
                new Microbenchmarks(Profile.parse("k1"), SimulatedCore.named("X60")).run();
        assertTrue(outcome.timings().stream().allMatch(timing -> timing.measured() > 0));
        String text =
                Calibration.of(List.of(), outcome.gigahertz(), outcome.timings())
                        .text()
                        .replaceAll(" +", " ");
        for (String line :
                List.of(
                        "alu add latency 1.0",
                        "multiply mul latency 5.0",
                        "multiply mul throughput 3.0",
                        "v-gather vrgather.vv throughput at m2 16.0",
                        " off\n")) {
            assertTrue(text + " lacks " + line, text.contains(line));
        }
    }

    private String table(String text) throws IOException {
        return Files.writeString(folder.getRoot().toPath().resolve("figures.csv"), text).toString();
    }

    private static String run(int status, String... options) {
        StringWriter text = new StringWriter();
        PrintWriter out = new PrintWriter(text);
        String[] words =
                Stream.concat(Stream.of("calibrate"), Stream.of(options)).toArray(String[]::new);
        int found = Rvi.commandLine().setOut(out).setErr(out).execute(words);
        assertEquals(text.toString(), status, found);
        return text.toString();
    }
}
