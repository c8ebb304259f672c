package org.riscv.intrinsics.graal;

import jdk.vm.ci.hotspot.HotSpotVMConfigAccess;

import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.Native;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Lets a program under {@code -Xbatch} wait for each of its hot methods. It would not wait for one
 * that Graal has made hot and that is in the queue already. So while the program waits, no request
 * is made at all.
 */
final class BatchMode {
    /** HotSpot divides by this flag. While it is 0, no method is hot enough for the top tier. */
    static final String FEEDBACK = "Tier4LoadFeedback";

    /** In JDK 25's {@code CompileTask}: a flag, and then the compilation's state if it blocks. */
    private static final int HAS_WAITER = 56;

    private static final int BLOCKING_STATE = 64;
    private static final long WATCH_MILLIS = 10;

    private final int ticks;

    /** By its {@code JVMCICompileState*}, the thread that works on each awaited request. */
    private final Map<Long, Thread> awaited = new HashMap<>();

    private boolean beforeMain;
    private boolean watching;
    private long flag;
    private long usual;

    BatchMode(HotSpotVMConfigAccess config) {
        ticks =
                config.getFieldOffset(
                        "JVMCICompileState::_compilation_ticks", Integer.class, "jint");
    }

    /** Whether a thread of the program waits for it. A task that is not recognised has none. */
    static boolean isAwaited(long state) {
        long task = state == 0 ? 0 : Native.UNSAFE.getLong(state);
        return task != 0
                && Native.UNSAFE.getLong(task + BLOCKING_STATE) == state
                && Native.UNSAFE.getByte(task + HAS_WAITER) == 1;
    }

    synchronized void findFlag(Map<String, ElfSymbols.Symbol> symbols) {
        ElfSymbols.Symbol symbol = symbols.get(FEEDBACK);
        if (symbol != null && symbol.size() == Long.BYTES) {
            flag = symbol.address();
            usual = Native.UNSAFE.getLong(flag);
            setFlag();
        }
    }

    /** An eager start is a wait too, with or without {@code -Xbatch}. */
    synchronized void setBeforeMain(boolean is) {
        beforeMain = is;
        setFlag();
    }

    synchronized void begin(long state) {
        if (!watching) {
            Thread watcher = new Thread(Unblocked.watching(this::watch), "rvi batch");
            watcher.setDaemon(true);
            watcher.start();
            watching = true;
        }
        awaited.put(state, Thread.currentThread());
        setFlag();
        notifyAll();
    }

    synchronized void end(long state) {
        awaited.remove(state);
        setFlag();
    }

    private void setFlag() {
        if (flag != 0) {
            Native.UNSAFE.putLongVolatile(null, flag, beforeMain || !awaited.isEmpty() ? 0 : usual);
        }
    }

    /**
     * HotSpot ends a wait when any other ends, and after ten seconds with no sign of progress. A
     * thread that is not blocked by a lock of the program's is making some.
     */
    private synchronized void watch() {
        try {
            while (true) {
                wait(awaited.isEmpty() ? 0 : WATCH_MILLIS);
                for (long state : List.copyOf(awaited.keySet())) {
                    if (!isAwaited(state)) {
                        end(state);
                    } else if (Objects.requireNonNull(awaited.get(state)).getState()
                            == Thread.State.RUNNABLE) {
                        Native.UNSAFE.getAndAddInt(null, state + ticks, 1);
                    }
                }
            }
        } catch (InterruptedException e) {
            watching = false;
        }
    }
}
