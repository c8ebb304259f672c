package org.riscv.intrinsics.asm;

import static org.riscv.intrinsics.asm.XReg.ZERO;

/** The standard pseudo-instructions, in terms of RV64I. */
public abstract class PseudoInstructions extends ScalarInstructions {
    /** For {@link #fence}: memory reads. */
    public static final int READS = 2;

    /** For {@link #fence}: memory writes. */
    public static final int WRITES = 1;

    public static final int CSR_VL = 0xc20;
    public static final int CSR_VTYPE = 0xc21;
    public static final int CSR_VLENB = 0xc22;

    /** Loads any constant, in at most 8 instructions and with no other register. */
    public final void li(XReg rd, long value) {
        int low = (int) (value << 52 >> 52);
        if (value == low) {
            addi(rd, ZERO, low);
        } else if (value == (int) value) {
            lui(rd, (int) (value - low) >>> 12);
            if (low != 0) {
                addiw(rd, rd, low);
            }
        } else if ((value & (value + 1)) == 0) {
            addi(rd, ZERO, -1);
            srli(rd, rd, Long.numberOfLeadingZeros(value));
        } else {
            int shift = Long.numberOfTrailingZeros(value - low);
            li(rd, (value - low) >> shift);
            slli(rd, rd, shift);
            if (low != 0) {
                addi(rd, rd, low);
            }
        }
    }

    /** Adds any constant. One that needs more than 12 bits goes through {@code temporary}. */
    public final void addConstant(XReg rd, XReg rs, long value, XReg temporary) {
        if (Imm.fits12(value)) {
            addi(rd, rs, (int) value);
        } else {
            li(temporary, value);
            add(rd, rs, temporary);
        }
    }

    /** Loads 1, 2, 4 or 8 bytes, and extends them with zeros. */
    public final void loadUnsigned(int bytes, XReg rd, XReg base, int offset) {
        emit(bytes == Long.BYTES ? Op.LD : Op.LBU.sized(bytes, 1, 4), rd, new Imm(offset), base);
    }

    /** Stores the low 1, 2, 4 or 8 bytes of {@code value}. */
    public final void storeLow(int bytes, XReg value, XReg base, int offset) {
        emit(Op.SB.sized(bytes, 1, 8), value, new Imm(offset), base);
    }

    public final void nop() {
        addi(ZERO, ZERO, 0);
    }

    public final void mv(XReg rd, XReg rs) {
        addi(rd, rs, 0);
    }

    public final void not(XReg rd, XReg rs) {
        xori(rd, rs, -1);
    }

    public final void neg(XReg rd, XReg rs) {
        sub(rd, ZERO, rs);
    }

    public final void sextW(XReg rd, XReg rs) {
        addiw(rd, rs, 0);
    }

    public final void seqz(XReg rd, XReg rs) {
        sltiu(rd, rs, 1);
    }

    public final void snez(XReg rd, XReg rs) {
        sltu(rd, ZERO, rs);
    }

    public final void csrr(XReg rd, int csr) {
        csrrs(rd, csr, ZERO);
    }

    public final void j(Label target) {
        jal(ZERO, target);
    }

    public final void jr(XReg target) {
        jalr(ZERO, target, 0);
    }

    public final void ret() {
        jr(XReg.RA);
    }

    public final void beqz(XReg rs, Label target) {
        beq(rs, ZERO, target);
    }

    public final void bnez(XReg rs, Label target) {
        bne(rs, ZERO, target);
    }

    public final void bltz(XReg rs, Label target) {
        blt(rs, ZERO, target);
    }

    public final void bgez(XReg rs, Label target) {
        bge(rs, ZERO, target);
    }

    public final void bgtz(XReg rs, Label target) {
        blt(ZERO, rs, target);
    }

    public final void blez(XReg rs, Label target) {
        bge(ZERO, rs, target);
    }

    public final void bgt(XReg left, XReg right, Label target) {
        blt(right, left, target);
    }

    public final void ble(XReg left, XReg right, Label target) {
        bge(right, left, target);
    }

    public final void bgtu(XReg left, XReg right, Label target) {
        bltu(right, left, target);
    }

    public final void bleu(XReg left, XReg right, Label target) {
        bgeu(right, left, target);
    }
}
