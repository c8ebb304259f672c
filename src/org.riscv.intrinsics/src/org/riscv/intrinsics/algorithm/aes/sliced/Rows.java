package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.riscv.intrinsics.algorithm.aes.Rijndael.COLUMNS;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.ROWS;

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

    private Rows() {}

    /** The mask with which a {@link Rotation} moves by 1 to 3 columns. */
    static long unwrapped(int columns) {
        return Bits.repeat((1 << ((COLUMNS - columns) * COLUMN_BITS)) - 1, ROW_BITS);
    }

    /**
     * Gives each place the nibble that is some rows below it and some columns to its right. The
     * columns that wrap round within their row move one row less.
     */
    record Rotation(boolean hasZbb, int rows, int columns, XReg mask) {
        /** Loads its mask. With no columns it needs none. */
        static Rotation load(Constants constants, int rows, int columns, XReg mask) {
            if (columns > 0) {
                constants.load(mask, unwrapped(columns));
            }
            return new Rotation(constants.asm.has(Extension.ZBB), rows, columns, mask);
        }

        void emit(PseudoInstructions to, XReg moved, XReg word, XReg wrapped) {
            int distance = rows * ROW_BITS + columns * COLUMN_BITS;
            if (!hasZbb) {
                byShifts(to, moved, word, wrapped);
            } else if (columns == 0) {
                to.rori(moved, word, distance);
            } else {
                to.rori(wrapped, word, distance - ROW_BITS);
                to.andn(wrapped, wrapped, mask);
                to.rori(moved, word, distance);
                to.and(moved, moved, mask);
                to.or(moved, moved, wrapped);
            }
        }

        private void byShifts(PseudoInstructions to, XReg moved, XReg word, XReg wrapped) {
            if (columns > 0) {
                to.slli(wrapped, word, ROW_BITS - columns * COLUMN_BITS);
                to.srli(moved, word, columns * COLUMN_BITS);
                to.xor(moved, moved, wrapped);
                to.and(moved, moved, mask);
                to.xor(moved, moved, wrapped);
            }
            XReg unmoved = columns > 0 ? moved : word;
            to.slli(wrapped, unmoved, (ROWS - rows) * ROW_BITS);
            to.srli(moved, unmoved, rows * ROW_BITS);
            to.or(moved, moved, wrapped);
        }
    }

    /** ShiftRows, or its inverse: rows 2 and 3 move by two columns, then rows 1 and 3 by one. */
    record RowShift(boolean inverse, XReg lowerLeft, XReg odd) {
        void loadMasks(Constants constants) {
            constants.load(lowerLeft, LOWER_LEFT);
            constants.load(odd, ODD);
        }

        /** It takes two spare registers. */
        void emit(PseudoInstructions to, XReg word, XReg moved, XReg wrapped) {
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
}
