package org.riscv.intrinsics.api;

import static org.junit.Assert.assertTrue;

import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;

import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Outcome;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.zip.Adler32;

/**
 * JFR credits the time in a kernel to the intrinsic's callers, not to the next method that polls.
 */
@RunWith(LongRun.Runner.class)
public class ProfileTest {
    @Rule public final TemporaryFolder temporary = new TemporaryFolder();

    /** Spends nearly all its time in one kernel, and starts JFR only once that is compiled in. */
    public static final class Guest {
        private static final byte[] DATA = new byte[1 << 15];
        private static long sink;

        public static void main(String[] args) throws Exception {
            Adler32 adler = new Adler32();
            for (int i = 0; i < 100_000; i++) {
                round(adler, 256);
            }
            try (Recording recording = new Recording()) {
                recording.enable("jdk.ExecutionSample").withPeriod(Duration.ofMillis(10));
                recording.start();
                long end = System.nanoTime() + Duration.ofSeconds(3).toNanos();
                while (System.nanoTime() < end) {
                    round(adler, DATA.length);
                }
                recording.dump(Path.of(args[0]));
            }
        }

        static void round(Adler32 adler, int length) {
            adler.update(DATA, 0, length);
            bystander();
        }

        static void bystander() {
            for (long i = 0; i < 3 + (sink & 1); i++) {
                sink = sink * 31 + i;
            }
        }
    }

    @Test
    public void withTheAgent() throws IOException {
        assertCredited(Mode.STUBS);
    }

    @Test
    @LongRun
    public void underGraal() throws IOException {
        assertCredited(Mode.GRAAL);
    }

    private void assertCredited(Mode mode) throws IOException {
        Path file = temporary.getRoot().toPath().resolve("guest.jfr");
        Outcome outcome =
                RiscvJvm.on("u74", mode)
                        .eager()
                        .options("-Xbatch", "-Drvi.log=true")
                        .options(
                                mode == Mode.GRAAL
                                        ? "-Drvi.compile=" + Guest.class.getName()
                                        : "-Xmixed")
                        .run(Guest.class, file.toString())
                        .orThrow();
        assertTrue(outcome.err(), outcome.err().contains("installed _updateBytesAdler32"));
        List<String> tops =
                RecordingFile.readAllEvents(file).stream()
                        .map(sample -> sample.getStackTrace().getFrames())
                        .filter(
                                frames ->
                                        frames.stream()
                                                .anyMatch(
                                                        frame ->
                                                                frame.getMethod()
                                                                        .getName()
                                                                        .equals("round")))
                        .map(frames -> frames.getFirst().getMethod().getName())
                        .toList();
        long right = tops.stream().filter(name -> name.startsWith("update")).count();
        assertTrue(tops.toString(), right > 20 && right > 0.9 * tops.size());
    }
}
