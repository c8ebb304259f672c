package org.riscv.intrinsics.asm;

/**
 * A method for each scalar instruction of {@link Op}. Loads and stores take the base, then the
 * offset. Atomic instructions take their size first, which is 4 or 8 bytes.
 */
public abstract class ScalarInstructions {
    /** Takes one instruction, with its operands in the order of assembly language. */
    public abstract void emit(Op op, Operand... operands);

    public final void lui(XReg rd, int upper20) {
        emit(Op.LUI, rd, new Imm(upper20));
    }

    public final void auipc(XReg rd, int upper20) {
        emit(Op.AUIPC, rd, new Imm(upper20));
    }

    public final void jal(XReg link, Label target) {
        emit(Op.JAL, link, target);
    }

    public final void jalr(XReg rd, XReg base, int offset) {
        emit(Op.JALR, rd, new Imm(offset), base);
    }

    public final void beq(XReg rs1, XReg rs2, Label target) {
        emit(Op.BEQ, rs1, rs2, target);
    }

    public final void bne(XReg rs1, XReg rs2, Label target) {
        emit(Op.BNE, rs1, rs2, target);
    }

    public final void blt(XReg rs1, XReg rs2, Label target) {
        emit(Op.BLT, rs1, rs2, target);
    }

    public final void bge(XReg rs1, XReg rs2, Label target) {
        emit(Op.BGE, rs1, rs2, target);
    }

    public final void bltu(XReg rs1, XReg rs2, Label target) {
        emit(Op.BLTU, rs1, rs2, target);
    }

    public final void bgeu(XReg rs1, XReg rs2, Label target) {
        emit(Op.BGEU, rs1, rs2, target);
    }

    public final void lb(XReg rd, XReg base, int offset) {
        emit(Op.LB, rd, new Imm(offset), base);
    }

    public final void lh(XReg rd, XReg base, int offset) {
        emit(Op.LH, rd, new Imm(offset), base);
    }

    public final void lw(XReg rd, XReg base, int offset) {
        emit(Op.LW, rd, new Imm(offset), base);
    }

    public final void ld(XReg rd, XReg base, int offset) {
        emit(Op.LD, rd, new Imm(offset), base);
    }

    public final void lbu(XReg rd, XReg base, int offset) {
        emit(Op.LBU, rd, new Imm(offset), base);
    }

    public final void lhu(XReg rd, XReg base, int offset) {
        emit(Op.LHU, rd, new Imm(offset), base);
    }

    public final void lwu(XReg rd, XReg base, int offset) {
        emit(Op.LWU, rd, new Imm(offset), base);
    }

    public final void sb(XReg value, XReg base, int offset) {
        emit(Op.SB, value, new Imm(offset), base);
    }

    public final void sh(XReg value, XReg base, int offset) {
        emit(Op.SH, value, new Imm(offset), base);
    }

    public final void sw(XReg value, XReg base, int offset) {
        emit(Op.SW, value, new Imm(offset), base);
    }

    public final void sd(XReg value, XReg base, int offset) {
        emit(Op.SD, value, new Imm(offset), base);
    }

    public final void addi(XReg rd, XReg rs1, int imm) {
        emit(Op.ADDI, rd, rs1, new Imm(imm));
    }

    public final void slti(XReg rd, XReg rs1, int imm) {
        emit(Op.SLTI, rd, rs1, new Imm(imm));
    }

    public final void sltiu(XReg rd, XReg rs1, int imm) {
        emit(Op.SLTIU, rd, rs1, new Imm(imm));
    }

    public final void xori(XReg rd, XReg rs1, int imm) {
        emit(Op.XORI, rd, rs1, new Imm(imm));
    }

    public final void ori(XReg rd, XReg rs1, int imm) {
        emit(Op.ORI, rd, rs1, new Imm(imm));
    }

    public final void andi(XReg rd, XReg rs1, int imm) {
        emit(Op.ANDI, rd, rs1, new Imm(imm));
    }

    public final void addiw(XReg rd, XReg rs1, int imm) {
        emit(Op.ADDIW, rd, rs1, new Imm(imm));
    }

    public final void slli(XReg rd, XReg rs1, int amount) {
        emit(Op.SLLI, rd, rs1, new Imm(amount));
    }

    public final void slliw(XReg rd, XReg rs1, int amount) {
        emit(Op.SLLIW, rd, rs1, new Imm(amount));
    }

    public final void srli(XReg rd, XReg rs1, int amount) {
        emit(Op.SRLI, rd, rs1, new Imm(amount));
    }

    public final void srliw(XReg rd, XReg rs1, int amount) {
        emit(Op.SRLIW, rd, rs1, new Imm(amount));
    }

    public final void srai(XReg rd, XReg rs1, int amount) {
        emit(Op.SRAI, rd, rs1, new Imm(amount));
    }

