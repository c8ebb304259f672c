package org.riscv.intrinsics.tools.study;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;

import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.rules.Timeout;
import org.junit.runner.RunWith;
import org.riscv.intrinsics.api.LongRun;
import org.riscv.intrinsics.api.Matrix;
import org.riscv.intrinsics.tools.RviProcess;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.report.data.Run;
import org.riscv.intrinsics.tools.report.data.Study;
import org.riscv.intrinsics.tools.report.data.StudyFile;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Host;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Ctrl-C in the middle of a study, sent as a terminal does: to the whole process group. */
@RunWith(LongRun.Runner.class)
public class InterruptionTest {
    private static final int INTERRUPTED = 130;

    @Rule public final TemporaryFolder temporary = new TemporaryFolder();
    @Rule public final Timeout timeout = Timeout.seconds(900);

    private final List<ProcessHandle> started = new ArrayList<>();
    private Path folder;
    private Path starts;
    private Path log;

    @Before
    public void chooseFiles() {
        folder = temporary.getRoot().toPath().resolve("study");
        starts = temporary.getRoot().toPath().resolve("starts");
        log = temporary.getRoot().toPath().resolve("log");
    }

    @After
    public void endWhatIsLeft() {
        started.forEach(ProcessHandle::destroyForcibly);
    }

    @Test
    public void inModeStubs() throws Exception {
        interruptTheSecondRun(1, "--mode", "stubs", "--cpu", "u74");
    }

    @Test
    @LongRun
    public void inModeGraal() throws Exception {
        interruptTheSecondRun(2, "--mode", "graal", "--cpu", "u74");
    }

    /** The workload may get the signal first, and end with a status that tells nothing of it. */
    @Test
    public void aRunThatEndsFirstHasNotFailedAndLeavesNoOrphan() throws Exception {
        Command study = ablate(List.of("score", "score", "spawn"), "--java", Host.jdk());
        Process rvi = start(study);
        ProcessHandle workload = awaitWorkload(rvi);
        signal(workload.pid());
        while (workload.isAlive()) {
            Thread.sleep(5);
        }
        Thread.sleep(200);
        signal(-rvi.pid());
        assertEndedCleanly(rvi);
        assertResumes(study);
    }

    private void interruptTheSecondRun(int probes, Object... options) throws Exception {
        List<String> actions = new ArrayList<>(Collections.nCopies(probes + 1, "score"));
        actions.add("spawn");
        Command study = ablate(actions, options);
        Process rvi = start(study);
        awaitWorkload(rvi);
        signal(-rvi.pid());
        assertEndedCleanly(rvi);
        if (Matrix.LONG) {
            assertResumes(study);
        }
    }

    private void assertEndedCleanly(Process rvi) throws Exception {
        int status = rvi.waitFor();
        String printed = Files.readString(log);
        assertEquals(printed, INTERRUPTED, status);
        // A process that has ended has no command, even if nobody has collected its status yet.
        assertEquals(
                List.of(),
                started.stream().flatMap(process -> process.info().command().stream()).toList());
        assertTrue(
                printed,
                printed.endsWith("rvi: interrupted; the same command resumes the study\n"));
        assertEquals(List.of(1), saved().runs().stream().map(run -> run.scores().size()).toList());
        assertFalse(Folders.files(folder).toString().contains(".partial"));
        RviProcess.rvi("report", folder).capture().orThrow();
    }

    private void assertResumes(Command study) throws IOException {
        Run first = saved().runs().getFirst();
        study.capture().orThrow();
        assertEquals(first, saved().runs().getFirst());
        assertEquals(2, saved().runs().size());
    }

    private Command ablate(List<String> actions, Object... options) {
        return RviProcess.rvi("ablate", "java", "--out", folder, "--score", "(\\d+) ops")
                .with("--off", "crc32", "--runs", 1, List.of(options))
                .with("--", "-cp", Installation.locationOf(FakeWorkload.class))
                .with(FakeWorkload.class.getName(), starts, actions);
    }

    /** In a group of its own, and with the signal not ignored even if these tests ignore it. */
    private Process start(Command study) {
        Process rvi =
                Command.of("setsid", "env", "--default-signal=INT", study.words())
                        .logTo(log)
                        .start();
        started.add(rvi.toHandle());
        return rvi;
    }

    private ProcessHandle awaitWorkload(Process rvi) throws Exception {
        while (!Files.exists(FakeWorkload.waiting(starts))) {
            assertTrue(Files.readString(log), rvi.isAlive());
            Thread.sleep(50);
        }
        started.addAll(rvi.descendants().toList());
        return rvi.children().findFirst().orElseThrow();
    }

    private static void signal(long target) {
        Command.of("bash", "-c", "kill -INT -- " + target).capture().orThrow();
    }

    private Study saved() throws IOException {
        Path file = folder.resolve(StudyFile.NAME);
        return StudyFile.parse(file, Files.readString(file));
    }
}
