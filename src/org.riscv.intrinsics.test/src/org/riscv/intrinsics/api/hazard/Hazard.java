package org.riscv.intrinsics.api.hazard;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.reflect.InvocationTargetException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;

import javax.crypto.Cipher;

/** What a production JVM does to the code that we replace. Each gives a result, or throws. */
public enum Hazard {
    TRUNCATED_FILE(Work::readsOffHeap, Hazard::truncatedFile),
    SAFEPOINT(work -> true, Hazard::safepoint),
    STACK_OVERFLOW(work -> true, Hazard::stackOverflow),
    VIRTUAL_THREADS(work -> true, Hazard::virtualThreads),
    RACE(Work::isCipher, Hazard::race),
    CLOSED_ARENA(Work::readsOffHeap, Hazard::closedArena);

    /** Long enough for every kernel's widest loop and largest scratch frame. */
    private static final int BYTES = 4096 + 1024 + 16;

    private static final int MIB = 1 << 20;
    private static final int MARGIN = 256;

    @SuppressWarnings("ImmutableEnumChecker") // It has no state.
    private final Predicate<Work> applies;

    @SuppressWarnings("ImmutableEnumChecker") // It has no state.
    private final Trial trial;

    private interface Trial {
        long run(Work work) throws Exception;
    }

    Hazard(Predicate<Work> applies, Trial trial) {
        this.applies = applies;
        this.trial = trial;
    }

    /** Tries every work that it applies to, and gives one line of results. */
    String results(boolean onStockJvm) throws Exception {
        List<Long> results = new ArrayList<>();
        for (Work work : Work.values()) {
            if (applies.test(work)) {
                results.add(onStockJvm ? onTheHost(work) : trial.run(work));
            }
        }
        return this + ": " + results;
    }

    /** The host's own stubs let no safepoint through, and its C code dies of a truncated file. */
    private long onTheHost(Work work) throws Exception {
        if (this == SAFEPOINT) {
            return work.of(MidCall.changedInput(work, longFor(work)));
        }
        return this == TRUNCATED_FILE && work != Work.CRC32C_BUFFER ? usual(work) : trial.run(work);
    }

    private static long usual(Work work) throws Exception {
        return work.of(work.input(BYTES));
    }

    private static long truncatedFile(Work work) throws Exception {
        for (int length : List.of(BYTES, MIB)) {
            ByteBuffer mapped = mapAndTruncate(length);
            try {
                work.of(mapped);
                // HotSpot throws it at one of the thread's next safepoints.
                for (int i = 0; i < 100; i++) {
                    Thread.sleep(10);
                }
                throw new AssertionError(work + " read a truncated file with no error");
            } catch (InternalError e) {
                require(e.getMessage().contains("unsafe memory access"), e.toString());
            }
        }
        return usual(work);
    }

