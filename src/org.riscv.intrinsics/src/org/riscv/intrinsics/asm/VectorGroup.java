package org.riscv.intrinsics.asm;

/**
 * The registers that one vector operand occupies under a given {@code vtype}.
 *
 * @param elementBits the effective element width, which is 1 for a mask
 * @param eighths the effective LMUL, in eighths of a register
 * @param fields how many such groups follow each other, which is 1 except for segment accesses
 */
public record VectorGroup(
        Field field, Span span, int first, int elementBits, int eighths, int fields)
        implements Use {
    /** An operand's elements: vl of them, with a width relative to SEW, except where noted. */
    public enum Span {
        NONE,
        SEW,
        DOUBLE,
        HALF,
        QUARTER,
        EIGHTH,
        SIXTEEN,
        /** Of the width that a load or store has in its name. */
        ENCODED,
        /** Any element of the group, even past vl. */
        VLMAX,
        MASK,
        /** Element 0, of one register whatever LMUL is. */
        FIRST,
        FIRST_DOUBLE,
        /** The first 128 bits of one register. */
        KEY,
        /** Every byte of a number of registers. */
        WHOLE
    }

    private static final int KEY_BYTES = 16;

    /** The group of the operand in {@code field}, which must name a vector register. */
    public static VectorGroup of(Insn insn, Field field, VType type) {
        Op op = insn.op();
        Span span = op.roles.span(field);
        int first = field == Field.VM ? 0 : ((VReg) insn.operand(field)).number();
        int sew = type.sew().bits();
        int bits =
                switch (span) {
                    case NONE, SEW, VLMAX, FIRST, KEY -> sew;
                    case DOUBLE, FIRST_DOUBLE -> sew * 2;
                    case HALF -> sew / 2;
                    case QUARTER -> sew / 4;
                    case EIGHTH -> sew / 8;
                    case SIXTEEN -> 16;
                    case ENCODED, WHOLE -> op.accessBytes() * Byte.SIZE;
                    case MASK -> 1;
                };
        // The number in a name such as vmv4r or vlseg4.
        int count = (op.bits() >>> (op.roles == Roles.WHOLE_MOVE ? 15 : 29) & 7) + 1;
        int eighths =
                switch (span) {
                    case MASK, FIRST, FIRST_DOUBLE, KEY -> 8;
                    case WHOLE -> 8 * count;
                    default -> type.lmul().eighths() * bits / sew;
                };
        return new VectorGroup(field, span, first, bits, eighths, span == Span.ENCODED ? count : 1);
    }

    public int registersPerField() {
        return Math.max(eighths / 8, 1);
    }

    /** The number after that of the last register. */
    public int end() {
        return first + registersPerField() * fields;
    }

    /** The bytes in use, from the start of each field. The rest of its registers is the tail. */
    public int bytes(int vl, int vlenb) {
        return switch (span) {
            case VLMAX, WHOLE -> eighths * vlenb / 8;
            case FIRST, FIRST_DOUBLE -> elementBits / Byte.SIZE;
            case KEY -> KEY_BYTES;
            default -> Math.ceilDiv(vl * elementBits, Byte.SIZE);
        };
    }

    /** Whether it is one element, which neither a mask nor an overlap with a source affects. */
    boolean isScalar() {
        return span == Span.FIRST || span == Span.FIRST_DOUBLE;
    }

    VectorGroup withTail() {
        return new VectorGroup(
                field, Span.WHOLE, first, elementBits, 8 * registersPerField(), fields);
    }

    boolean overlaps(VectorGroup other) {
        return first < other.end() && other.first < end();
    }
}
