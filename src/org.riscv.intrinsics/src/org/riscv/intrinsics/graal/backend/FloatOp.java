package org.riscv.intrinsics.graal.backend;

import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.XReg;

/** The instructions of F and D that compiled Java needs. No kernel uses them. */
enum FloatOp {
    ADD(0x00, Rounding.NEAREST),
    SUB(0x04, Rounding.NEAREST),
    MUL(0x08, Rounding.NEAREST),
    DIV(0x0c, Rounding.NEAREST),
    SQRT(0x2c, Rounding.NEAREST),
    SGNJ(0x10, 0),
    SGNJN(0x10, 1),
    SGNJX(0x10, 2),
    MIN(0x14, 0),
    MAX(0x14, 1),
    ADD_DOWN(0x00, Rounding.DOWN),
    LE(0x50, 0),
    LT(0x50, 1),
    EQ(0x50, 2),
    /** From the other width, which the second source names: 0 for single and 1 for double. */
    CONVERT(0x20, Rounding.NEAREST),
    /** The second source is 0 for an int and 2 for a long. It saturates, and NaN gives the most. */
    TO_INTEGER(0x60, Rounding.TOWARDS_ZERO),
    TO_NEAREST_INTEGER(0x60, Rounding.NEAREST),
    TO_LOWER_INTEGER(0x60, Rounding.DOWN),
    TO_HIGHER_INTEGER(0x60, Rounding.UP),
    /** The second source is 0 for an int and 2 for a long. */
    FROM_INTEGER(0x68, Rounding.NEAREST),
    TO_BITS(0x70, 0),
    FROM_BITS(0x78, 0);

    private static final int OP_FP = 0x53;
    private static final int MADD = 0x43;
    private static final int LOAD_FP = 0x07;
    private static final int STORE_FP = 0x27;

    private final int bits;

    /** Each instruction names its mode, so that nothing rests on what native code left in frm. */
    private static final class Rounding {
        static final int NEAREST = 0;
        static final int TOWARDS_ZERO = 1;
        static final int DOWN = 2;
        static final int UP = 3;
    }

    FloatOp(int funct7, int funct3) {
        bits = funct7 << 25 | funct3 << 12 | OP_FP;
    }

    int latency() {
        return this == DIV || this == SQRT ? RiscvOp.DIVIDE : RiscvOp.FLOAT;
    }

    /** Registers are given by their numbers, in whichever file the instruction takes them from. */
    int encode(boolean isDouble, int rd, int rs1, int rs2) {
        return bits | operands(isDouble, rd, rs1, rs2);
    }

    static int multiplyAdd(boolean isDouble, int rd, int rs1, int rs2, int rs3) {
        return rs3 << 27 | operands(isDouble, rd, rs1, rs2) | MADD;
    }

    /** The floating-point twin of {@code lw}, {@code ld}, {@code sw} or {@code sd}. */
    static int access(Op integer, int data, int offset, XReg base) {
        int word = Insn.of(integer, XReg.of(data), new Imm(offset), base).encode();
        return (word & ~0x7f) | (integer == Op.SW || integer == Op.SD ? STORE_FP : LOAD_FP);
    }

    private static int operands(boolean isDouble, int rd, int rs1, int rs2) {
        return (isDouble ? 1 << 25 : 0) | rs2 << 20 | rs1 << 15 | rd << 7;
    }
}
