package org.riscv.intrinsics.graal;

import org.jspecify.annotations.Nullable;

import java.util.Objects;

/**
 * Runs work from within a class initialiser, where HotSpot never waits for a compilation. Under
 * {@code -Xbatch}, a thread that the compiler depends on would otherwise stop for ten seconds at
 * each method that got hot. Each of the two can be called once.
 */
final class Unblocked {
    private static @Nullable Runnable start;
    private static @Nullable Runnable watch;

    private Unblocked() {}

    /** For an eager start, during which JVMCI holds the monitor that each request needs. */
    static void start(Runnable work) {
        start = work;
        Start.trigger();
    }

    /**
     * The body of {@link BatchMode}'s thread. It is linked here: if that thread waited for a
     * compilation even once, the end of its wait would end the program's.
     */
    static Runnable watching(Runnable work) {
        watch = work;
        return Watch::trigger;
    }

    private static final class Start {
        static {
            Objects.requireNonNull(start).run();
        }

        static void trigger() {}
    }

    private static final class Watch {
        static {
            Objects.requireNonNull(watch).run();
        }

        static void trigger() {}
    }
}
