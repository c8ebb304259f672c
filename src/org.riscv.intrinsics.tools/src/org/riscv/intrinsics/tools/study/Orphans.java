package org.riscv.intrinsics.tools.study;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import org.riscv.intrinsics.tools.setup.Progress;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/**
 * Ends, when it is closed, the processes that a run has left behind. Linux makes them children of
 * this process when their parent ends, where otherwise nothing would tell whose they were.
 */
final class Orphans implements AutoCloseable {
    private static final int PR_SET_CHILD_SUBREAPER = 36;
    private static final int SECONDS_TO_END = 5;

    static {
        if (!adopt()) {
            Progress.say("warning: processes that a run leaves behind can't be found here");
        }
    }

    /**
     * Children that are ended, or older than the run, like one that a shell has reading our output.
     */
    private final Set<ProcessHandle> known =
            new HashSet<>(ProcessHandle.current().children().toList());

    /** The children of each one that is ended become orphans in their turn. */
    @Override
    public void close() {
        for (List<ProcessHandle> found = next(); !found.isEmpty(); found = next()) {
            found.forEach(ProcessHandle::destroyForcibly);
            for (ProcessHandle orphan : found) {
                orphan.onExit().completeOnTimeout(orphan, SECONDS_TO_END, TimeUnit.SECONDS).join();
            }
        }
    }

    private List<ProcessHandle> next() {
        return ProcessHandle.current().children().filter(known::add).toList();
    }

    private static boolean adopt() {
        Linker linker = Linker.nativeLinker();
        try {
            MemorySegment function = linker.defaultLookup().findOrThrow("prctl");
            var shape = FunctionDescriptor.of(JAVA_INT, JAVA_INT, JAVA_LONG);
            var prctl = linker.downcallHandle(function, shape, Linker.Option.firstVariadicArg(1));
            return (int) prctl.invokeExact(PR_SET_CHILD_SUBREAPER, 1L) == 0;
        } catch (Throwable e) {
            return false;
        }
    }
}
