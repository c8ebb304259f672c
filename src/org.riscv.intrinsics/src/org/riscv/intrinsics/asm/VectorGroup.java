package org.riscv.intrinsics.asm;

import java.util.Objects;

/**
 * The registers that one vector operand occupies under a given {@code vtype}.
 *
 * @param elementBits the effective element width, or 1 for an operand that is a single register
 * @param eighths the effective LMUL, in eighths of a register
 * @param fields how many such groups follow each other, which is 1 except for segment accesses
 */
public record VectorGroup(int first, int elementBits, int eighths, int fields) {
    /** The group of the operand in {@code field}, which must hold a vector register. */
    public static VectorGroup of(Insn insn, Field field, VType type) {
        Op op = insn.op();
        Shape shape = Objects.requireNonNull(op.shape());
        int first = ((VReg) insn.operand(field)).number();
        int sew = type.sew().bits();
        int fieldCount = (op.bits() >>> 29) + 1;
        int bits =
                switch (shape.of(field)) {
                    case SEW, WHOLE -> sew;
                    case DOUBLE -> sew * 2;
                    case HALF -> sew / 2;
                    case QUARTER -> sew / 4;
                    case EIGHTH -> sew / 8;
                    case SIXTEEN -> 16;
                    case ENCODED -> 8 << ((op.bits() >> 12) & 3);
                    case SINGLE -> 1;
                };
        int eighths =
                switch (shape.of(field)) {
                    case SINGLE -> 8;
                    case WHOLE ->
                            8
                                    * (shape == Shape.WHOLE_MEMORY
                                            ? fieldCount
                                            : ((op.bits() >> 15) & 7) + 1);
                    default -> type.lmul().eighths() * bits / sew;
                };
        return new VectorGroup(first, bits, eighths, shape == Shape.MEMORY ? fieldCount : 1);
    }

    public int registersPerField() {
        return Math.max(eighths / 8, 1);
    }

    /** The number after that of the last register. */
    public int end() {
        return first + registersPerField() * fields;
    }

    boolean overlaps(VectorGroup other) {
        return first < other.end() && other.first < end();
    }
}
