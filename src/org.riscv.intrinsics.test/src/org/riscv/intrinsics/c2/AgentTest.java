package org.riscv.intrinsics.c2;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordingFile;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.riscv.intrinsics.api.Diagnostics;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.CrashSite;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;

/**
 * The agent as users start it: with no other option, beside other tools, and where it can't work.
 */
public class AgentTest {
    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    /** Says whether the agent has opened anything to the program. */
    public static final class Bystander {
        public static void main(String[] args) {
            Module own = Bystander.class.getModule();
            System.out.println(
                    Object.class.getModule().isExported("jdk.internal.misc", own)
                            || own.isNativeAccessEnabled());
        }
    }

    /** Spends its time in Adler32 from the first moment, and records some of it with JFR. */
    public static final class Busy {
        public static void main(String[] args) throws Exception {
            Adler32 adler = new Adler32();
            byte[] data = new byte[1 << 16];
            while (AotCacheTest.Hot.agentIsAtWork()
                    || !Diagnostics.run("compilerCodelist")
                            .matches("(?s).* 4 0 java.util.zip.Adler32.update.*")) {
                sum(adler, data, 16, 20_000);
            }
            Path file = Path.of(args[0]);
            try (Recording recording = new Recording()) {
                recording.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(10));
                recording.start();
                sum(adler, data, data.length, 2400);
                recording.dump(file);
            }
            System.out.println("recorded");
        }

