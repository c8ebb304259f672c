package org.riscv.intrinsics.algorithm.aes.table;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.ROWS;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.twice;

import org.riscv.intrinsics.algorithm.aes.Rijndael;
import org.riscv.intrinsics.asm.Table;

/**
 * The lookup tables. Each is an S-box of 256 bytes, followed for each row by the 256 columns that a
 * byte in that row contributes. One register reaches all of it, pointing {@link #BIAS} bytes in.
 * Each has a class of its own, so that it is computed only if a kernel asks for it.
 */
final class Tables {
    private static final int ENTRIES = 256;
    private static final int ROW_BYTES = ENTRIES * Integer.BYTES;

    static final int BIAS = ENTRIES + ROW_BYTES * 3 / 2;

    /** Where the S-box starts, from the biased address. */
    static final int BOX = -BIAS;

    private Tables() {}

    /** Where the columns for a row start, from the biased address. */
    static int columns(int row) {
        return BOX + ENTRIES + row * ROW_BYTES;
    }

    /** SubBytes, and SubBytes followed by MixColumns. */
    static final class Encrypt {
        static final Table TABLE = create();

        private Encrypt() {}

        private static Table create() {
            int[] box = Rijndael.sBox();
            int[] columns = new int[ENTRIES];
            for (int i = 0; i < ENTRIES; i++) {
                int two = twice(box[i]);
                columns[i] = two << 24 | box[i] << 16 | box[i] << 8 | (two ^ box[i]);
            }
            return table("aes_encrypt", box, columns);
        }
    }

    /** InvSubBytes, and InvSubBytes followed by InvMixColumns. */
    static final class Decrypt {
        static final Table TABLE = inverse("aes_decrypt", true);

        private Decrypt() {}
    }

    /** InvSubBytes, and InvMixColumns alone. */
    static final class DecryptInSteps {
        static final Table TABLE = inverse("aes_decrypt_steps", false);

        private DecryptInSteps() {}
    }

    private static Table inverse(String name, boolean substitutes) {
        int[] box = Rijndael.inverseSBox();
        int[] columns = new int[ENTRIES];
        for (int i = 0; i < ENTRIES; i++) {
            int one = substitutes ? box[i] : i;
            int two = twice(one);
            int four = twice(two);
            int eight = twice(four);
            int nine = eight ^ one;
            columns[i] =
                    (eight ^ four ^ two) << 24 | nine << 16 | (nine ^ four) << 8 | (nine ^ two);
        }
        return table(name, box, columns);
    }

    private static Table table(String name, int[] box, int[] firstRow) {
        int boxWords = ENTRIES / Integer.BYTES;
        int[] words = new int[boxWords + ROWS * ENTRIES];
        for (int i = 0; i < ENTRIES; i++) {
            words[i / Integer.BYTES] |= box[i] << (i % Integer.BYTES * Byte.SIZE);
            int column = firstRow[i];
            for (int row = 0; row < ROWS; row++) {
                words[boxWords + row * ENTRIES + i] = column;
                column = column >>> Byte.SIZE | column << 24;
            }
        }
        return Table.ofInts(name, words);
    }
}
