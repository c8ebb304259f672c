package org.riscv.intrinsics.tools.machine;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.riscv.intrinsics.tools.RviProcess.rvi;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code rvi java} and {@code rvi flags}, on the riscv64 JVM. */
public class JavaCommandTest {
    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    /** Shows what it was given. */
    public static final class Echo {
        public static void main(String[] args) throws IOException {
            System.out.println(System.getProperty("os.arch") + List.of(args));
            System.out.println(System.getProperty("note"));
            System.in.transferTo(System.err);
            System.exit(3);
        }
    }

    @Test
    public void argumentsStreamsAndStatusPassThrough() {
        Outcome outcome =
                rvi("java", "--mode", "c2", "--jdk", Debian.STABLE.jdk(), "-Dnote=a=b c")
                        .with("-cp", Installation.locationOf(Echo.class), Echo.class.getName())
                        .with("--cpu", "--help", "--", "two words", "@file", "")
                        .input("typed\n".getBytes(UTF_8))
                        .capture();
        assertEquals("riscv64[--cpu, --help, --, two words, @file, ]\na=b c\n", outcome.out());
        assertEquals("typed\n", outcome.err());
        assertEquals(3, outcome.status());
    }

    @Test
    public void theJvmSeesEachProfilesExtensions() {
        String floor = flagsInEffect("rv64gc", "c2");
        assertFalse(isOn(floor, "UseZba") || isOn(floor, "UseRVV"));
        assertTrue(isOn(floor, "AvoidUnalignedAccesses"));
        String k1 = flagsInEffect("k1", "c2");
        assertTrue(isOn(k1, "UseZbs") && isOn(k1, "UseChaCha20Intrinsics"));
    }

    @Test
    public void onlyC2BestTurnsVectorCryptoOn() {
        assertFalse(isOn(flagsInEffect("p670", "c2"), "UseAESIntrinsics"));
        assertTrue(isOn(flagsInEffect("p670", "c2-best"), "UseAESIntrinsics"));
    }

    @Test
    public void hotSpotKnowsEveryIntrinsicThatModeJavaDisables() {
        assertTrue(flagsInEffect("k1", "java").contains("_updateBytesAdler32"));
    }

    @Test
    public void flagsMakeAnArgumentFile() throws IOException {
        String note = "a \"b\" #c \\d 'e'";
        String flags = rvi("flags", "--eager").capture().orThrow().out();
        assertTrue(flags, flags.lines().anyMatch("-Drvi.eager=true"::equals));

        Path file = temporary.newFile().toPath();
        String lazy = rvi("flags").capture().orThrow().out();
        Files.writeString(file, lazy + FlagsCommand.quoted("-Dnote=" + note));
        Outcome outcome = RiscvJvm.on("k1", Mode.C2).options("@" + file).run(Echo.class);
        assertEquals(outcome.toString(), "riscv64[]\n" + note + "\n", outcome.out());
    }

    private static String flagsInEffect(String cpu, String mode) {
        return rvi("java", "--cpu", cpu, "--mode", mode, "-XX:+UnlockDiagnosticVMOptions")
                .with("-XX:+PrintFlagsFinal", "-version")
                .capture()
                .orThrow()
                .out();
    }

    private static boolean isOn(String flags, String name) {
        String line = flags.lines().filter(l -> l.contains(" " + name + " ")).findAny().get();
        return line.contains("= true");
    }
}
