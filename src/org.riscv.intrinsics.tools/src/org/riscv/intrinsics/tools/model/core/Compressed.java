package org.riscv.intrinsics.tools.model.core;

import org.riscv.intrinsics.asm.Op;

/**
 * Gives, for an instruction of C or Zcb, a whole word that takes the same time: it has the same
 * registers, and the same offset into memory.
 */
final class Compressed {
    private static final int SP = 2;
    private static final int FLOAT = 0b100;

    private final int half;

    private Compressed(int half) {
        this.half = half;
    }

    static int expand(int half) {
        Compressed insn = new Compressed(half);
        return switch (half & 3) {
            case 0 -> insn.quadrant0();
            case 1 -> insn.quadrant1();
            default -> insn.quadrant2();
        };
    }

    private int quadrant0() {
        int data = 8 + bits(4, 2);
        int base = 8 + bits(9, 7);
        int word = bits(12, 10) << 3 | bits(6, 6) << 2 | bits(5, 5) << 6;
        int doubleWord = bits(12, 10) << 3 | bits(6, 5) << 6;
        int narrow = bits(5, 5) << 1 | (bits(10, 10) == 0 ? bits(6, 6) : 0);
        return switch (bits(15, 13)) {
            case 0 -> plain(Op.ADDI, data, SP, 0);
            case 1 -> load(Op.LD, data, base, doubleWord) | FLOAT;
            case 2 -> load(Op.LW, data, base, word);
            case 3 -> load(Op.LD, data, base, doubleWord);
            case 4 ->
                    bits(11, 11) == 0
                            ? load(bits(10, 10) == 0 ? Op.LBU : Op.LHU, data, base, narrow)
                            : store(bits(10, 10) == 0 ? Op.SB : Op.SH, data, base, narrow);
            case 5 -> store(Op.SD, data, base, doubleWord) | FLOAT;
            case 6 -> store(Op.SW, data, base, word);
            default -> store(Op.SD, data, base, doubleWord);
        };
    }

    private int quadrant1() {
        int rd = bits(11, 7);
        int left = 8 + bits(9, 7);
        return switch (bits(15, 13)) {
            case 0, 1 -> plain(Op.ADDI, rd, rd, 0);
            case 2 -> plain(Op.ADDI, rd, 0, 0);
            case 3 -> plain(Op.ADDI, rd, rd == SP ? SP : 0, 0);
            case 4 -> arithmetic(left);
            case 5 -> Op.JAL.bits();
            default -> plain(Op.BEQ, 0, left, 0);
        };
    }

    private int arithmetic(int rd) {
        int operation = bits(12, 12) << 2 | bits(6, 5);
        if (bits(11, 10) != 3 || operation == 0b111) {
            return plain(Op.ADDI, rd, rd, 0);
        }
        return plain(operation == 0b110 ? Op.MUL : Op.ADD, rd, rd, 8 + bits(4, 2));
    }

    private int quadrant2() {
        int rd = bits(11, 7);
        int rs2 = bits(6, 2);
        int loaded = bits(12, 12) << 5 | bits(6, 5) << 3 | bits(4, 2) << 6;
        int stored = bits(12, 10) << 3 | bits(9, 7) << 6;
        int links = bits(12, 12);
        return switch (bits(15, 13)) {
            case 0 -> plain(Op.ADDI, rd, rd, 0);
            case 1 -> load(Op.LD, rd, SP, loaded) | FLOAT;
            case 2 -> load(Op.LW, rd, SP, bits(12, 12) << 5 | bits(6, 4) << 2 | bits(3, 2) << 6);
            case 3 -> load(Op.LD, rd, SP, loaded);
            case 4 -> rs2 == 0 ? plain(Op.JALR, links, rd, 0) : plain(Op.ADD, rd, links * rd, rs2);
            case 5 -> store(Op.SD, rs2, SP, stored) | FLOAT;
            case 6 -> store(Op.SW, rs2, SP, bits(12, 9) << 2 | bits(8, 7) << 6);
            default -> store(Op.SD, rs2, SP, stored);
        };
    }

    private int bits(int high, int low) {
        return half >> low & ((1 << (high - low + 1)) - 1);
    }

    private static int load(Op op, int rd, int base, int offset) {
        return plain(op, rd, base, offset);
    }

    private static int store(Op op, int data, int base, int offset) {
        return plain(op, offset & 31, base, data) | offset >> 5 << 25;
    }

    private static int plain(Op op, int rd, int rs1, int rs2) {
        return op.bits() | rd << 7 | rs1 << 15 | rs2 << 20;
    }
}
