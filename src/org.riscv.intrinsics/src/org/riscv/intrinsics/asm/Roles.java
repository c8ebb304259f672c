package org.riscv.intrinsics.asm;

import org.riscv.intrinsics.asm.VectorGroup.Span;

/**
 * What an instruction does with its operands. It writes rd and vd and reads its other registers,
 * and a vector instruction also reads vl and vtype, unless a trait says otherwise. The spans are
 * those of vd, vs2 and vs1, or one for them all.
 */
enum Roles {
    SCALAR(Span.NONE),
    LOAD(Span.NONE, Trait.LOADS),
    STORE(Span.NONE, Trait.STORES),
    /** Also a fence or a reservation, which no access may pass. */
    ATOMIC(Span.NONE, Trait.LOADS, Trait.STORES),
    RELATIVE(Span.NONE, Trait.READS_PC),
    BRANCH(Span.NONE, Trait.JUMPS),
    JUMP(Span.NONE, Trait.JUMPS, Trait.READS_PC),
    /** The registers that the handler uses are a matter of the ABI, and are not listed. */
    TRAP(Span.NONE, Trait.JUMPS, Trait.LOADS, Trait.STORES),
    /** It acts on the CSR that its number names. */
    CSR(Span.NONE),
    CONFIGURE(Span.NONE),

    V_LOAD(Span.ENCODED, Trait.LOADS),
    V_STORE(Span.ENCODED, Trait.STORES),
    INDEXED_LOAD(Span.SEW, Span.ENCODED, Span.NONE, Trait.LOADS),
    INDEXED_STORE(Span.SEW, Span.ENCODED, Span.NONE, Trait.STORES),
    MASK_LOAD(Span.MASK, Trait.LOADS),
    MASK_STORE(Span.MASK, Trait.STORES),
    WHOLE_LOAD(Span.WHOLE, Trait.LOADS, Trait.NO_VL, Trait.NO_VTYPE),
    WHOLE_STORE(Span.WHOLE, Trait.STORES, Trait.NO_VL, Trait.NO_VTYPE),
    WHOLE_MOVE(Span.WHOLE, Trait.NO_VL),

    SAME(Span.SEW),
    UPDATE(Span.SEW, Trait.UPDATES),
    UPDATE_APART(Span.SEW, Trait.APART, Trait.UPDATES),
    SATURATE(Span.SEW, Trait.SATURATES),
    WIDEN(Span.DOUBLE, Span.SEW, Span.SEW),
    WIDEN_UPDATE(Span.DOUBLE, Span.SEW, Span.SEW, Trait.UPDATES),
    WIDE(Span.DOUBLE, Span.DOUBLE, Span.SEW),
    NARROW(Span.SEW, Span.DOUBLE, Span.SEW),
    EXTEND2(Span.SEW, Span.HALF, Span.NONE),
    EXTEND4(Span.SEW, Span.QUARTER, Span.NONE),
    EXTEND8(Span.SEW, Span.EIGHTH, Span.NONE),
    COMPARE(Span.MASK, Span.SEW, Span.SEW),
    REDUCE(Span.FIRST, Span.SEW, Span.FIRST),
    WIDEN_REDUCE(Span.FIRST_DOUBLE, Span.SEW, Span.FIRST_DOUBLE),
    MASK(Span.MASK),
    MASK_APART(Span.MASK, Trait.APART),
    IOTA(Span.SEW, Span.MASK, Span.NONE, Trait.APART),
    TO_SCALAR(Span.FIRST, Trait.NO_VL),
    FROM_SCALAR(Span.FIRST),
    SLIDE_UP(Span.SEW, Trait.APART, Trait.UPDATES),
    SLIDE_ONE_UP(Span.SEW, Trait.APART),
    SLIDE_DOWN(Span.SEW, Span.VLMAX, Span.NONE),
    GATHER(Span.SEW, Span.VLMAX, Span.SEW, Trait.APART),
    GATHER16(Span.SEW, Span.VLMAX, Span.SIXTEEN, Trait.APART),
    /** Its tail starts where the data says, so any element may be kept. */
    COMPRESS(Span.SEW, Span.SEW, Span.MASK, Trait.APART, Trait.UPDATES),
    ROUND(Span.SEW, Span.KEY, Span.NONE, Trait.APART, Trait.UPDATES);

    enum Trait {
        /** It uses or keeps what vd held, under any policy. */
        UPDATES,
        /** Its destination may overlap no source at all. */
        APART,
        LOADS,
        /** It writes memory. A register in the field vd is then its data, and only read. */
        STORES,
        JUMPS,
        READS_PC,
        /** It may set vxsat, and never clears it. */
        SATURATES,
        NO_VL,
        NO_VTYPE
    }

    private final Span vd;
    private final Span vs2;
    private final Span vs1;
    private final int traitBits;

    Roles(Span all, Trait... traits) {
        this(all, all, all, traits);
    }

    Roles(Span vd, Span vs2, Span vs1, Trait... traits) {
        this.vd = vd;
        this.vs2 = vs2;
        this.vs1 = vs1;
        int bits = 0;
        for (Trait trait : traits) {
            bits |= 1 << trait.ordinal();
        }
        traitBits = bits;
    }

    boolean has(Trait trait) {
        return (traitBits & 1 << trait.ordinal()) != 0;
    }

    boolean isVector() {
        return vd != Span.NONE;
    }

    boolean writes(Field field) {
        return field == Field.RD || (field == Field.VD && !has(Trait.STORES));
    }

    Span span(Field field) {
        if (field == Field.VM) {
            return Span.MASK;
        }
        return field == Field.VD ? vd : field == Field.VS2 ? vs2 : vs1;
    }
}
