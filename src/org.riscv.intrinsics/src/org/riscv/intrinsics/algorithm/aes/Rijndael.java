package org.riscv.intrinsics.algorithm.aes;

/** The sizes, the field and the S-box of FIPS 197. */
public final class Rijndael {
    /** The bytes in a block, and in a round key. */
    public static final int BLOCK = 16;

    public static final int ROWS = 4;
    public static final int COLUMNS = 4;
    public static final int MAX_ROUNDS = 14;

    /** What x^8 is in the field: x^4 + x^3 + x + 1. */
    public static final int REDUCTION = 0x1b;

    /** What the S-box adds after its linear map. */
    public static final int AFFINE_CONSTANT = 0x63;

    private static final int ELEMENTS = 256;

    private Rijndael() {}

    /** Multiplies a field element by x. */
    public static int twice(int element) {
        return (element << 1 ^ (element >> 7) * REDUCTION) & 0xff;
    }

    /** The S-box: the inverse in the field, then an affine map. */
    public static int[] sBox() {
        int order = ELEMENTS - 1;
        int[] powersOfThree = new int[ELEMENTS];
        powersOfThree[0] = 1;
        for (int i = 0; i < order; i++) {
            powersOfThree[i + 1] = powersOfThree[i] ^ twice(powersOfThree[i]);
        }
        int[] box = new int[ELEMENTS];
        box[0] = AFFINE_CONSTANT;
        for (int i = 0; i < order; i++) {
            int inverse = powersOfThree[order - i];
            int shifts = inverse ^ inverse << 1 ^ inverse << 2 ^ inverse << 3 ^ inverse << 4;
            box[powersOfThree[i]] = (shifts ^ shifts >> Byte.SIZE ^ AFFINE_CONSTANT) & 0xff;
        }
        return box;
    }

    public static int[] inverseSBox() {
        int[] box = sBox();
        int[] inverse = new int[ELEMENTS];
        for (int i = 0; i < ELEMENTS; i++) {
            inverse[box[i]] = i;
        }
        return inverse;
    }
}
