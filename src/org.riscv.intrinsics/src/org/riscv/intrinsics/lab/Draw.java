package org.riscv.intrinsics.lab;

import org.jspecify.annotations.Nullable;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.SplittableRandom;

/** Draws the values of one case from its {@link Content}. */
public final class Draw {
    private static final int COUNTER_BYTES = 16;
    private static final int MID_STREAM = 1 << 16;

    private final Content content;
    private final SplittableRandom open;
    private final SplittableRandom secret;
    private byte @Nullable [] key;

    public Draw(Content content) {
        this.content = content;
        this.open = new SplittableRandom(content.seed());
        this.secret = new SplittableRandom(~content.secretSeed());
    }

    public Fill fill() {
        return content.fill();
    }

    public boolean typical() {
        return content.typical();
    }

    /** The source of what a constant-time kernel may branch on. */
    public SplittableRandom open() {
        return open;
    }

    public SplittableRandom secret() {
        return secret;
    }

    public byte[] secretBytes(int length) {
        byte[] bytes = new byte[length];
        secret.nextBytes(bytes);
        return bytes;
    }

    public byte[] data(int length) {
        if (fill() == Fill.RANDOM) {
            return secretBytes(length);
        }
        byte[] bytes = new byte[length];
        Arrays.fill(bytes, (byte) (fill() == Fill.ZEROS ? 0 : -1));
        return bytes;
    }

    /** A key of the case's size, which is the same for all its calls. */
    public byte[] key() {
        if (key == null) {
            key = secretBytes(content.keyBits() / Byte.SIZE);
        }
        return key;
    }

    /**
     * A big-endian counter of 16 bytes. Often a message has just begun, or its last bytes overflow
     * within {@code blocks} steps.
     */
    public byte[] counter(int blocks) {
        byte[] counter = new byte[COUNTER_BYTES];
        open.nextBytes(counter);
        ByteBuffer words = ByteBuffer.wrap(counter);
        int[] carryBytes = {0, 0, 1, 2, 3, 4, 4, 8, 12, 16};
        int carried = carryBytes[open.nextInt(carryBytes.length)];
        if (typical()) {
            words.putInt(12, MID_STREAM);
        } else if (open.nextInt(4) == 0) {
            words.putInt(12, open.nextInt(1 << open.nextInt(7)));
        } else if (carried > 0) {
            Arrays.fill(counter, COUNTER_BYTES - carried, COUNTER_BYTES, (byte) -1);
            words.putInt(12, words.getInt(12) - open.nextInt(blocks + 2));
        }
        return counter;
    }
}