    private static ByteBuffer mapAndTruncate(int length) throws IOException {
        Path file = Files.write(Files.createTempFile("segment", ".log"), new byte[length]);
        try (FileChannel channel =
                FileChannel.open(file, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            Files.delete(file);
            ByteBuffer mapped = channel.map(FileChannel.MapMode.READ_ONLY, 0, length);
            channel.truncate(4096);
            return mapped.position(5);
        }
    }

    /** Closing a shared arena waits for every thread to poll. */
    private static long safepoint(Work work) throws Exception {
        return MidCall.interrupt(work, longFor(work), () -> Arena.ofShared().close(), () -> {});
    }

    /** A length that takes longer than a thread needs to wake. The JDK itself cuts GCM at 1 MiB. */
    static int longFor(Work work) {
        // A last part of a block would be read outside the hook.
        if (work == Work.MD5 || work == Work.SHA3 || work == Work.BASE64) {
            return 3 * 13 * (work == Work.SHA3 ? 32 : 128) * 1024;
        }
        if (work == Work.POLY1305) {
            return 8 * MIB + 48;
        }
        return (work.isChecksum() ? 16 * MIB : work == Work.GCM ? 2 * MIB : MIB) + 48;
    }

    /** Calls it in every frame on the way back from an overflow, until there is room for it. */
    private static long stackOverflow(Work work) throws Exception {
        long result = usual(work);
        Diver diver = new Diver(work.open(BYTES), work.input(BYTES));
        FutureTask<Void> dive = new FutureTask<>(diver::dive, null);
        new Thread(null, dive, "diver", 256 * 1024).start();
        dive.get();
        require(
                diver.overflows > 0 && diver.successes == Diver.ENOUGH,
                work + " never overflowed, or never fitted");
        require(usual(work) == result, work + " changed after an overflow");
        return result;
    }

    private static final class Diver {
        static final int ENOUGH = 8;

        private final Work.Session session;
        private final ByteBuffer data;
        private int overflows;
        private int successes;

        Diver(Work.Session session, ByteBuffer data) {
            this.session = session;
            this.data = data;
        }

        void dive() {
            try {
                dive();
            } catch (StackOverflowError e) {
                // This is the deepest frame.
            }
            try {
                if (successes < ENOUGH) {
                    session.update(data);
                    successes++;
                }
            } catch (StackOverflowError | InvocationTargetException e) {
                overflows++;
            } catch (Exception e) {
                throw new IllegalStateException(e);
            }
        }
    }

    private static long virtualThreads(Work work) throws Exception {
        ByteBuffer data = work.input(BYTES);
        Callable<Long> task =
                () -> {
                    Work.Session session = work.open(BYTES);
                    for (int i = 0; i < 3; i++) {
                        session.update(data);
                        Thread.yield();
                    }
                    return session.finish();
                };
        long result = task.call();
        try (ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor()) {
            for (Future<Long> other : threads.invokeAll(Collections.nCopies(6, task))) {
                require(other.get() == result, work + " differs on a virtual thread");
            }
        }
        return result;
    }

    /** Any bytes and any exception may come of it, but no write outside the output. */
    private static long race(Work work) throws Exception {
        Cipher cipher = work.cipher();
        work.init(cipher, 16, 0);
        List<Callable<Void>> racers = new ArrayList<>();
        for (int keyBytes : List.of(16, 24, 32)) {
            racers.add(() -> misuse(work, cipher, keyBytes));
        }
        try (ExecutorService threads = Executors.newFixedThreadPool(racers.size())) {
            for (Future<Void> racer : threads.invokeAll(racers)) {
                racer.get();
            }
        }
        return usual(work);
    }

    private static Void misuse(Work work, Cipher cipher, int keyBytes) {
        byte[] in = new byte[BYTES];
        byte[] zeros = new byte[MARGIN];
        for (int i = 0; i < 60; i++) {
            int length = i % 10 == 9 ? BYTES : (i * keyBytes + i) % 300;
            byte[] out = new byte[MARGIN + length];
            byte[] neighbour = new byte[MARGIN];
            try {
                if (i % 4 == 0) {
                    work.init(cipher, keyBytes, i << 8 | keyBytes);
                }
                cipher.update(in, 0, length, out, MARGIN);
            } catch (GeneralSecurityException | RuntimeException e) {
                Thread.yield();
            }
            require(
                    Arrays.equals(out, 0, MARGIN, zeros, 0, MARGIN)
                            && Arrays.equals(neighbour, zeros),
                    work + " wrote outside its output");
        }
        return null;
    }

    /** The arena refuses to close while a call reads it, and then no call can start. */
    private static long closedArena(Work work) throws Exception {
        Arena arena = Arena.ofShared();
        ByteBuffer data = arena.allocate(4 * MIB).asByteBuffer();
        long result = work.of(data);
        FutureTask<Void> reader =
                new FutureTask<>(
                        () -> {
                            try {
                                while (work.of(data) == result) {
                                    LockSupport.parkNanos(1_000_000);
                                }
                                throw new AssertionError(work + " read a closed arena");
                            } catch (IllegalStateException closed) {
                                return null;
                            }
                        });
        new Thread(reader).start();
        while (arena.scope().isAlive()) {
            Thread.sleep(5);
            try {
                arena.close();
            } catch (IllegalStateException inUse) {
                require(arena.scope().isAlive(), inUse.toString());
            }
        }
        reader.get();
        return result;
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }
}
