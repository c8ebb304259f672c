package org.riscv.intrinsics.tools.setup;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertThrows;
import static org.junit.Assert.assertTrue;

import org.junit.After;
import org.junit.Before;
import org.junit.Rule;
import org.junit.Test;
import org.junit.rules.TemporaryFolder;
import org.junit.rules.Timeout;
import org.riscv.intrinsics.tools.RviProcess;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

public class CacheTest {
    @Rule public final TemporaryFolder temporary = new TemporaryFolder();
    @Rule public final Timeout timeout = Timeout.seconds(120);

    private final List<Process> started = new ArrayList<>();
    private Cache cache;
    private Path entry;

    /** Makes half of the entry, says so, and makes the rest when its input ends. */
    public static final class SlowSetUp {
        public static void main(String[] args) {
            Cache.Filler filler =
                    folder -> {
                        Files.writeString(folder.resolve("first"), args[1]);
                        System.out.println("halfway");
                        System.in.readAllBytes();
                        Files.writeString(folder.resolve("second"), args[1]);
                    };
            new Cache(Path.of(args[0])).entry("tool", "a tool", filler);
        }
    }

    @Before
    public void makeCache() {
        cache = new Cache(temporary.getRoot().toPath().resolve("a cache"));
        entry = cache.root().resolve("tool");
    }

    @After
    public void stopProcesses() {
        started.forEach(Process::destroyForcibly);
    }

    @Test
    public void anEntryIsMadeOnce() throws IOException {
        make("one");
        make("two");
        assertEquals("one", Files.readString(entry.resolve("made")));
    }

    @Test
    public void aFailedSetUpLeavesNothing() throws IOException {
        Cache.Filler failing =
                folder -> {
                    Files.writeString(folder.resolve("first"), "");
                    throw new IOException("disk full");
                };
        var failure = assertThrows(ToolException.class, () -> cache.entry("tool", "it", failing));
        assertTrue(failure.getMessage(), failure.getMessage().contains("disk full"));
        assertEquals(List.of(cache.root().resolve("tool.lock")), Folders.files(cache.root()));
    }

    @Test
    public void aKilledSetUpIsStartedAfresh() throws Exception {
        Process killed = startSetUp("killed");
        assertEquals("halfway", killed.inputReader().readLine());
        killed.toHandle().destroyForcibly();
        killed.waitFor();
        assertFalse(Files.exists(entry));

        make("again");
        assertEquals(
                List.of(entry.resolveSibling("tool.lock"), entry.resolve("made")),
                Folders.files(cache.root()));
    }

    @Test
    public void aConcurrentSetUpWaitsAndReuses() throws Exception {
        Process first = startSetUp("first");
        assertEquals("halfway", first.inputReader().readLine());
        Process second = startSetUp("second");
        assertTrue(second.errorReader().readLine().contains("waiting for another rvi"));
        assertFalse(Files.exists(entry));

        first.getOutputStream().close();
        assertEquals(0, first.waitFor());
        assertEquals(0, second.waitFor());
        assertEquals("first", Files.readString(entry.resolve("second")));
    }

    private void make(String content) {
        cache.entry("tool", "a tool", folder -> Files.writeString(folder.resolve("made"), content));
    }

    private Process startSetUp(String content) {
        started.add(RviProcess.java(SlowSetUp.class).with(cache.root(), content).start());
        return started.getLast();
    }
}
