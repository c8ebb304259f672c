package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.ROWS;

/**
 * Where the bytes of a fixsliced state are. ShiftRows is never done, so the state is owed some
 * number of them, its <em>skew</em>: the byte of row r and column c sits in column {@code c + skew
 * * r}.
 *
 * <p>Rounds and their keys are numbered by how many rounds remain. That number modulo 4, the
 * <em>phase</em>, settles the skew, and the output has none.
 */
enum Skew {
    ENCRYPTING,
    DECRYPTING;

    static final int PHASES = 4;

    int in(int phase) {
        return (this == DECRYPTING ? phase : -phase) & (COLUMNS - 1);
    }

    /** Which byte of a block sits at a place. */
    int blockByte(int phase, int row, int column) {
        return ((column - in(phase) * row) & (COLUMNS - 1)) * ROWS + row;
    }

    /** Which byte of a round key, in the JDK's big-endian {@code int}s, belongs at a place. */
    int keyByte(int phase, int row, int column) {
        return blockByte(phase, row, column) ^ (ROWS - 1);
    }

    /** A name for a table that depends on the direction. */
    String tableName(String contents) {
        return (this == DECRYPTING ? "aes_decrypt_" : "aes_encrypt_") + contents;
    }
}
