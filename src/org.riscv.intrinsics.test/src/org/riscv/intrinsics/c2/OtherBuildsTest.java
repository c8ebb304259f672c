package org.riscv.intrinsics.c2;

import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.api.Callers;
import org.riscv.intrinsics.api.ChangedJdkTest;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.api.Scenario;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.FaultTable;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.RiscvJdk;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;

/** The agent on JVMs that lack something, or that are not what it knows. */
public class OtherBuildsTest {
    private static final List<Scenario> SCENARIOS =
            List.of(
                    Scenario.KNOWN_ANSWERS,
                    Scenario.CHECKSUM_ARRAYS,
                    Scenario.CHECKSUM_BUFFERS,
                    Scenario.CHUNKING,
                    Scenario.DIGESTS);
    private static final String BY_JNI =
            ", so only some stubs are installed, and JNI leads to them\n";
    private static final String[] KEPT = {
        "_updateBytesCRC32",
        "_updateByteBufferCRC32",
        "_counterMode_AESCrypt",
        "_ghash_processBlocks",
        "_poly1305_processBlocks",
        "_md5_implCompress",
        "_multiplyToLen"
    };

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    /** Runs some scenarios, and counts the calls of the stubs. */
    public static final class Guest {
        public static void main(String[] args) throws Exception {
            StubCounters counters = new StubCounters();
            for (Scenario scenario : SCENARIOS) {
                System.out.println(scenario.transcript());
            }
            counters.print();
        }
    }

    /** An agent that makes the JDK seem a later one to those after it. */
    public static final class Later {
        public static void premain(String arguments) {
            System.setProperty("java.specification.version", arguments);
        }
    }

    @Test
    public void aLibjvmWithNoSymbolTableStillGetsStubs() throws Exception {
        Path jdk = changedBy("--strip-all");
        Outcome outcome = run(jvm().jdk(RiscvJdk.at(jdk)));
        assertTrue(
                outcome.err(),
                outcome.err().contains("libjvm.so is stripped of its symbol table" + BY_JNI));
        assertOnlyByJni(
                outcome,
                "counterMode_AESCrypt",
                "poly1305_processBlocks",
                "updateBytesCRC32",
                "md5_implCompress");
        assertTrue(outcome.err(), outcome.err().contains("declined _updateByteBufferCRC32 "));
    }

    @Test
    public void aMissingSymbolCostsOnlyWhatNeedsIt() throws Exception {
        Path jdk =
                changedBy(
                        "--strip-symbol=" + ElfSymbols.stubField("counterMode_AESCrypt"),
                        "--strip-symbol=" + FaultTable.SYMBOLS.getFirst());
        Outcome outcome = run(Callers.compileEarly(jvm().jdk(RiscvJdk.at(jdk))));
        assertOnlyByJni(outcome, "counterMode_AESCrypt");
        assertTrue(outcome.err(), outcome.err().contains("declined _updateByteBufferCRC32 "));
        assertTrue(outcome.err(), outcome.err().contains("installed _updateBytesCRC32 "));
        // Loading classes makes CRC32 hot, so C2 has its stub's address before a counter is there.
        for (String routine : List.of("ghash_processBlocks", "md5_implCompress")) {
            assertTrue(
                    outcome.toString(),
                    StubCounters.read(outcome.out(), routine).orElseThrow()[0] > 0);
        }
    }

    /** To this JDK's agent it seems to have JDK 28's classes, which for AES it has not. */
    @Test
    public void aNewerJdkGetsOnlyWhatOneAnswerVouchesFor() throws Exception {
        Path jar = temporary.getRoot().toPath().resolve("later.jar");
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().putValue("Manifest-Version", "1.0");
        manifest.getMainAttributes().putValue("Premain-Class", Later.class.getName());
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
        RiscvJvm jvm =
                jvm(Mode.C2)
                        .options(
                                "-javaagent:" + jar + "=99",
                                "-javaagent:" + Installation.productJar());
        Outcome outcome = run(jvm);
        assertTrue(outcome.err(), outcome.err().contains("rvi does not know JDK 99" + BY_JNI));
        assertOnlyByJni(outcome, "ghash_processBlocks", "updateBytesCRC32", "md5_implCompress");
        for (String routine :
                List.of("counterMode_AESCrypt", "poly1305_processBlocks", "multiplyToLen")) {
            assertTrue(routine, outcome.err().contains("declined _" + routine + " "));
            assertTrue(routine, StubCounters.read(outcome.out(), routine).isEmpty());
        }
    }

    /** This JDK's MD5 has another constant, so to it our stub is wrong. */
    @Test
    public void aStubThatGivesAnotherAnswerNeverGoesLive() throws Exception {
        Path folder =
                ChangedJdkTest.patch(
                        temporary.newFolder().toPath(),
                        "sun/security/provider/MD5.class",
                        0xd76aa478,
                        1);
        Outcome outcome =
                jvm().options("--patch-module=java.base=" + folder)
                        .run(Md5OfNothing.class)
                        .orThrow();
        assertTrue(
                outcome.err(),
                outcome.err()
                        .contains(
                                "declined _md5_implCompress its stub and the JDK give different"
                                        + " answers"));
        assertTrue(outcome.err(), outcome.err().contains("installed _counterMode_AESCrypt"));
        assertFalse(outcome.out(), outcome.out().contains("d41d8cd9"));
    }

    /** Prints what by RFC 1321 starts with d41d8cd9. */
    public static final class Md5OfNothing {
        public static void main(String[] args) throws Exception {
            System.out.println(HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest()));
        }
    }

    private RiscvJvm jvm() {
        return jvm(Mode.STUBS);
    }

    private RiscvJvm jvm(Mode mode) {
        return RiscvJvm.on("u74", mode)
                .eager()
                .options("-Drvi.log=true")
                .options(Matrix.allOffBut(KEPT).toArray(String[]::new))
                .options(StubCounters.options(temporary.getRoot().toPath()));
    }

    private static Outcome run(RiscvJvm jvm) throws Exception {
        Outcome outcome = jvm.run(Guest.class).orThrow();
        for (Scenario scenario : SCENARIOS) {
            assertTrue(outcome.toString(), outcome.out().contains(scenario.transcript() + "\n"));
        }
        return outcome;
    }

    private static void assertOnlyByJni(Outcome outcome, String... routines) {
        for (String routine : routines) {
            long[] calls = StubCounters.read(outcome.out(), routine).orElse(new long[2]);
            assertTrue(routine + "\n" + outcome, calls[0] == 0 && calls[1] > 0);
        }
    }

    /**
     * A JDK of links, whose libjvm.so has been through objcopy. A launcher follows its own link.
     */
    private Path changedBy(String... options) throws IOException {
        Path jdk = temporary.getRoot().toPath().toRealPath().resolve("jdk");
        Command.of("cp", "-rs", Debian.STABLE.jdk().toRealPath(), jdk).capture().orThrow();
        for (String name : List.of("bin/java", "lib/libjli.so", "lib/server/libjvm.so")) {
            Files.delete(jdk.resolve(name));
            Command.of(
                            Toolchain.llvm("llvm-objcopy"),
                            List.of(options),
                            Debian.STABLE.jdk().resolve(name),
                            jdk.resolve(name))
                    .capture()
                    .orThrow();
        }
        return jdk;
    }
}
