package org.riscv.intrinsics.algorithm.aes.lab;

import java.nio.ByteBuffer;

/** The AES block cipher of FIPS 197. A column is an {@code int} with row 0 in its top byte. */
public final class PlainAes {
    public static final int BLOCK = 16;

    private static final int COLUMNS = 4;
    private static final int[] BOX = new int[256];
    private static final int[] INVERSE_BOX = new int[256];

    static {
        int[] powers = new int[255];
        powers[0] = 1;
        for (int i = 1; i < powers.length; i++) {
            powers[i] = powers[i - 1] ^ doubled(powers[i - 1]);
        }
        BOX[0] = affine(0);
        for (int i = 0; i < powers.length; i++) {
            BOX[powers[i]] = affine(powers[(powers.length - i) % powers.length]);
        }
        for (int i = 0; i < BOX.length; i++) {
            INVERSE_BOX[BOX[i]] = i;
        }
    }

    private final int[] words;

    /** Expands a key of 16, 24 or 32 bytes. */
    public PlainAes(byte[] key) {
        int given = key.length / Integer.BYTES;
        words = new int[COLUMNS * (given + 7)];
        ByteBuffer.wrap(key).asIntBuffer().get(words, 0, given);
        int constant = 1 << 24;
        for (int i = given; i < words.length; i++) {
            int word = words[i - 1];
            if (i % given == 0) {
                word = substituted(Integer.rotateLeft(word, 8)) ^ constant;
                constant = doubled(constant);
            } else if (given == 8 && i % given == 4) {
                word = substituted(word);
            }
            words[i] = words[i - given] ^ word;
        }
    }

    /** The round keys as the JDK keeps them. */
    public int[] schedule(boolean inverse) {
        int[] schedule = words.clone();
        if (inverse) {
            for (int i = COLUMNS; i < words.length; i++) {
                int word = words[words.length - i / COLUMNS * COLUMNS + i % COLUMNS];
                schedule[i] = i < 2 * COLUMNS ? word : unmixed(word);
            }
        }
        return schedule;
    }

    public byte[] encrypt(byte[] block) {
        int[] state = columns(block);
        addKey(state, 0);
        for (int round = 1; round <= rounds(); round++) {
            state = substitutedAndShifted(state, BOX, 1);
            for (int c = 0; c < COLUMNS && round < rounds(); c++) {
                state[c] = mixed(state[c]);
            }
            addKey(state, round);
        }
        return bytes(state);
    }

    public byte[] decrypt(byte[] block) {
        int[] state = columns(block);
        for (int round = rounds(); round > 0; round--) {
            addKey(state, round);
            for (int c = 0; c < COLUMNS && round < rounds(); c++) {
                state[c] = unmixed(state[c]);
            }
            state = substitutedAndShifted(state, INVERSE_BOX, -1);
        }
        addKey(state, 0);
        return bytes(state);
    }

    private int rounds() {
        return words.length / COLUMNS - 1;
    }

    private void addKey(int[] state, int round) {
        for (int c = 0; c < COLUMNS; c++) {
            state[c] ^= words[COLUMNS * round + c];
        }
    }

    private static int[] substitutedAndShifted(int[] state, int[] box, int direction) {
        int[] next = new int[COLUMNS];
        for (int c = 0; c < COLUMNS; c++) {
            next[c] =
                    box[state[c] >>> 24] << 24
                            | box[state[(c + direction) & 3] >>> 16 & 0xff] << 16
                            | box[state[(c + 2 * direction) & 3] >>> 8 & 0xff] << 8
                            | box[state[(c + 3 * direction) & 3] & 0xff];
        }
        return next;
    }

    private static int substituted(int word) {
        return substitutedAndShifted(new int[] {word, 0, 0, 0}, BOX, 0)[0];
    }

    private static int mixed(int column) {
        int next = Integer.rotateLeft(column, 8);
        return doubled(column ^ next) ^ next ^ Integer.rotateLeft(column ^ next, 16);
    }

    /** InvMixColumns is MixColumns after a multiplication by 4x^2 + 5. */
    private static int unmixed(int column) {
        return mixed(column ^ doubled(doubled(column ^ Integer.rotateLeft(column, 16))));
    }

    /** Each of four bytes times x. */
    private static int doubled(int bytes) {
        return (bytes & 0x7f7f7f7f) << 1 ^ (bytes >>> 7 & 0x01010101) * 0x1b;
    }

    private static int affine(int value) {
        int spread = value ^ value << 1 ^ value << 2 ^ value << 3 ^ value << 4;
        return (spread ^ spread >> 8 ^ 0x63) & 0xff;
    }

    private static int[] columns(byte[] block) {
        ByteBuffer buffer = ByteBuffer.wrap(block);
        return new int[] {buffer.getInt(), buffer.getInt(), buffer.getInt(), buffer.getInt()};
    }

    private static byte[] bytes(int[] state) {
        ByteBuffer buffer = ByteBuffer.allocate(BLOCK);
        for (int column : state) {
            buffer.putInt(column);
        }
        return buffer.array();
    }
}
