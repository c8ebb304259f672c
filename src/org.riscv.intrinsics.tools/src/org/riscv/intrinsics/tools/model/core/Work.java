package org.riscv.intrinsics.tools.model.core;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.cpu.Kind;

import java.util.List;

/**
 * What an instruction asks of any core, under one vtype. Registers are numbered in one series:
 * integer, floating-point, vector, and last vl.
 *
 * @param memory what it loads or stores, if that is known and contiguous
 * @param eighths the size of its widest vector operand, all fields together, in eighths of a
 *     register
 * @param elementBits the width of the elements that it loads or stores
 */
record Work(
        Kind kind,
        List<Group> reads,
        List<Group> writes,
        @Nullable Access memory,
        int eighths,
        int elementBits) {
    static final int FLOATS = 32;
    static final int VECTORS = 64;
    static final int VL = 96;
    static final int REGISTERS = VL + 1;

    /** Adjacent registers. */
    record Group(int first, int size) {
        boolean isVector() {
            return Work.isVector(first);
        }
    }

    static boolean isVector(int register) {
        return register >= VECTORS && register < VL;
    }

    /**
     * A load or a store.
     *
     * @param base the register with the address
     * @param bytes 0 for a vector
     */
    record Access(boolean stores, int base, int offset, int bytes) {
        boolean isMisaligned(int address) {
            return bytes > 0 && address % bytes != 0;
        }
    }
}
