package org.riscv.intrinsics.kernel.aes.sliced;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertThrows;
import static org.riscv.intrinsics.kernel.aes.Rijndael.AFFINE_CONSTANT;

import org.junit.Test;
import org.riscv.intrinsics.kernel.aes.Rijndael;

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

    private static int run(Circuit circuit, int input) {
        int[] slots = new int[Circuit.SLOTS];
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            slots[bit] = input >> bit & 1;
        }
        for (Circuit.Gate gate : circuit.gates()) {
            int left = slots[gate.left()];
            int right = slots[gate.right()];
            slots[gate.result()] = gate.isAnd() ? left & right : left ^ right;
        }
        int output = 0;
        for (int bit = 0; bit < Byte.SIZE; bit++) {
            output |= slots[bit] << bit;
        }
        return output;
    }
}
