package org.riscv.intrinsics.algorithm.aes;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;

import org.junit.Test;

import java.util.Arrays;

public class RijndaelTest {
    @Test
    public void doublesAsInFips197() {
        assertEquals(0xae, Rijndael.twice(0x57));
        assertEquals(0x47, Rijndael.twice(0xae));
        assertEquals(0x07, Rijndael.twice(0x8e));
    }

    @Test
    public void sBoxHasTheValuesOfFips197() {
        int[] box = Rijndael.sBox();
        assertArrayEquals(new int[] {0x63, 0x7c, 0x77, 0x7b}, Arrays.copyOf(box, 4));
        assertEquals(0xed, box[0x53]);
        assertEquals(0x16, box[0xff]);
    }

    @Test
    public void inverseSBoxUndoesIt() {
        int[] box = Rijndael.sBox();
        int[] inverse = Rijndael.inverseSBox();
        for (int value = 0; value < 256; value++) {
            assertEquals(value, inverse[box[value]]);
        }
    }
}