    public final void sraiw(XReg rd, XReg rs1, int amount) {
        emit(Op.SRAIW, rd, rs1, new Imm(amount));
    }

    public final void add(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.ADD, rd, rs1, rs2);
    }

    public final void addw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.ADDW, rd, rs1, rs2);
    }

    public final void sub(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.SUB, rd, rs1, rs2);
    }

    public final void subw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.SUBW, rd, rs1, rs2);
    }

    public final void sll(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.SLL, rd, rs1, rs2);
    }

    public final void sllw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.SLLW, rd, rs1, rs2);
    }

    public final void slt(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.SLT, rd, rs1, rs2);
    }

    public final void sltu(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.SLTU, rd, rs1, rs2);
    }

    public final void xor(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.XOR, rd, rs1, rs2);
    }

    public final void srl(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.SRL, rd, rs1, rs2);
    }

    public final void srlw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.SRLW, rd, rs1, rs2);
    }

    public final void sra(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.SRA, rd, rs1, rs2);
    }

    public final void sraw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.SRAW, rd, rs1, rs2);
    }

    public final void or(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.OR, rd, rs1, rs2);
    }

    public final void and(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.AND, rd, rs1, rs2);
    }

    public final void fence(int before, int after) {
        emit(Op.FENCE, new Imm(before), new Imm(after));
    }

    public final void fenceI() {
        emit(Op.FENCE_I);
    }

    public final void ecall() {
        emit(Op.ECALL);
    }

    public final void ebreak() {
        emit(Op.EBREAK);
    }

    public final void csrrw(XReg rd, int csr, XReg rs1) {
        emit(Op.CSRRW, rd, new Imm(csr), rs1);
    }

    public final void csrrwi(XReg rd, int csr, int imm) {
        emit(Op.CSRRWI, rd, new Imm(csr), new Imm(imm));
    }

    public final void csrrs(XReg rd, int csr, XReg rs1) {
        emit(Op.CSRRS, rd, new Imm(csr), rs1);
    }

    public final void csrrsi(XReg rd, int csr, int imm) {
        emit(Op.CSRRSI, rd, new Imm(csr), new Imm(imm));
    }

    public final void csrrc(XReg rd, int csr, XReg rs1) {
        emit(Op.CSRRC, rd, new Imm(csr), rs1);
    }

    public final void csrrci(XReg rd, int csr, int imm) {
        emit(Op.CSRRCI, rd, new Imm(csr), new Imm(imm));
    }

    public final void mul(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.MUL, rd, rs1, rs2);
    }

    public final void mulw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.MULW, rd, rs1, rs2);
    }

    public final void mulh(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.MULH, rd, rs1, rs2);
    }

    public final void mulhsu(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.MULHSU, rd, rs1, rs2);
    }

    public final void mulhu(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.MULHU, rd, rs1, rs2);
    }

    public final void div(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.DIV, rd, rs1, rs2);
    }

    public final void divw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.DIVW, rd, rs1, rs2);
    }

    public final void divu(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.DIVU, rd, rs1, rs2);
    }

    public final void divuw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.DIVUW, rd, rs1, rs2);
    }

    public final void rem(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.REM, rd, rs1, rs2);
    }

    public final void remw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.REMW, rd, rs1, rs2);
    }

    public final void remu(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.REMU, rd, rs1, rs2);
    }

    public final void remuw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.REMUW, rd, rs1, rs2);
    }

    public final void lr(int bytes, XReg rd, XReg address) {
        emit(Op.LR_W.sized(bytes, 4, 8), rd, address);
    }

    public final void sc(int bytes, XReg rd, XReg value, XReg address) {
        emit(Op.SC_W.sized(bytes, 4, 8), rd, value, address);
    }

    public final void amoswap(int bytes, XReg rd, XReg value, XReg address) {
        emit(Op.AMOSWAP_W.sized(bytes, 4, 8), rd, value, address);
    }

    public final void amoadd(int bytes, XReg rd, XReg value, XReg address) {
        emit(Op.AMOADD_W.sized(bytes, 4, 8), rd, value, address);
    }

    public final void amoxor(int bytes, XReg rd, XReg value, XReg address) {
        emit(Op.AMOXOR_W.sized(bytes, 4, 8), rd, value, address);
    }

    public final void amoand(int bytes, XReg rd, XReg value, XReg address) {
        emit(Op.AMOAND_W.sized(bytes, 4, 8), rd, value, address);
    }

    public final void amoor(int bytes, XReg rd, XReg value, XReg address) {
        emit(Op.AMOOR_W.sized(bytes, 4, 8), rd, value, address);
    }

    public final void amomin(int bytes, XReg rd, XReg value, XReg address) {
        emit(Op.AMOMIN_W.sized(bytes, 4, 8), rd, value, address);
    }

    public final void amomax(int bytes, XReg rd, XReg value, XReg address) {
        emit(Op.AMOMAX_W.sized(bytes, 4, 8), rd, value, address);
    }

    public final void amominu(int bytes, XReg rd, XReg value, XReg address) {
        emit(Op.AMOMINU_W.sized(bytes, 4, 8), rd, value, address);
    }

    public final void amomaxu(int bytes, XReg rd, XReg value, XReg address) {
        emit(Op.AMOMAXU_W.sized(bytes, 4, 8), rd, value, address);
    }

    public final void addUw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.ADD_UW, rd, rs1, rs2);
    }

    /** {@code rd = index * scale + base}, for a scale of 2, 4 or 8: sh1add, sh2add or sh3add. */
    public final void addScaled(int scale, XReg rd, XReg index, XReg base) {
        emit(Op.SH1ADD.sized(scale, 2, 8), rd, index, base);
    }

    public final void addScaledUw(int scale, XReg rd, XReg index, XReg base) {
        emit(Op.SH1ADD_UW.sized(scale, 2, 8), rd, index, base);
    }

    public final void sh2add(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.SH2ADD, rd, rs1, rs2);
    }

    public final void slliUw(XReg rd, XReg rs1, int amount) {
        emit(Op.SLLI_UW, rd, rs1, new Imm(amount));
    }

    public final void andn(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.ANDN, rd, rs1, rs2);
    }

    public final void orn(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.ORN, rd, rs1, rs2);
    }

    public final void xnor(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.XNOR, rd, rs1, rs2);
    }

    public final void min(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.MIN, rd, rs1, rs2);
    }

    public final void minu(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.MINU, rd, rs1, rs2);
    }

    public final void max(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.MAX, rd, rs1, rs2);
    }

    public final void maxu(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.MAXU, rd, rs1, rs2);
    }

    public final void rol(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.ROL, rd, rs1, rs2);
    }

    public final void ror(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.ROR, rd, rs1, rs2);
    }

    public final void rolw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.ROLW, rd, rs1, rs2);
    }

    public final void rorw(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.RORW, rd, rs1, rs2);
    }

    public final void rori(XReg rd, XReg rs1, int amount) {
        emit(Op.RORI, rd, rs1, new Imm(amount));
    }

    public final void roriw(XReg rd, XReg rs1, int amount) {
        emit(Op.RORIW, rd, rs1, new Imm(amount));
    }

    public final void clz(XReg rd, XReg rs1) {
        emit(Op.CLZ, rd, rs1);
    }

    public final void ctz(XReg rd, XReg rs1) {
        emit(Op.CTZ, rd, rs1);
    }

    public final void cpop(XReg rd, XReg rs1) {
        emit(Op.CPOP, rd, rs1);
    }

    public final void clzw(XReg rd, XReg rs1) {
        emit(Op.CLZW, rd, rs1);
    }

    public final void ctzw(XReg rd, XReg rs1) {
        emit(Op.CTZW, rd, rs1);
    }

    public final void cpopw(XReg rd, XReg rs1) {
        emit(Op.CPOPW, rd, rs1);
    }

    public final void sextB(XReg rd, XReg rs1) {
        emit(Op.SEXT_B, rd, rs1);
    }

    public final void sextH(XReg rd, XReg rs1) {
        emit(Op.SEXT_H, rd, rs1);
    }

    public final void zextH(XReg rd, XReg rs1) {
        emit(Op.ZEXT_H, rd, rs1);
    }

    public final void orcB(XReg rd, XReg rs1) {
        emit(Op.ORC_B, rd, rs1);
    }

    public final void rev8(XReg rd, XReg rs1) {
        emit(Op.REV8, rd, rs1);
    }

    public final void clmul(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.CLMUL, rd, rs1, rs2);
    }

    public final void clmulr(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.CLMULR, rd, rs1, rs2);
    }

    public final void clmulh(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.CLMULH, rd, rs1, rs2);
    }

    public final void bclr(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.BCLR, rd, rs1, rs2);
    }

    public final void bclri(XReg rd, XReg rs1, int amount) {
        emit(Op.BCLRI, rd, rs1, new Imm(amount));
    }

    public final void bext(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.BEXT, rd, rs1, rs2);
    }

    public final void bexti(XReg rd, XReg rs1, int amount) {
        emit(Op.BEXTI, rd, rs1, new Imm(amount));
    }

    public final void binv(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.BINV, rd, rs1, rs2);
    }

    public final void binvi(XReg rd, XReg rs1, int amount) {
        emit(Op.BINVI, rd, rs1, new Imm(amount));
    }

    public final void bset(XReg rd, XReg rs1, XReg rs2) {
        emit(Op.BSET, rd, rs1, rs2);
    }

    public final void bseti(XReg rd, XReg rs1, int amount) {
        emit(Op.BSETI, rd, rs1, new Imm(amount));
    }
}
