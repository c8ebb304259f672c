package org.riscv.intrinsics.algorithm.aes;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Conversion;
import org.riscv.intrinsics.kernel.Contract;

import java.util.List;

/**
 * Makes the forward schedule of the inverse one, on the stack. The first round key is in its place,
 * the last comes next, and the others follow backwards, in need of MixColumns.
 */
final class ForwardSchedule implements Conversion {
    private static final int MOST_BYTES = 15 * Rijndael.BLOCK;

    private static final XReg FROM = XReg.T0;
    private static final XReg TO = XReg.T1;
    private static final XReg END = XReg.T2;
    private static final XReg TOP_BITS = XReg.A6;
    private static final XReg POLYNOMIAL = XReg.A7;
    private static final XReg LOW_BYTES = XReg.of(9);
    private static final XReg LOW_HALVES = XReg.of(18);

    /** For each half of a round key, its two columns and two more registers. */
    private static final XReg[] COLUMNS = {XReg.of(28), XReg.of(29)};

    private static final XReg[] TURNED = {XReg.of(30), XReg.of(31)};
    private static final XReg[] SPARE = {XReg.of(19), XReg.of(20)};

    @Override
    public int bytes() {
        return MOST_BYTES;
    }

    /** The JDK that needs this aligns the elements of every array to 8 bytes. */
    @Override
    public void before(Assembler asm, Contract contract, int at) {
        XReg key = contract.registerOf(Aes.KEY);
        asm.mv(FROM, key);
        asm.addConstant(key, XReg.SP, at, TO);
        asm.slli(TO, contract.registerOf(Aes.KEY_WORDS), 2);
        asm.add(END, FROM, TO);
        asm.add(TO, TO, key);
        for (int half = 0; half < 2; half++) {
            asm.ld(COLUMNS[half], FROM, half * Long.BYTES);
            asm.ld(TURNED[half], FROM, Rijndael.BLOCK + half * Long.BYTES);
        }
        for (int half = 0; half < 2; half++) {
            asm.sd(COLUMNS[half], key, half * Long.BYTES);
            asm.sd(TURNED[half], TO, half * Long.BYTES - Rijndael.BLOCK);
        }
        asm.addi(FROM, FROM, 2 * Rijndael.BLOCK);
        asm.la(
                TOP_BITS,
                Table.ofLongs(
                        "mixing",
                        0x1b1b1b1b1b1b1b1bL,
                        0xff000000ffL,
                        0xffff0000ffffL,
                        0x8080808080808080L));
        int offset = 0;
        for (XReg constant : List.of(POLYNOMIAL, LOW_BYTES, LOW_HALVES, TOP_BITS)) {
            asm.ld(constant, TOP_BITS, offset);
            offset += Long.BYTES;
        }
        Label next = asm.here("next_round_key");
        for (int half = 0; half < 2; half++) {
            asm.ld(COLUMNS[half], FROM, half * Long.BYTES);
        }
        asm.addi(FROM, FROM, Rijndael.BLOCK);
        asm.addi(TO, TO, -Rijndael.BLOCK);
        mix(asm);
        for (int half = 0; half < 2; half++) {
            asm.sd(TURNED[half], TO, half * Long.BYTES - Rijndael.BLOCK);
        }
        asm.bne(FROM, END, next);
    }

    /** With r the column turned by a byte, and s = column + r, it is r + 2 s + s turned by two. */
    private static void mix(Assembler asm) {
        XReg[] lowBytes = {LOW_BYTES, LOW_BYTES};
        XReg[] lowHalves = {LOW_HALVES, LOW_HALVES};
        shift(asm, Op.SLLI, TURNED, COLUMNS, 8);
        shift(asm, Op.SRLI, SPARE, COLUMNS, 24);
        both(asm, Op.XOR, SPARE, SPARE, TURNED);
        both(asm, Op.AND, SPARE, SPARE, lowBytes);
        both(asm, Op.XOR, TURNED, TURNED, SPARE);
        both(asm, Op.XOR, COLUMNS, COLUMNS, TURNED);
        asm.comment("Each half of s gains the other: the sum of the two, and itself.");
        shift(asm, Op.SRLI, SPARE, COLUMNS, 16);
        both(asm, Op.XOR, SPARE, SPARE, COLUMNS);
        both(asm, Op.AND, SPARE, SPARE, lowHalves);
        both(asm, Op.XOR, TURNED, TURNED, SPARE);
        shift(asm, Op.SLLI, SPARE, SPARE, 16);
        both(asm, Op.XOR, TURNED, TURNED, SPARE);
        both(asm, Op.XOR, TURNED, TURNED, COLUMNS);
        asm.comment("Twice s.");
        both(asm, Op.AND, SPARE, COLUMNS, new XReg[] {TOP_BITS, TOP_BITS});
        both(asm, Op.XOR, COLUMNS, COLUMNS, SPARE);
        shift(asm, Op.SLLI, COLUMNS, COLUMNS, 1);
        both(asm, Op.XOR, TURNED, TURNED, COLUMNS);
        shift(asm, Op.SRLI, COLUMNS, SPARE, 7);
        both(asm, Op.SUB, SPARE, SPARE, COLUMNS);
        both(asm, Op.AND, SPARE, SPARE, new XReg[] {POLYNOMIAL, POLYNOMIAL});
        both(asm, Op.XOR, TURNED, TURNED, SPARE);
    }

    private static void both(Assembler asm, Op op, XReg[] result, XReg[] left, XReg[] right) {
        for (int half = 0; half < 2; half++) {
            asm.emit(op, result[half], left[half], right[half]);
        }
    }

    private static void shift(Assembler asm, Op op, XReg[] result, XReg[] source, int bits) {
        for (int half = 0; half < 2; half++) {
            asm.emit(op, result[half], source[half], new Imm(bits));
        }
    }

    @Override
    public void after(Assembler asm, int at) {
        asm.addConstant(TO, XReg.SP, at, TO);
        for (int offset = 0; offset < MOST_BYTES; offset += Long.BYTES) {
            asm.sd(XReg.ZERO, TO, offset);
        }
    }
}
