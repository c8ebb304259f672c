package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.ROWS;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.PseudoInstructions;
import org.riscv.intrinsics.asm.XReg;

/**
 * Moves rows and columns within a word that has a nibble for each place in a block. That of row r
 * and column c starts at bit {@code 16r + 4c}.
 */
final class Rows {
    private static final int ROW_BITS = 16;
    private static final int COLUMN_BITS = 4;

    /** Rows 1 and 3. */
    static final long ODD = ~Bits.alternating(ROW_BITS);

    /** The first two columns of rows 2 and 3. */
    static final long LOWER_LEFT = Bits.alternating(Byte.SIZE) & ~Bits.alternating(2 * ROW_BITS);

    private final boolean rotates;

    Rows(Assembler asm) {
        rotates = asm.has(Extension.ZBB);
    }

    /** The mask with which {@link #rotate} moves by 1 to 3 columns. */
    static long unwrapped(int columns) {
        return Bits.repeat((1 << ((COLUMNS - columns) * COLUMN_BITS)) - 1, ROW_BITS);
    }

    /**
     * Gives each place the nibble that is some rows below it and some columns to its right. The
     * columns that wrap round within their row move one row less. With no columns it needs no mask.
     */
    void rotate(
            PseudoInstructions to,
            XReg moved,
            XReg word,
            int rows,
            int columns,
            XReg unwrapped,
            XReg wrapped) {
        int distance = rows * ROW_BITS + columns * COLUMN_BITS;
        if (!rotates) {
            rotateByShifts(to, moved, word, rows, columns, unwrapped, wrapped);
        } else if (columns == 0) {
            to.rori(moved, word, distance);
        } else {
            to.rori(wrapped, word, distance - ROW_BITS);
            to.andn(wrapped, wrapped, unwrapped);
            to.rori(moved, word, distance);
            to.and(moved, moved, unwrapped);
            to.or(moved, moved, wrapped);
        }
    }

    private static void rotateByShifts(
            PseudoInstructions to,
            XReg moved,
            XReg word,
            int rows,
            int columns,
            XReg unwrapped,
            XReg wrapped) {
        if (columns > 0) {
            to.slli(wrapped, word, ROW_BITS - columns * COLUMN_BITS);
            to.srli(moved, word, columns * COLUMN_BITS);
            to.xor(moved, moved, wrapped);
            to.and(moved, moved, unwrapped);
            to.xor(moved, moved, wrapped);
        }
        XReg unmoved = columns > 0 ? moved : word;
        to.slli(wrapped, unmoved, (ROWS - rows) * ROW_BITS);
        to.srli(moved, unmoved, rows * ROW_BITS);
        to.or(moved, moved, wrapped);
    }

    /**
     * ShiftRows, or its inverse: rows 2 and 3 move by two columns, and then rows 1 and 3 by one.
     * The masks are {@link #LOWER_LEFT} and {@link #ODD}, and it takes two spare registers.
     */
    static void shift(
            PseudoInstructions to,
            XReg word,
            boolean inverse,
            XReg lowerLeft,
            XReg odd,
            XReg moved,
            XReg wrapped) {
        int distance = inverse ? ROW_BITS - COLUMN_BITS : COLUMN_BITS;
        Bits.swap(to, word, word, 2 * COLUMN_BITS, lowerLeft, moved);
        to.and(moved, word, odd);
        to.xor(word, word, moved);
        to.slli(wrapped, moved, ROW_BITS - distance);
        to.srli(moved, moved, distance);
        to.or(moved, moved, wrapped);
        to.and(moved, moved, odd);
        to.or(word, word, moved);
    }
}
