package org.riscv.intrinsics.c2;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.JdkObjects;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.Native;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * Installs each of {@link Catalog#onFirstUse} once the program has initialised one of its classes.
 * It looks now and then, since to be told of each class would slow the loading of all.
 */
final class FirstUses {
    private static final Duration PAUSE = Duration.ofMillis(100);

    private final Symbols symbols;
    private final StubInstaller installer;

    private final Map<Algorithm, List<Class<?>>> waiting = new LinkedHashMap<>();

    FirstUses(Symbols symbols, StubInstaller installer) {
        this.symbols = symbols;
        this.installer = installer;

        for (Algorithm algorithm : Catalog.onFirstUse()) {
            for (Intrinsic intrinsic : algorithm.intrinsics()) {
                waiting.putIfAbsent(algorithm, new ArrayList<>());
                try {
                    if (!intrinsic.isShared()) {
                        waiting.get(algorithm)
                                .add(JdkObjects.type(intrinsic.binding().method().className()));
                    }
                } catch (ClassNotFoundException e) {
                    if (!intrinsic.mayBeMissingIn(Jdk.RUNNING)) {
                        Log.failed(intrinsic, "this JDK has no class " + e.getMessage());
                    }
                }
            }
        }
    }

    /** Returns when none is left. */
    void serve() {
        waiting.values().removeAll(List.of(List.of()));
        while (!waiting.isEmpty()) {
            try {
                Algorithm due = nextDue();
                if (due != null) {
                    waiting.remove(due);
                    install(due);
                    continue;
                }
            } catch (OutOfMemoryError ignored) {
                // The program has filled the heap, and may yet free it.
            }
            // A program that interrupts all threads would otherwise end every pause at once.
            Thread.interrupted();
            LockSupport.parkNanos(PAUSE.toNanos());
        }
    }

    private @Nullable Algorithm nextDue() {
        for (Map.Entry<Algorithm, List<Class<?>>> one : waiting.entrySet()) {
            for (Class<?> type : one.getValue()) {
                if (!Native.UNSAFE.shouldBeInitialized(type)) {
                    if (!isInLongLoop(one.getKey())) {
                        return one.getKey();
                    }
                    break;
                }
            }
        }
        return null;
    }

    /** A call that is under way when its class is redefined would end in the interpreter. */
    private static boolean isInLongLoop(Algorithm algorithm) {
        Set<String> loops = new HashSet<>();
        for (Intrinsic intrinsic : algorithm.intrinsics()) {
            JdkMethod method = intrinsic.binding().method();
            if (!intrinsic.binding().work().isEmpty()) {
                loops.add(method.className() + method.name());
            }
        }
        if (loops.isEmpty()) {
            return false;
        }
        for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
            if (stack.length > 0
                    && loops.contains(stack[0].getClassName() + stack[0].getMethodName())) {
                return true;
            }
        }
        return false;
    }

    private void install(Algorithm algorithm) {
        CompilerHold hold = new CompilerHold(symbols, false);
        try {
            installer.install(List.of(algorithm), false);
            symbols.freeMemory();
        } catch (Declined | RuntimeException | Error e) {
            for (Intrinsic intrinsic : algorithm.intrinsics()) {
                Log.failed(
                        intrinsic,
                        e instanceof Declined
                                ? String.valueOf(e.getMessage())
                                : "installing it failed: " + e);
            }
        } finally {
            hold.release();
        }
    }
}
