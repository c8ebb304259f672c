package org.riscv.intrinsics.tools.study;

import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Notices Ctrl-C, or another signal that ends the JVM, and holds the JVM's exit back until it is
 * closed. So a study can save what it has, end its processes, and say how to go on.
 */
final class Interruption implements AutoCloseable {
    private static final Duration LONGEST_HOLD = Duration.ofSeconds(30);

    private final CountDownLatch signalled = new CountDownLatch(1);
    private final CountDownLatch closed = new CountDownLatch(1);

    Interruption() {
        Runtime.getRuntime().addShutdownHook(new Thread(this::hold));
    }

    boolean hasCome() {
        return signalled.getCount() == 0;
    }

    boolean comesWithin(Duration time) {
        return await(signalled, time);
    }

    @Override
    public void close() {
        closed.countDown();
    }

    private void hold() {
        signalled.countDown();
        await(closed, LONGEST_HOLD);
    }

    private static boolean await(CountDownLatch latch, Duration time) {
        try {
            return latch.await(time.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return true;
        }
    }
}
