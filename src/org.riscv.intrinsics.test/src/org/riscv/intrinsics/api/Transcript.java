package org.riscv.intrinsics.api;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** What a scenario has seen, boiled down to one number that two JVMs can compare. */
final class Transcript {
    private static final long PRIME = 0x100000001b3L;

    private long hash = 1;
    private int entries;

    /** Something that may throw. */
    interface Action {
        void run() throws Exception;
    }

    void add(long value) {
        hash = (hash ^ value ^ (hash >>> 29)) * PRIME;
        entries++;
    }

    void add(byte[] bytes) {
        add(bytes.length);
        ByteBuffer words = ByteBuffer.wrap(Arrays.copyOf(bytes, (bytes.length + 7) & -8));
        while (words.hasRemaining()) {
            add(words.getLong());
        }
    }

    /** Records the class and message of what the action must throw. */
    void addFailure(Action action) {
        try {
            action.run();
        } catch (Exception e) {
            add(e.toString().hashCode());
            return;
        }
        throw new AssertionError("nothing was thrown");
    }

    @Override
    public String toString() {
        return entries + " entries, " + Long.toHexString(hash);
    }
}
