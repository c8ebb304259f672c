package org.riscv.intrinsics.api.graal;

import jdk.vm.ci.runtime.JVMCI;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.zip.Adler32;

/**
 * Does things while a compiled frame of ours is on the stack. For a read-only buffer, the compiled
 * {@code Adler32.update(ByteBuffer)} calls {@code update(byte[], int, int)} in a loop, and that can
 * be overridden.
 */
final class FrameProbes {
    private static final byte[] DATA = new byte[3 * 4096 + 5];

    static {
        new Random(1).nextBytes(DATA);
    }

    private FrameProbes() {}

    /** Sums the data, running the action between the pieces, and checks the sum. */
    private static void during(Runnable action) {
        Adler32 interrupted =
                new Adler32() {
                    @Override
                    public void update(byte[] bytes, int offset, int length) {
                        action.run();
                        super.update(bytes, offset, length);
                    }
                };
        ByteBuffer buffer = ByteBuffer.wrap(DATA.clone()).asReadOnlyBuffer();
        interrupted.update(buffer);
        Adler32 plain = new Adler32();
        plain.update(DATA);
        require(
                interrupted.getValue() == plain.getValue() && !buffer.hasRemaining(),
                "the sum is wrong");
    }

    /** The collector moves the objects that the frame holds. */
    static void collect() {
        during(System::gc);
    }

    /**
     * A virtual thread yields, so that the frame is copied to the heap, collected there, and copied
     * back.
     */
    static void suspend() throws InterruptedException, ExecutionException {
        FutureTask<Void> task =
                new FutureTask<>(() -> during(() -> LockSupport.parkNanos(50_000_000)), null);
        Thread.startVirtualThread(task);
        while (!task.isDone()) {
            System.gc();
            Thread.sleep(40);
        }
        task.get();
    }

    static void walkStack() {
        during(
                () ->
                        require(
                                Arrays.toString(new Throwable().getStackTrace())
                                        .contains("java.util.zip.Adler32.update(Adler32.java:"),
                                "the frame is missing from the stack trace"));
    }

    /** An exception from a callee, and then a stack overflow, unwind through the frame. */
    static void unwind() {
        RuntimeException thrown = new IllegalStateException();
        try {
            during(
                    () -> {
                        throw thrown;
                    });
            require(false, "the exception was lost");
        } catch (IllegalStateException e) {
            require(e == thrown, "another exception arrived");
        }
        try {
            recurse(ByteBuffer.allocate(1).asReadOnlyBuffer());
            require(false, "the stack did not overflow");
        } catch (StackOverflowError expected) {
            during(() -> {});
        }
    }

    private static void recurse(ByteBuffer buffer) {
        new Adler32() {
            @Override
            public void update(byte[] bytes, int offset, int length) {
                update(buffer.rewind());
            }
        }.update(buffer);
    }

    /**
     * Invalidates the code and deoptimises its frame, which must then finish in the interpreter.
     */
    static void deoptimise() {
        AtomicBoolean done = new AtomicBoolean();
        during(
                () -> {
                    if (!done.get()) {
                        JVMCI.getRuntime()
                                .getHostJVMCIBackend()
                                .getStackIntrospection()
                                .iterateFrames(
                                        null,
                                        null,
                                        0,
                                        frame -> {
                                            if (!frame.getMethod()
                                                    .format("%H.%n")
                                                    .equals("java.util.zip.Adler32.update")) {
                                                return null;
                                            }
                                            frame.materializeVirtualObjects(true);
                                            done.set(true);
                                            return frame;
                                        });
                    }
                });
        require(done.get(), "the frame was not found");
    }

    static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new AssertionError(otherwise);
        }
    }
}
