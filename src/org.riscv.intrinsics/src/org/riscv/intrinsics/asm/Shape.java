package org.riscv.intrinsics.asm;

/** How a vector instruction's operands are grouped, relative to the current SEW and LMUL. */
enum Shape {
    SAME(Width.SEW, Width.SEW, Width.SEW, false),
    APART(Width.SEW, Width.SEW, Width.SEW, true),
    WIDEN(Width.DOUBLE, Width.SEW, Width.SEW, false),
    WIDE(Width.DOUBLE, Width.DOUBLE, Width.SEW, false),
    NARROW(Width.SEW, Width.DOUBLE, Width.SEW, false),
    EXTEND2(Width.SEW, Width.HALF, Width.SEW, false),
    EXTEND4(Width.SEW, Width.QUARTER, Width.SEW, false),
    EXTEND8(Width.SEW, Width.EIGHTH, Width.SEW, false),
    COMPARE(Width.SINGLE, Width.SEW, Width.SEW, false),
    REDUCE(Width.SINGLE, Width.SEW, Width.SINGLE, false),
    MASK(Width.SINGLE, Width.SINGLE, Width.SINGLE, false),
    MASK_APART(Width.SINGLE, Width.SINGLE, Width.SINGLE, true),
    FROM_SINGLE(Width.SEW, Width.SINGLE, Width.SEW, true),
    GATHER16(Width.SEW, Width.SEW, Width.SIXTEEN, true),
    COMPRESS(Width.SEW, Width.SEW, Width.SINGLE, true),
    MEMORY(Width.ENCODED, Width.SEW, Width.SEW, false),
    INDEXED(Width.SEW, Width.ENCODED, Width.SEW, false),
    WHOLE_MEMORY(Width.WHOLE, Width.WHOLE, Width.WHOLE, false),
    WHOLE_MOVE(Width.WHOLE, Width.WHOLE, Width.WHOLE, false);

    /** The element width of one operand. */
    enum Width {
        SEW,
        DOUBLE,
        HALF,
        QUARTER,
        EIGHTH,
        SIXTEEN,
        /** The width that a load or store has in its name. */
        ENCODED,
        /** One register whatever LMUL is: a mask, a scalar, or a round key. */
        SINGLE,
        /** The number of registers that the instruction has in its name. */
        WHOLE
    }

    private final Width vd;
    private final Width vs2;
    private final Width vs1;
    private final boolean apart;

    Shape(Width vd, Width vs2, Width vs1, boolean apart) {
        this.vd = vd;
        this.vs2 = vs2;
        this.vs1 = vs1;
        this.apart = apart;
    }

    Width of(Field field) {
        if (field == Field.VD) {
            return vd;
        }
        return field == Field.VS2 ? vs2 : vs1;
    }

    /** Whether the destination may overlap no source at all. */
    boolean apart() {
        return apart;
    }
}
