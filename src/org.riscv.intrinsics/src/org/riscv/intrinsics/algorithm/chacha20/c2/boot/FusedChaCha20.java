package org.riscv.intrinsics.algorithm.chacha20.c2.boot;

import jdk.internal.vm.annotation.ForceInline;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.chacha20.ChaCha20;
import org.riscv.intrinsics.hotspot.Chunks;

/** ChaCha20 on long input, by a kernel that makes key stream and XORs it in one pass. */
public final class FusedChaCha20 implements Runnable {
    private static final int BLOCK_BYTES = ChaCha20.BLOCK_BYTES;
    private static final int STATE_WORDS = ChaCha20.STATE_WORDS;
    private static final int COUNTER_WORD = ChaCha20.COUNTER_WORD;

    /** More than HotSpot counts before it compiles the way into a native method. */
    private static final int CALLS_TO_COMPILE = 400;

    private FusedChaCha20() {}

    /** Makes empty calls, so that compiled code never has to go through the interpreter. */
    @Override
    public void run() {
        int[] state = new int[STATE_WORDS];
        byte[] none = {};
        for (int i = 0; i < CALLS_TO_COMPILE; i++) {
            stub(state, none, 0, none, 0, 0);
        }
    }

    /**
     * Transforms the input up to the last end of a block, and gives how many bytes that was. It
     * leaves to the JDK a counter that runs out, a bad range, and output ahead of its own input.
     *
     * <p>The cipher's buffer holds key stream from {@code spent} to {@code made}, and then comes
     * block {@code counter}. Whole blocks in there are made again, as the JDK's XOR is the slower.
     */
    @ForceInline
    @SuppressWarnings("ReferenceEquality") // Only the same array can overlap.
    public static int transform(
            int[] state,
            byte[] keyStream,
            int spent,
            int made,
            long counter,
            long lastCounter,
            byte[] in,
            int inOffset,
            int length,
            byte @Nullable [] out,
            int outOffset) {
        int head = (made - spent) % BLOCK_BYTES;
        if (out == null
                || state.length != STATE_WORDS
                || counter + length / BLOCK_BYTES > lastCounter
                || (head | inOffset | outOffset) < 0
                || length < BLOCK_BYTES
                || length > in.length - inOffset
                || length > out.length - outOffset
                || (in == out && outOffset > inOffset && outOffset - inOffset < length)) {
            return 0;
        }
        for (int i = 0; i < head; i++) {
            out[outOffset + i] = (byte) (in[inOffset + i] ^ keyStream[spent + i]);
        }
        long first = counter - (made - spent) / BLOCK_BYTES;
        int end = head + ((length - head) & -BLOCK_BYTES);
        for (int done = head; done < end; ) {
            int step = Math.min(end - done, Chunks.BYTES);
            state[COUNTER_WORD] = (int) (first + done / BLOCK_BYTES);
            stub(state, in, inOffset + done, out, outOffset + done, step);
            done += step;
        }
        return end;
    }

    private static native void stub(
            int[] state, byte[] in, int inOffset, byte[] out, int outOffset, int length);
}
