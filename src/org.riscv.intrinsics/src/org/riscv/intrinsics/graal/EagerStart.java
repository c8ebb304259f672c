package org.riscv.intrinsics.graal;

import org.jspecify.annotations.Nullable;

import java.util.Objects;

/**
 * Installs every intrinsic from within a class initialiser, where HotSpot never waits for a
 * compilation.
 *
 * <p>JVMCI holds its runtime's monitor while it creates a compiler, and the compiler thread needs
 * that monitor for every request. Under {@code -Xbatch}, each method that got hot during the
 * installation would otherwise stop the main thread until HotSpot gives up on it, ten seconds on.
 */
final class EagerStart {
    private static @Nullable HookCompiler pending;

    private EagerStart() {}

    /** May be called once. */
    static void run(HookCompiler compiler) {
        pending = compiler;
        Initialiser.trigger();
    }

    private static final class Initialiser {
        static {
            Objects.requireNonNull(pending).start(true);
        }

        static void trigger() {}
    }
}
