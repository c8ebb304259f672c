package org.riscv.intrinsics.api.hazard;

import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.locks.LockSupport;

/**
 * Proves that something which needs a safepoint can happen in the middle of one call. Another
 * thread changes the input's first byte, does that thing, and changes the last block. The result
 * shows whether the call had read the one and not yet the other.
 */
final class MidCall {
    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final int BLOCK_BYTES = 16;
    private static final int SHORT_BYTES = 1024;

    /** Something that may throw. */
    interface Step {
        void run() throws Exception;
    }

    private MidCall() {}

    /** The input as an interrupted call sees it. */
    static ByteBuffer changedInput(Work work, int length) {
        ByteBuffer data = work.input(length);
        return data.put(data.position(), (byte) 0).put(data.limit() - BLOCK_BYTES, (byte) 1);
    }

    /**
     * Tries until it has happened, and repairs what the action did after each miss. It gives the
     * call's result.
     */
    static long interrupt(Work work, int length, Step action, Step repair) throws Exception {
        ByteBuffer data = changedInput(work, length);
        int first = data.position();
        int last = data.limit() - BLOCK_BYTES;
        long wanted = work.of(data);
        Set<Long> missed = new HashSet<>();
        long start = System.nanoTime();
        for (int attempt = 0; System.nanoTime() - start < PATIENCE.toNanos(); attempt++) {
            data.put(first, (byte) 0).put(last, (byte) 0);
            Work.Session session = work.open(length);
            CountDownLatch calling = new CountDownLatch(1);
            FutureTask<Long> call =
                    new FutureTask<>(
                            () -> {
                                calling.countDown();
                                session.update(data);
                                return session.finish();
                            });
            new Thread(call).start();
            calling.await();
            LockSupport.parkNanos(Duration.ofMillis(4).toNanos() >> (attempt % 5));
            data.put(first, (byte) 1);
            action.run();
            data.put(last, (byte) 1);
            long result = call.get();
            if (result == wanted) {
                return wanted;
            }
            repair.run();
            // The first call from compiled code after a repair goes through the interpreter.
            work.of(work.input(SHORT_BYTES));
            if (missed.isEmpty()) {
                missed.add(work.of(data.put(first, (byte) 0).put(last, (byte) 0)));
                missed.add(work.of(data.put(first, (byte) 1)));
                missed.add(work.of(data.put(last, (byte) 1)));
            }
            // CBC's decryption reads a block twice, and may see it change in between.
            if (!missed.contains(result) && work != Work.CBC_DECRYPT) {
                throw new AssertionError(work + " gave a result that no timing explains");
            }
        }
        throw new AssertionError(work + " let no safepoint through");
    }
}