        static void sum(Adler32 adler, byte[] data, int length, int times) {
            for (int i = 0; i < times; i++) {
                adler.update(data, 0, length);
            }
        }
    }

    /** Says whether a call of CRC32C that began before the stubs were there goes on in one. */
    public static final class Overtaken {
        public static void main(String[] args) throws Exception {
            ByteBuffer zeros =
                    FileChannel.open(
                                    Path.of(args[0]),
                                    StandardOpenOption.READ,
                                    StandardOpenOption.WRITE)
                            .map(FileChannel.MapMode.READ_ONLY, 0, Integer.MAX_VALUE);
            Thread call = Thread.ofPlatform().daemon().start(() -> new CRC32C().update(zeros));
            boolean early = AotCacheTest.Hot.agentIsAtWork();
            boolean inStub = false;
            for (int looks = 0; looks < 1000 && !inStub; Thread.sleep(20)) {
                inStub = Arrays.toString(call.getStackTrace()).contains("$rvi$");
                looks += AotCacheTest.Hot.agentIsAtWork() ? 0 : 1;
            }
            System.out.println(early && inStub);
        }
    }

    /** Gives the compiled checksum an address that is not mapped. */
    public static final class Crashing {
        public static void main(String[] args) {
            CRC32 crc = new CRC32();
            for (int i = 0; i < 50_000; i++) {
                sum(crc, ByteBuffer.allocate(0));
            }
            ByteBuffer mapped = Arena.global().allocate(64).asByteBuffer();
            for (int i = 0; i < 50_000; i++) {
                sum(crc, mapped.clear());
            }
            sum(crc, MemorySegment.ofAddress(8).reinterpret(64).asByteBuffer());
        }

        static void sum(CRC32 crc, ByteBuffer buffer) {
            crc.update(buffer);
        }
    }

    /** Uses two digests in turn, each until its calls reach a stub, and never uses a third. */
    public static final class Latecomer {
        public static void main(String[] args) throws Exception {
            byte[] data = new byte[1 << 20];
            for (String name : List.of("SHA-256", "SHA3-256")) {
                MessageDigest digest = MessageDigest.getInstance(name);
                byte[] first = digest.digest(data);
                Thread caller = Thread.currentThread();
                Thread watcher =
                        Thread.ofPlatform()
                                .start(
                                        () -> {
                                            while (!Arrays.toString(caller.getStackTrace())
                                                    .contains("$rvi$")) {
                                                LockSupport.parkNanos(5_000_000);
                                            }
                                        });
                boolean same = true;
                while (watcher.isAlive()) {
                    same &= Arrays.equals(first, digest.digest(data));
                }
                System.out.println(same);
            }
        }
    }

    private static RiscvJvm jvm() {
        return RiscvJvm.on("u74", Mode.STUBS);
    }

    @Test
    public void itPrintsNothingAndOpensNothingToTheProgram() {
        Outcome outcome = jvm().eager().run(Bystander.class);
        assertEquals("false\n", outcome.out() + outcome.err());
    }

    /** Those classes would take the agent past the memory that the manual states. */
    @Test
    public void itLoadsNeitherThePublicLinkerNorWhatRecordsAndToolsNeed() throws IOException {
        Path log = temporary.getRoot().toPath().resolve("classes.log");
        RiscvJvm.on("k1", Mode.STUBS)
                .eager()
                .options("-Xlog:class+load:file=" + log)
                .run(Bystander.class)
                .orThrow();
        String loaded = Files.readString(log);
        assertTrue(loaded.contains("org.riscv.intrinsics.algorithm.aes."));
        for (String unwanted :
                List.of("PublicLinker", "java.lang.runtime.", "intrinsics.tools.", "jdk.graal.")) {
            assertFalse(unwanted, loaded.contains(unwanted));
        }
    }

    @Test
    public void withoutEagerC2CallsTheStubsAndJfrWalksPastThem() throws IOException {
        Path file = temporary.getRoot().toPath().resolve("busy.jfr");
        Outcome outcome =
                jvm().options(
                                "-Drvi.log=true",
                                "-XX:+UnlockDiagnosticVMOptions",
                                "-XX:-UseGHASHIntrinsics")
                        .options("-XX:CompileCommand=PrintIntrinsics,java.util.zip.Adler32::update")
                        .run(Busy.class, file.toString());
        assertTrue(outcome.toString(), outcome.succeeded());
        assertTrue(
                outcome.out(),
                outcome.out()
                        .lines()
                        .anyMatch(
                                line -> line.matches(".*Adler32::updateBytes .*\\(intrinsic\\)")));
        assertTrue(
                outcome.err()
                        .contains(
                                "rvi: declined _ghash_processBlocks switched off by"
                                        + " -XX:-UseGHASHIntrinsics\n"));
        List<RecordedEvent> samples =
                RecordingFile.readAllEvents(file).stream()
                        .filter(
                                event ->
                                        event.getThread("sampledThread")
                                                .getJavaName()
                                                .equals("main"))
                        .toList();
        assertTrue(
                samples.stream()
                        .anyMatch(
                                sample ->
                                        sample.getStackTrace()
                                                .getFrames()
                                                .getFirst()
                                                .getMethod()
                                                .getName()
                                                .matches("update|sum")));
        assertTrue(
                samples.stream()
                        .allMatch(
                                sample ->
                                        sample.getStackTrace()
                                                .getFrames()
                                                .getLast()
                                                .getMethod()
                                                .getName()
                                                .equals("main")));
    }

    @Test
    public void aFamilyIsInstalledOnceItIsUsed() {
        Outcome outcome = jvm().options("-Drvi.log=true").run(Latecomer.class);
        assertEquals(outcome.toString(), "true\ntrue\n", outcome.out());
        assertTrue(outcome.err(), outcome.err().contains("installed _sha2_implCompress"));
        assertTrue(outcome.err(), outcome.err().contains("installed _double_keccak"));
        assertFalse(outcome.err(), outcome.err().matches("(?s).*(_sha5_|_kyber|_intpoly).*"));
    }

    @Test
    public void aLongCallThatIsUnderWayIsNotLeftToTheInterpreter() throws IOException {
        String sparse = temporary.newFile().toString();
        assertEquals("true\n", jvm().run(Overtaken.class, sparse).orThrow().out());
    }

    /** The log leaves out inlined methods, so the caller is kept from being one. */
    @Test
    public void aCrashLogNamesTheStubAndTheJavaFramesAboveIt() throws IOException {
        Path log = temporary.getRoot().toPath().resolve("crash.log");
        jvm().eager()
                .options(
                        "-XX:ErrorFile=" + log,
                        "-XX:-CreateCoredumpOnCrash",
                        "--enable-native-access=ALL-UNNAMED")
                .options(
                        "-XX:CompileCommand=dontinline,*::sum",
                        "-XX:CompileCommand=BackgroundCompilation,*::sum,false",
                        "-XX:CompileCommand=BackgroundCompilation,*::update,false")
                .run(Crashing.class);
        String frames =
                Files.readString(log, StandardCharsets.ISO_8859_1)
                        .split("Native frames")[1]
                        .split("\n\n")[0];
        assertTrue(frames, frames.matches("(?s).*rvi crc32-scalar.*Crashing.sum.*Crashing.main.*"));
        String site = CrashSite.since(0, log, Profile.parse("u74").cpu()).orElseThrow();
        assertTrue(
                site,
                site.matches(
                        "the JVM crashed in crc32-scalar: l.* at \\w+\\.java:\\d+, \\w+\\+\\d+"));
    }

    @Test
    public void namedTwiceItInstallsOnce() {
        Outcome outcome =
                jvm().eager()
                        .options("-Drvi.log=true", "-javaagent:" + Installation.productJar())
                        .run(Bystander.class);
        assertEquals(
                outcome.err(),
                1,
                outcome.err()
                        .lines()
                        .filter(line -> line.contains("installed _chacha20Block"))
                        .count());
    }

    @Test
    public void withoutC2ItPrintsOneLine() {
        assertDeclined(
                "this JVM runs without C2",
                jvm().options("-XX:TieredStopAtLevel=1").run(Bystander.class));
    }

    @Test
    public void onAnotherArchitectureItPrintsOneLine() {
        Outcome outcome = onTheHost(Installation.productJar(), "-Dos.arch=sparc");
        assertDeclined("the architecture is sparc, not riscv64", outcome);
    }

    /** The agent's class is marked as from a later Java, as it is to any JDK before 21. */
    @Test
    public void aJvmThatCannotLoadTheAgentPrintsOneLine() throws IOException {
        Path jar =
                Files.copy(
                        Installation.productJar(), temporary.getRoot().toPath().resolve("rvi.jar"));
        try (FileSystem entries = FileSystems.newFileSystem(jar)) {
            byte[] gate =
                    Files.readAllBytes(entries.getPath("org/riscv/intrinsics/gate/Gate.class"));
            assertEquals(ClassFile.JAVA_8_VERSION, ClassFile.of().parse(gate).majorVersion());
            Path agent = entries.getPath("org/riscv/intrinsics/c2/Agent.class");
            byte[] bytes = Files.readAllBytes(agent);
            ByteBuffer.wrap(bytes).putShort(6, (short) (ClassFile.latestMajorVersion() + 1));
            Files.write(agent, bytes);
        }
        assertDeclined("this JVM is older than JDK 21", onTheHost(jar));
    }

    private static Outcome onTheHost(Path agent, String... options) {
        return Command.of(Host.jdk().resolve("bin/java"), "-javaagent:" + agent, List.of(options))
                .with("-cp", Installation.locationOf(Bystander.class), Bystander.class.getName())
                .capture();
    }

    private static void assertDeclined(String why, Outcome outcome) {
        assertEquals("rvi: declined all intrinsics: " + why + "\n", outcome.err());
        assertEquals("false\n", outcome.out());
    }
}
