package org.riscv.intrinsics.jit;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.spi.ToolProvider;

/** The JDK's own tools, with each method compiled by Graal as soon as it is hot. */
@RunWith(LongRun.Runner.class)
public class RealProgramsTest {
    private static final String SOURCES =
            "src/org.riscv.intrinsics/src/org/riscv/intrinsics/binding";

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    /** Compiles sources into a folder, and packs that. */
    public static final class Guest {
        public static void main(String[] args) {
            String[] javac = Arrays.copyOfRange(args, 1, args.length);
            for (int round = 0; round < 3; round++) {
                run("javac", javac);
                run(
                        "jar",
                        "--create",
                        "--date=2000-01-01T00:00:00Z",
                        "--file",
                        args[0],
                        "-C",
                        javac[1],
                        ".");
            }
        }

        private static void run(String tool, String... arguments) {
            if (ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments)
                    != 0) {
                throw new AssertionError(tool + " failed");
            }
        }
    }

    @Test
    @LongRun
    public void javacAndJarGiveTheStockJvmsOutput() throws Exception {
        Path log = temporary.getRoot().toPath().resolve("compilations");
        byte[] ours =
                jar(
                        RiscvJvm.on("k1", Mode.GRAAL)
                                .options("-Xbatch", "-Djdk.graal.CompilationFailureAction=Print")
                                .options("-Xlog:jit+compilation=debug:file=" + log));
        assertArrayEquals(jar(RiscvJvm.on("k1", Mode.C2)), ours);
        List<String> topTier =
                Files.readAllLines(log).stream()
                        .filter(line -> line.contains(" 4       "))
                        .toList();
        assertEquals(
                List.of(),
                topTier.stream().filter(line -> line.contains("not retryable")).toList());
        long compiled =
                topTier.stream()
                        .filter(line -> line.matches(".* com.sun.tools.javac.*bytes\\)"))
                        .count();
        assertTrue(compiled + " of javac's methods were compiled", compiled > 30);
    }

    private byte[] jar(RiscvJvm jvm) throws Exception {
        Path jar = temporary.newFolder().toPath().resolve("out.jar");
        List<String> arguments =
                new ArrayList<>(List.of(jar.toString(), "-d", temporary.newFolder().toString()));
        arguments.addAll(List.of("-cp", System.getProperty("java.class.path")));
        for (String name : List.of("Binding", "BindingRules", "Source")) {
            arguments.add(Installation.home().resolve(SOURCES + "/" + name + ".java").toString());
        }
        Outcome outcome =
                jvm.timeout(Duration.ofMinutes(40))
                        .run(Guest.class, arguments.toArray(String[]::new));
        assertEquals("", outcome.orThrow().out() + outcome.err());
        return Files.readAllBytes(jar);
    }

    /** Spends some seconds in compiled code. */
    public static final class Spinner {
        static volatile long sink;

        static long callSpin(int turns) {
            long sum = 0;
            for (long i = 0; i < turns; i++) {
                sum = sum * 31 + Long.toString(i).length();
            }
            return sum;
        }

        public static void main(String[] args) {
            for (int i = 0; i < 20_000; i++) {
                sink = callSpin(10);
            }
            for (long start = System.nanoTime(); System.nanoTime() - start < 10_000_000_000L; ) {
                sink = callSpin(10_000);
            }
        }
    }

    @Test
    @LongRun
    public void theFlightRecorderSamplesCompiledFrames() throws Exception {
        Path recording = temporary.getRoot().toPath().resolve("spin.jfr");
        RiscvJvm.on("k1", Mode.GRAAL)
                .options("-Xbatch", "-Drvi.compile=" + Spinner.class.getName())
                .options("-XX:StartFlightRecording:settings=profile,filename=" + recording)
                .run(Spinner.class)
                .orThrow();
        List<List<RecordedFrame>> stacks =
                RecordingFile.readAllEvents(recording).stream()
                        .filter(
                                event ->
                                        event.getEventType()
                                                .getName()
                                                .equals("jdk.ExecutionSample"))
                        .map(event -> event.getStackTrace().getFrames())
                        .filter(
                                frames ->
                                        frames.stream().anyMatch(RealProgramsTest::isCompiledSpin))
                        .toList();
        assertTrue(stacks.size() + " samples", stacks.size() > 50);
        stacks.forEach(frames -> assertEquals("main", frames.getLast().getMethod().getName()));
    }

    private static boolean isCompiledSpin(RecordedFrame frame) {
        return frame.getMethod().getName().equals("callSpin")
                && !frame.getType().equals("Interpreted");
    }
}
