package org.riscv.intrinsics.algorithm.aes.sliced;

import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.riscv.intrinsics.algorithm.aes.Rijndael.AFFINE_CONSTANT;

import org.junit.Test;
import org.riscv.intrinsics.algorithm.aes.Rijndael;

import java.util.Arrays;

/** Runs the circuits on their slots, as a kernel runs them on registers, for every input. */
public class SBoxesTest {
    private final int[] box = Rijndael.sBox();

    @Test
    public void forwardCircuitIsTheSBoxWithoutItsConstant() {
        for (int value = 0; value < 256; value++) {
            assertEquals(box[value] ^ AFFINE_CONSTANT, run(SBoxes.Forward.CIRCUIT, value));
        }
    }

    @Test
    public void inverseCircuitUndoesIt() {
        for (int value = 0; value < 256; value++) {
            assertEquals(value, run(SBoxes.Inverse.CIRCUIT, box[value] ^ AFFINE_CONSTANT));
        }
    }

    @Test
    public void refusesAnOutputWhoseSlotStillHoldsAnInput() {
        String gates = "y0=x0^x1 y1=x0^x1 y2=x2&x3 y3=x3&x4 y4=x4&x5 y5=x5&x6 y6=x6&x7 y7=x7&y0";
        Exception refusal = assertThrows(IllegalArgumentException.class, () -> new Circuit(gates));
        assertEquals("no slot is free for gate 0", refusal.getMessage());
    }

    /** Each value is tried in each nibble, beside different neighbours. */
    @Test
    public void circuitOnNibblesGivesTheSBoxAndItsDoubleAndKeepsTheMask() {
        for (int first = 0; first < 256; first++) {
            long[] slots = new long[Circuit.SLOTS];
            long[] expected = new long[5];
            slots[2] = Nibbles.LOW_BITS;
            expected[2] = Nibbles.LOW_BITS;
            for (int place = 0; place < Rijndael.BLOCK; place++) {
                int value = (first + 37 * place) & 0xff;
                int substituted = box[value] ^ AFFINE_CONSTANT;
                putNibbles(slots, 0, place, value);
                putNibbles(expected, 0, place, substituted);
                putNibbles(expected, 3, place, Rijndael.twice(substituted));
            }
            run(SBoxes.OnNibbles.CIRCUIT, slots);
            assertArrayEquals(expected, Arrays.copyOf(slots, expected.length));
        }
    }

    private static void putNibbles(long[] words, int low, int place, long value) {
        words[low] |= (value & 0xf) << 4 * place;
        words[low + 1] |= (value >> 4) << 4 * place;
    }

    private static int run(Circuit circuit, int input) {
        long[] slots = new long[Circuit.SLOTS];
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            slots[bit] = input >> bit & 1;
        }
        run(circuit, slots);
        int output = 0;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            output |= (int) slots[bit] << bit;
        }
        return output;
    }

    private static void run(Circuit circuit, long[] slots) {
        for (Circuit.LogicGate gate : circuit.gates()) {
            long left = slots[gate.left()];
            slots[gate.result()] =
                    switch (gate.op()) {
                        case XOR -> left ^ slots[gate.right()];
                        case AND -> left & slots[gate.right()];
                        case OR -> left | slots[gate.right()];
                        case SLLI -> left << gate.right();
                        case SRLI -> left >>> gate.right();
                        default -> throw new AssertionError(gate);
                    };
        }
    }
}
