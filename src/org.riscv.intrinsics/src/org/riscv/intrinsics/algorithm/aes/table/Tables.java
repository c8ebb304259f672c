package org.riscv.intrinsics.algorithm.aes.table;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.ROWS;

import org.riscv.intrinsics.algorithm.aes.Rijndael;
import org.riscv.intrinsics.asm.Table;

/**
 * The lookup tables. Each is an S-box of 256 bytes, followed for each row by the 256 columns that a
 * byte in that row contributes. One register reaches all of it, pointing {@link #BIAS} bytes in.
 */
enum Tables {
    /** SubBytes, and SubBytes followed by MixColumns. */
    ENCRYPT("aes_encrypt"),

    /** InvSubBytes, and InvSubBytes followed by InvMixColumns. It needs the inverse keys. */
    DECRYPT("aes_decrypt"),

    /** InvSubBytes, and InvMixColumns alone. */
    DECRYPT_IN_STEPS("aes_decrypt_steps");

    private static final int ENTRIES = 256;
    private static final int ROW_BYTES = ENTRIES * Integer.BYTES;

    static final int BIAS = ENTRIES + ROW_BYTES * 3 / 2;

    /** Where the S-box starts, from the biased address. */
    static final int BOX = -BIAS;

    private final String label;

    Tables(String label) {
        this.label = label;
    }

    /** Where the columns for a row start, from the biased address. */
    static int columns(int row) {
        return BOX + ENTRIES + row * ROW_BYTES;
    }

    Table compute() {
        int[] box = this == ENCRYPT ? Rijndael.sBox() : Rijndael.inverseSBox();
        int boxWords = ENTRIES / Integer.BYTES;
        int[] words = new int[boxWords + ROWS * ENTRIES];
        for (int i = 0; i < ENTRIES; i++) {
            words[i / Integer.BYTES] |= box[i] << (i % Integer.BYTES * Byte.SIZE);
            int column = mix(this == DECRYPT_IN_STEPS ? i : box[i]);
            for (int row = 0; row < ROWS; row++) {
                words[boxWords + row * ENTRIES + i] = Integer.rotateRight(column, row * Byte.SIZE);
            }
        }
        return Table.ofInts(label, words)
                .definedAs(
                        "Entry x is the S-box of x times a column of MixColumns, or their inverses:"
                                + " FIPS 197, section 5.");
    }

    /** MixColumns, or its inverse, of a column that has only its first byte. */
    private int mix(int one) {
        int two = Rijndael.twice(one);
        if (this == ENCRYPT) {
            return two << 24 | one << 16 | one << 8 | (two ^ one);
        }
        int four = Rijndael.twice(two);
        int eight = Rijndael.twice(four);
        int nine = eight ^ one;
        return (eight ^ four ^ two) << 24 | nine << 16 | (nine ^ four) << 8 | (nine ^ two);
    }
}
