package org.riscv.intrinsics.asm;

import static org.riscv.intrinsics.asm.Extension.V;
import static org.riscv.intrinsics.asm.Extension.ZBA;
import static org.riscv.intrinsics.asm.Extension.ZBB;
import static org.riscv.intrinsics.asm.Extension.ZBC;
import static org.riscv.intrinsics.asm.Extension.ZBS;
import static org.riscv.intrinsics.asm.Extension.ZVBB;
import static org.riscv.intrinsics.asm.Extension.ZVBC;
import static org.riscv.intrinsics.asm.Extension.ZVKG;
import static org.riscv.intrinsics.asm.Extension.ZVKNED;

import org.jspecify.annotations.Nullable;

import java.util.Locale;

/**
 * The instruction table. A row gives the operands' format, the fixed bits (unmasked, for a vector
 * instruction), the extension beyond RV64G, and how a vector instruction's registers are grouped.
 * The mnemonic is the row's name in lower case, with dots.
 */
public enum Op {
    // RV64I
    LUI(Format.UPPER, 0x00000037),
    AUIPC(Format.UPPER, 0x00000017),
    JAL(Format.JUMP, 0x0000006f),
    JALR(Format.LOAD, 0x00000067),
    BEQ(Format.BRANCH, 0x00000063),
    BNE(Format.BRANCH, 0x00001063),
    BLT(Format.BRANCH, 0x00004063),
    BGE(Format.BRANCH, 0x00005063),
    BLTU(Format.BRANCH, 0x00006063),
    BGEU(Format.BRANCH, 0x00007063),
    LB(Format.LOAD, 0x00000003),
    LH(Format.LOAD, 0x00001003),
    LW(Format.LOAD, 0x00002003),
    LD(Format.LOAD, 0x00003003),
    LBU(Format.LOAD, 0x00004003),
    LHU(Format.LOAD, 0x00005003),
    LWU(Format.LOAD, 0x00006003),
    SB(Format.STORE, 0x00000023),
    SH(Format.STORE, 0x00001023),
    SW(Format.STORE, 0x00002023),
    SD(Format.STORE, 0x00003023),
    ADDI(Format.I, 0x00000013),
    SLTI(Format.I, 0x00002013),
    SLTIU(Format.I, 0x00003013),
    XORI(Format.I, 0x00004013),
    ORI(Format.I, 0x00006013),
    ANDI(Format.I, 0x00007013),
    ADDIW(Format.I, 0x0000001b),
    SLLI(Format.SHIFT, 0x00001013),
    SLLIW(Format.SHIFT_WORD, 0x0000101b),
    SRLI(Format.SHIFT, 0x00005013),
    SRLIW(Format.SHIFT_WORD, 0x0000501b),
    SRAI(Format.SHIFT, 0x40005013),
    SRAIW(Format.SHIFT_WORD, 0x4000501b),
    ADD(Format.R, 0x00000033),
    ADDW(Format.R, 0x0000003b),
    SUB(Format.R, 0x40000033),
    SUBW(Format.R, 0x4000003b),
    SLL(Format.R, 0x00001033),
    SLLW(Format.R, 0x0000103b),
    SLT(Format.R, 0x00002033),
    SLTU(Format.R, 0x00003033),
    XOR(Format.R, 0x00004033),
    SRL(Format.R, 0x00005033),
    SRLW(Format.R, 0x0000503b),
    SRA(Format.R, 0x40005033),
    SRAW(Format.R, 0x4000503b),
    OR(Format.R, 0x00006033),
    AND(Format.R, 0x00007033),
    FENCE(Format.FENCE, 0x0000000f),
    FENCE_I(Format.NONE, 0x0000100f),
    ECALL(Format.NONE, 0x00000073),
    EBREAK(Format.NONE, 0x00100073),

    // Zicsr
    CSRRW(Format.CSR, 0x00001073),
    CSRRWI(Format.CSR_IMM, 0x00005073),
    CSRRS(Format.CSR, 0x00002073),
    CSRRSI(Format.CSR_IMM, 0x00006073),
    CSRRC(Format.CSR, 0x00003073),
    CSRRCI(Format.CSR_IMM, 0x00007073),

    // M
    MUL(Format.R, 0x02000033),
    MULW(Format.R, 0x0200003b),
    MULH(Format.R, 0x02001033),
    MULHSU(Format.R, 0x02002033),
    MULHU(Format.R, 0x02003033),
    DIV(Format.R, 0x02004033),
    DIVW(Format.R, 0x0200403b),
    DIVU(Format.R, 0x02005033),
    DIVUW(Format.R, 0x0200503b),
    REM(Format.R, 0x02006033),
    REMW(Format.R, 0x0200603b),
    REMU(Format.R, 0x02007033),
    REMUW(Format.R, 0x0200703b),

    // A, with relaxed ordering
    LR_W(Format.RESERVE, 0x1000202f),
    SC_W(Format.ATOMIC, 0x1800202f),
    AMOSWAP_W(Format.ATOMIC, 0x0800202f),
    AMOADD_W(Format.ATOMIC, 0x0000202f),
    AMOXOR_W(Format.ATOMIC, 0x2000202f),
    AMOAND_W(Format.ATOMIC, 0x6000202f),
    AMOOR_W(Format.ATOMIC, 0x4000202f),
    AMOMIN_W(Format.ATOMIC, 0x8000202f),
    AMOMAX_W(Format.ATOMIC, 0xa000202f),
    AMOMINU_W(Format.ATOMIC, 0xc000202f),
    AMOMAXU_W(Format.ATOMIC, 0xe000202f),
    LR_D(Format.RESERVE, 0x1000302f),
    SC_D(Format.ATOMIC, 0x1800302f),
    AMOSWAP_D(Format.ATOMIC, 0x0800302f),
    AMOADD_D(Format.ATOMIC, 0x0000302f),
    AMOXOR_D(Format.ATOMIC, 0x2000302f),
    AMOAND_D(Format.ATOMIC, 0x6000302f),
    AMOOR_D(Format.ATOMIC, 0x4000302f),
    AMOMIN_D(Format.ATOMIC, 0x8000302f),
    AMOMAX_D(Format.ATOMIC, 0xa000302f),
    AMOMINU_D(Format.ATOMIC, 0xc000302f),
    AMOMAXU_D(Format.ATOMIC, 0xe000302f),

    // Zba
    ADD_UW(Format.R, 0x0800003b, ZBA),
    SH1ADD(Format.R, 0x20002033, ZBA),
    SH1ADD_UW(Format.R, 0x2000203b, ZBA),
    SH2ADD(Format.R, 0x20004033, ZBA),
    SH2ADD_UW(Format.R, 0x2000403b, ZBA),
    SH3ADD(Format.R, 0x20006033, ZBA),
    SH3ADD_UW(Format.R, 0x2000603b, ZBA),
    SLLI_UW(Format.SHIFT, 0x0800101b, ZBA),

    // Zbb
    ANDN(Format.R, 0x40007033, ZBB),
    ORN(Format.R, 0x40006033, ZBB),
    XNOR(Format.R, 0x40004033, ZBB),
    MIN(Format.R, 0x0a004033, ZBB),
    MINU(Format.R, 0x0a005033, ZBB),
    MAX(Format.R, 0x0a006033, ZBB),
    MAXU(Format.R, 0x0a007033, ZBB),
    ROL(Format.R, 0x60001033, ZBB),
    ROR(Format.R, 0x60005033, ZBB),
    ROLW(Format.R, 0x6000103b, ZBB),
    RORW(Format.R, 0x6000503b, ZBB),
    RORI(Format.SHIFT, 0x60005013, ZBB),
    RORIW(Format.SHIFT_WORD, 0x6000501b, ZBB),
    CLZ(Format.UNARY, 0x60001013, ZBB),
    CTZ(Format.UNARY, 0x60101013, ZBB),
    CPOP(Format.UNARY, 0x60201013, ZBB),
    CLZW(Format.UNARY, 0x6000101b, ZBB),
    CTZW(Format.UNARY, 0x6010101b, ZBB),
    CPOPW(Format.UNARY, 0x6020101b, ZBB),
    SEXT_B(Format.UNARY, 0x60401013, ZBB),
    SEXT_H(Format.UNARY, 0x60501013, ZBB),
    ZEXT_H(Format.UNARY, 0x0800403b, ZBB),
    ORC_B(Format.UNARY, 0x28705013, ZBB),
    REV8(Format.UNARY, 0x6b805013, ZBB),

    // Zbc
    CLMUL(Format.R, 0x0a001033, ZBC),
    CLMULR(Format.R, 0x0a002033, ZBC),
    CLMULH(Format.R, 0x0a003033, ZBC),

    // Zbs
    BCLR(Format.R, 0x48001033, ZBS),
    BCLRI(Format.SHIFT, 0x48001013, ZBS),
    BEXT(Format.R, 0x48005033, ZBS),
    BEXTI(Format.SHIFT, 0x48005013, ZBS),
    BINV(Format.R, 0x68001033, ZBS),
    BINVI(Format.SHIFT, 0x68001013, ZBS),
    BSET(Format.R, 0x28001033, ZBS),
    BSETI(Format.SHIFT, 0x28001013, ZBS),

    // V: configuration
    VSETVLI(Format.VSETVLI, 0x00007057, V),
    VSETIVLI(Format.VSETIVLI, 0xc0007057, V),
    VSETVL(Format.R, 0x80007057, V),

    // V: loads and stores
    VLE8_V(Format.V_UNIT, 0x02000007, V, Shape.MEMORY),
    VLSE8_V(Format.V_STRIDED, 0x0a000007, V, Shape.MEMORY),
    VLUXEI8_V(Format.V_INDEXED, 0x06000007, V, Shape.INDEXED),
    VLOXEI8_V(Format.V_INDEXED, 0x0e000007, V, Shape.INDEXED),
    VLSEG2E8_V(Format.V_UNIT, 0x22000007, V, Shape.MEMORY),
    VLSSEG2E8_V(Format.V_STRIDED, 0x2a000007, V, Shape.MEMORY),
    VLSEG4E8_V(Format.V_UNIT, 0x62000007, V, Shape.MEMORY),
    VLSSEG4E8_V(Format.V_STRIDED, 0x6a000007, V, Shape.MEMORY),
    VLSEG8E8_V(Format.V_UNIT, 0xe2000007, V, Shape.MEMORY),
    VLSSEG8E8_V(Format.V_STRIDED, 0xea000007, V, Shape.MEMORY),
    VLE16_V(Format.V_UNIT, 0x02005007, V, Shape.MEMORY),
    VLSE16_V(Format.V_STRIDED, 0x0a005007, V, Shape.MEMORY),
    VLUXEI16_V(Format.V_INDEXED, 0x06005007, V, Shape.INDEXED),
    VLOXEI16_V(Format.V_INDEXED, 0x0e005007, V, Shape.INDEXED),
    VLSEG2E16_V(Format.V_UNIT, 0x22005007, V, Shape.MEMORY),
    VLSSEG2E16_V(Format.V_STRIDED, 0x2a005007, V, Shape.MEMORY),
    VLSEG4E16_V(Format.V_UNIT, 0x62005007, V, Shape.MEMORY),
    VLSSEG4E16_V(Format.V_STRIDED, 0x6a005007, V, Shape.MEMORY),
    VLSEG8E16_V(Format.V_UNIT, 0xe2005007, V, Shape.MEMORY),
    VLSSEG8E16_V(Format.V_STRIDED, 0xea005007, V, Shape.MEMORY),
    VLE32_V(Format.V_UNIT, 0x02006007, V, Shape.MEMORY),
    VLSE32_V(Format.V_STRIDED, 0x0a006007, V, Shape.MEMORY),
    VLUXEI32_V(Format.V_INDEXED, 0x06006007, V, Shape.INDEXED),
    VLOXEI32_V(Format.V_INDEXED, 0x0e006007, V, Shape.INDEXED),
    VLSEG2E32_V(Format.V_UNIT, 0x22006007, V, Shape.MEMORY),
    VLSSEG2E32_V(Format.V_STRIDED, 0x2a006007, V, Shape.MEMORY),
    VLSEG4E32_V(Format.V_UNIT, 0x62006007, V, Shape.MEMORY),
    VLSSEG4E32_V(Format.V_STRIDED, 0x6a006007, V, Shape.MEMORY),
    VLSEG8E32_V(Format.V_UNIT, 0xe2006007, V, Shape.MEMORY),
    VLSSEG8E32_V(Format.V_STRIDED, 0xea006007, V, Shape.MEMORY),
    VLE64_V(Format.V_UNIT, 0x02007007, V, Shape.MEMORY),
    VLSE64_V(Format.V_STRIDED, 0x0a007007, V, Shape.MEMORY),
    VLUXEI64_V(Format.V_INDEXED, 0x06007007, V, Shape.INDEXED),
    VLOXEI64_V(Format.V_INDEXED, 0x0e007007, V, Shape.INDEXED),
    VLSEG2E64_V(Format.V_UNIT, 0x22007007, V, Shape.MEMORY),
    VLSSEG2E64_V(Format.V_STRIDED, 0x2a007007, V, Shape.MEMORY),
    VLSEG4E64_V(Format.V_UNIT, 0x62007007, V, Shape.MEMORY),
    VLSSEG4E64_V(Format.V_STRIDED, 0x6a007007, V, Shape.MEMORY),
    VLSEG8E64_V(Format.V_UNIT, 0xe2007007, V, Shape.MEMORY),
    VLSSEG8E64_V(Format.V_STRIDED, 0xea007007, V, Shape.MEMORY),
    VLM_V(Format.V_UNIT_WHOLE, 0x02b00007, V, Shape.MASK),
    VL1RE8_V(Format.V_UNIT_WHOLE, 0x02800007, V, Shape.WHOLE_MEMORY),
    VL2RE8_V(Format.V_UNIT_WHOLE, 0x22800007, V, Shape.WHOLE_MEMORY),
    VL4RE8_V(Format.V_UNIT_WHOLE, 0x62800007, V, Shape.WHOLE_MEMORY),
    VL8RE8_V(Format.V_UNIT_WHOLE, 0xe2800007, V, Shape.WHOLE_MEMORY),
    VSE8_V(Format.V_UNIT, 0x02000027, V, Shape.MEMORY),
    VSSE8_V(Format.V_STRIDED, 0x0a000027, V, Shape.MEMORY),
    VSUXEI8_V(Format.V_INDEXED, 0x06000027, V, Shape.INDEXED),
    VSOXEI8_V(Format.V_INDEXED, 0x0e000027, V, Shape.INDEXED),
    VSSEG2E8_V(Format.V_UNIT, 0x22000027, V, Shape.MEMORY),
    VSSSEG2E8_V(Format.V_STRIDED, 0x2a000027, V, Shape.MEMORY),
    VSSEG4E8_V(Format.V_UNIT, 0x62000027, V, Shape.MEMORY),
    VSSSEG4E8_V(Format.V_STRIDED, 0x6a000027, V, Shape.MEMORY),
    VSSEG8E8_V(Format.V_UNIT, 0xe2000027, V, Shape.MEMORY),
    VSSSEG8E8_V(Format.V_STRIDED, 0xea000027, V, Shape.MEMORY),
    VSE16_V(Format.V_UNIT, 0x02005027, V, Shape.MEMORY),
    VSSE16_V(Format.V_STRIDED, 0x0a005027, V, Shape.MEMORY),
    VSUXEI16_V(Format.V_INDEXED, 0x06005027, V, Shape.INDEXED),
    VSOXEI16_V(Format.V_INDEXED, 0x0e005027, V, Shape.INDEXED),
    VSSEG2E16_V(Format.V_UNIT, 0x22005027, V, Shape.MEMORY),
    VSSSEG2E16_V(Format.V_STRIDED, 0x2a005027, V, Shape.MEMORY),
    VSSEG4E16_V(Format.V_UNIT, 0x62005027, V, Shape.MEMORY),
    VSSSEG4E16_V(Format.V_STRIDED, 0x6a005027, V, Shape.MEMORY),
    VSSEG8E16_V(Format.V_UNIT, 0xe2005027, V, Shape.MEMORY),
    VSSSEG8E16_V(Format.V_STRIDED, 0xea005027, V, Shape.MEMORY),
    VSE32_V(Format.V_UNIT, 0x02006027, V, Shape.MEMORY),
    VSSE32_V(Format.V_STRIDED, 0x0a006027, V, Shape.MEMORY),
    VSUXEI32_V(Format.V_INDEXED, 0x06006027, V, Shape.INDEXED),
    VSOXEI32_V(Format.V_INDEXED, 0x0e006027, V, Shape.INDEXED),
    VSSEG2E32_V(Format.V_UNIT, 0x22006027, V, Shape.MEMORY),
    VSSSEG2E32_V(Format.V_STRIDED, 0x2a006027, V, Shape.MEMORY),
    VSSEG4E32_V(Format.V_UNIT, 0x62006027, V, Shape.MEMORY),
    VSSSEG4E32_V(Format.V_STRIDED, 0x6a006027, V, Shape.MEMORY),
    VSSEG8E32_V(Format.V_UNIT, 0xe2006027, V, Shape.MEMORY),
    VSSSEG8E32_V(Format.V_STRIDED, 0xea006027, V, Shape.MEMORY),
    VSE64_V(Format.V_UNIT, 0x02007027, V, Shape.MEMORY),
    VSSE64_V(Format.V_STRIDED, 0x0a007027, V, Shape.MEMORY),
    VSUXEI64_V(Format.V_INDEXED, 0x06007027, V, Shape.INDEXED),
    VSOXEI64_V(Format.V_INDEXED, 0x0e007027, V, Shape.INDEXED),
    VSSEG2E64_V(Format.V_UNIT, 0x22007027, V, Shape.MEMORY),
    VSSSEG2E64_V(Format.V_STRIDED, 0x2a007027, V, Shape.MEMORY),
    VSSEG4E64_V(Format.V_UNIT, 0x62007027, V, Shape.MEMORY),
    VSSSEG4E64_V(Format.V_STRIDED, 0x6a007027, V, Shape.MEMORY),
    VSSEG8E64_V(Format.V_UNIT, 0xe2007027, V, Shape.MEMORY),
    VSSSEG8E64_V(Format.V_STRIDED, 0xea007027, V, Shape.MEMORY),
    VSM_V(Format.V_UNIT_WHOLE, 0x02b00027, V, Shape.MASK),
    VS1R_V(Format.V_UNIT_WHOLE, 0x02800027, V, Shape.WHOLE_MEMORY),
    VS2R_V(Format.V_UNIT_WHOLE, 0x22800027, V, Shape.WHOLE_MEMORY),
    VS4R_V(Format.V_UNIT_WHOLE, 0x62800027, V, Shape.WHOLE_MEMORY),
    VS8R_V(Format.V_UNIT_WHOLE, 0xe2800027, V, Shape.WHOLE_MEMORY),

    // V: arithmetic and logic
    VADD_VV(Format.VV, 0x02000057, V, Shape.SAME),
    VADD_VX(Format.VX, 0x02004057, V, Shape.SAME),
    VADD_VI(Format.VI, 0x02003057, V, Shape.SAME),
    VSUB_VV(Format.VV, 0x0a000057, V, Shape.SAME),
    VSUB_VX(Format.VX, 0x0a004057, V, Shape.SAME),
    VRSUB_VX(Format.VX, 0x0e004057, V, Shape.SAME),
    VRSUB_VI(Format.VI, 0x0e003057, V, Shape.SAME),
    VMINU_VV(Format.VV, 0x12000057, V, Shape.SAME),
    VMINU_VX(Format.VX, 0x12004057, V, Shape.SAME),
    VMIN_VV(Format.VV, 0x16000057, V, Shape.SAME),
    VMIN_VX(Format.VX, 0x16004057, V, Shape.SAME),
    VMAXU_VV(Format.VV, 0x1a000057, V, Shape.SAME),
    VMAXU_VX(Format.VX, 0x1a004057, V, Shape.SAME),
    VMAX_VV(Format.VV, 0x1e000057, V, Shape.SAME),
    VMAX_VX(Format.VX, 0x1e004057, V, Shape.SAME),
    VAND_VV(Format.VV, 0x26000057, V, Shape.SAME),
    VAND_VX(Format.VX, 0x26004057, V, Shape.SAME),
    VAND_VI(Format.VI, 0x26003057, V, Shape.SAME),
    VOR_VV(Format.VV, 0x2a000057, V, Shape.SAME),
    VOR_VX(Format.VX, 0x2a004057, V, Shape.SAME),
    VOR_VI(Format.VI, 0x2a003057, V, Shape.SAME),
    VXOR_VV(Format.VV, 0x2e000057, V, Shape.SAME),
    VXOR_VX(Format.VX, 0x2e004057, V, Shape.SAME),
    VXOR_VI(Format.VI, 0x2e003057, V, Shape.SAME),
    VSADDU_VV(Format.VV, 0x82000057, V, Shape.SAME),
    VSADDU_VX(Format.VX, 0x82004057, V, Shape.SAME),
    VSADDU_VI(Format.VI, 0x82003057, V, Shape.SAME),
    VSADD_VV(Format.VV, 0x86000057, V, Shape.SAME),
    VSADD_VX(Format.VX, 0x86004057, V, Shape.SAME),
    VSADD_VI(Format.VI, 0x86003057, V, Shape.SAME),
    VSSUBU_VV(Format.VV, 0x8a000057, V, Shape.SAME),
    VSSUBU_VX(Format.VX, 0x8a004057, V, Shape.SAME),
    VSSUB_VV(Format.VV, 0x8e000057, V, Shape.SAME),
    VSSUB_VX(Format.VX, 0x8e004057, V, Shape.SAME),
    VSLL_VV(Format.VV, 0x96000057, V, Shape.SAME),
    VSLL_VX(Format.VX, 0x96004057, V, Shape.SAME),
    VSLL_VI(Format.VU, 0x96003057, V, Shape.SAME),
    VSRL_VV(Format.VV, 0xa2000057, V, Shape.SAME),
    VSRL_VX(Format.VX, 0xa2004057, V, Shape.SAME),
    VSRL_VI(Format.VU, 0xa2003057, V, Shape.SAME),
    VSRA_VV(Format.VV, 0xa6000057, V, Shape.SAME),
    VSRA_VX(Format.VX, 0xa6004057, V, Shape.SAME),
    VSRA_VI(Format.VU, 0xa6003057, V, Shape.SAME),
    VNSRL_WV(Format.VV, 0xb2000057, V, Shape.NARROW),
    VNSRL_WX(Format.VX, 0xb2004057, V, Shape.NARROW),
    VNSRL_WI(Format.VU, 0xb2003057, V, Shape.NARROW),
    VNSRA_WV(Format.VV, 0xb6000057, V, Shape.NARROW),
    VNSRA_WX(Format.VX, 0xb6004057, V, Shape.NARROW),
    VNSRA_WI(Format.VU, 0xb6003057, V, Shape.NARROW),
    VADC_VVM(Format.VV_CARRY, 0x40000057, V, Shape.SAME),
    VADC_VXM(Format.VX_CARRY, 0x40004057, V, Shape.SAME),
    VADC_VIM(Format.VI_CARRY, 0x40003057, V, Shape.SAME),
    VSBC_VVM(Format.VV_CARRY, 0x48000057, V, Shape.SAME),
    VSBC_VXM(Format.VX_CARRY, 0x48004057, V, Shape.SAME),
    VMERGE_VVM(Format.VV_CARRY, 0x5c000057, V, Shape.SAME),
    VMERGE_VXM(Format.VX_CARRY, 0x5c004057, V, Shape.SAME),
    VMERGE_VIM(Format.VI_CARRY, 0x5c003057, V, Shape.SAME),
    VMADC_VVM(Format.VV_CARRY, 0x44000057, V, Shape.COMPARE),
    VMADC_VXM(Format.VX_CARRY, 0x44004057, V, Shape.COMPARE),
    VMADC_VIM(Format.VI_CARRY, 0x44003057, V, Shape.COMPARE),
    VMADC_VV(Format.VV_UNMASKED, 0x46000057, V, Shape.COMPARE),
    VMADC_VX(Format.VX_UNMASKED, 0x46004057, V, Shape.COMPARE),
    VMADC_VI(Format.VI_UNMASKED, 0x46003057, V, Shape.COMPARE),
    VMSBC_VVM(Format.VV_CARRY, 0x4c000057, V, Shape.COMPARE),
    VMSBC_VXM(Format.VX_CARRY, 0x4c004057, V, Shape.COMPARE),
    VMSBC_VV(Format.VV_UNMASKED, 0x4e000057, V, Shape.COMPARE),
    VMSBC_VX(Format.VX_UNMASKED, 0x4e004057, V, Shape.COMPARE),
    VMSEQ_VV(Format.VV, 0x62000057, V, Shape.COMPARE),
    VMSEQ_VX(Format.VX, 0x62004057, V, Shape.COMPARE),
    VMSEQ_VI(Format.VI, 0x62003057, V, Shape.COMPARE),
    VMSNE_VV(Format.VV, 0x66000057, V, Shape.COMPARE),
    VMSNE_VX(Format.VX, 0x66004057, V, Shape.COMPARE),
    VMSNE_VI(Format.VI, 0x66003057, V, Shape.COMPARE),
    VMSLTU_VV(Format.VV, 0x6a000057, V, Shape.COMPARE),
    VMSLTU_VX(Format.VX, 0x6a004057, V, Shape.COMPARE),
    VMSLT_VV(Format.VV, 0x6e000057, V, Shape.COMPARE),
    VMSLT_VX(Format.VX, 0x6e004057, V, Shape.COMPARE),
    VMSLEU_VV(Format.VV, 0x72000057, V, Shape.COMPARE),
    VMSLEU_VX(Format.VX, 0x72004057, V, Shape.COMPARE),
    VMSLEU_VI(Format.VI, 0x72003057, V, Shape.COMPARE),
    VMSLE_VV(Format.VV, 0x76000057, V, Shape.COMPARE),
    VMSLE_VX(Format.VX, 0x76004057, V, Shape.COMPARE),
    VMSLE_VI(Format.VI, 0x76003057, V, Shape.COMPARE),
    VMSGTU_VX(Format.VX, 0x7a004057, V, Shape.COMPARE),
    VMSGTU_VI(Format.VI, 0x7a003057, V, Shape.COMPARE),
    VMSGT_VX(Format.VX, 0x7e004057, V, Shape.COMPARE),
    VMSGT_VI(Format.VI, 0x7e003057, V, Shape.COMPARE),
    VDIVU_VV(Format.VV, 0x82002057, V, Shape.SAME),
    VDIVU_VX(Format.VX, 0x82006057, V, Shape.SAME),
    VDIV_VV(Format.VV, 0x86002057, V, Shape.SAME),
    VDIV_VX(Format.VX, 0x86006057, V, Shape.SAME),
    VREMU_VV(Format.VV, 0x8a002057, V, Shape.SAME),
    VREMU_VX(Format.VX, 0x8a006057, V, Shape.SAME),
    VREM_VV(Format.VV, 0x8e002057, V, Shape.SAME),
    VREM_VX(Format.VX, 0x8e006057, V, Shape.SAME),
    VMULHU_VV(Format.VV, 0x92002057, V, Shape.SAME),
    VMULHU_VX(Format.VX, 0x92006057, V, Shape.SAME),
    VMUL_VV(Format.VV, 0x96002057, V, Shape.SAME),
    VMUL_VX(Format.VX, 0x96006057, V, Shape.SAME),
    VMULHSU_VV(Format.VV, 0x9a002057, V, Shape.SAME),
    VMULHSU_VX(Format.VX, 0x9a006057, V, Shape.SAME),
    VMULH_VV(Format.VV, 0x9e002057, V, Shape.SAME),
    VMULH_VX(Format.VX, 0x9e006057, V, Shape.SAME),
    VMADD_VV(Format.VV_ACCUMULATE, 0xa6002057, V, Shape.SAME),
    VMADD_VX(Format.VX_ACCUMULATE, 0xa6006057, V, Shape.SAME),
    VNMSUB_VV(Format.VV_ACCUMULATE, 0xae002057, V, Shape.SAME),
    VNMSUB_VX(Format.VX_ACCUMULATE, 0xae006057, V, Shape.SAME),
    VMACC_VV(Format.VV_ACCUMULATE, 0xb6002057, V, Shape.SAME),
    VMACC_VX(Format.VX_ACCUMULATE, 0xb6006057, V, Shape.SAME),
    VNMSAC_VV(Format.VV_ACCUMULATE, 0xbe002057, V, Shape.SAME),
    VNMSAC_VX(Format.VX_ACCUMULATE, 0xbe006057, V, Shape.SAME),
    VWADDU_VV(Format.VV, 0xc2002057, V, Shape.WIDEN),
    VWADDU_VX(Format.VX, 0xc2006057, V, Shape.WIDEN),
    VWADDU_WV(Format.VV, 0xd2002057, V, Shape.WIDE),
    VWADDU_WX(Format.VX, 0xd2006057, V, Shape.WIDE),
    VWADD_VV(Format.VV, 0xc6002057, V, Shape.WIDEN),
    VWADD_VX(Format.VX, 0xc6006057, V, Shape.WIDEN),
    VWADD_WV(Format.VV, 0xd6002057, V, Shape.WIDE),
    VWADD_WX(Format.VX, 0xd6006057, V, Shape.WIDE),
    VWSUBU_VV(Format.VV, 0xca002057, V, Shape.WIDEN),
    VWSUBU_VX(Format.VX, 0xca006057, V, Shape.WIDEN),
    VWSUBU_WV(Format.VV, 0xda002057, V, Shape.WIDE),
    VWSUBU_WX(Format.VX, 0xda006057, V, Shape.WIDE),
    VWSUB_VV(Format.VV, 0xce002057, V, Shape.WIDEN),
    VWSUB_VX(Format.VX, 0xce006057, V, Shape.WIDEN),
    VWSUB_WV(Format.VV, 0xde002057, V, Shape.WIDE),
    VWSUB_WX(Format.VX, 0xde006057, V, Shape.WIDE),
    VWMULU_VV(Format.VV, 0xe2002057, V, Shape.WIDEN),
    VWMULU_VX(Format.VX, 0xe2006057, V, Shape.WIDEN),
    VWMULSU_VV(Format.VV, 0xea002057, V, Shape.WIDEN),
    VWMULSU_VX(Format.VX, 0xea006057, V, Shape.WIDEN),
    VWMUL_VV(Format.VV, 0xee002057, V, Shape.WIDEN),
    VWMUL_VX(Format.VX, 0xee006057, V, Shape.WIDEN),
    VWMACCU_VV(Format.VV_ACCUMULATE, 0xf2002057, V, Shape.WIDEN),
    VWMACCU_VX(Format.VX_ACCUMULATE, 0xf2006057, V, Shape.WIDEN),
    VWMACC_VV(Format.VV_ACCUMULATE, 0xf6002057, V, Shape.WIDEN),
    VWMACC_VX(Format.VX_ACCUMULATE, 0xf6006057, V, Shape.WIDEN),
    VWMACCUS_VX(Format.VX_ACCUMULATE, 0xfa006057, V, Shape.WIDEN),
    VWMACCSU_VV(Format.VV_ACCUMULATE, 0xfe002057, V, Shape.WIDEN),
    VWMACCSU_VX(Format.VX_ACCUMULATE, 0xfe006057, V, Shape.WIDEN),
    VZEXT_VF2(Format.V_UNARY, 0x4a032057, V, Shape.EXTEND2),
    VSEXT_VF2(Format.V_UNARY, 0x4a03a057, V, Shape.EXTEND2),
    VZEXT_VF4(Format.V_UNARY, 0x4a022057, V, Shape.EXTEND4),
    VSEXT_VF4(Format.V_UNARY, 0x4a02a057, V, Shape.EXTEND4),
    VZEXT_VF8(Format.V_UNARY, 0x4a012057, V, Shape.EXTEND8),
    VSEXT_VF8(Format.V_UNARY, 0x4a01a057, V, Shape.EXTEND8),

    // V: reductions and masks
    VREDSUM_VS(Format.VV, 0x02002057, V, Shape.REDUCE),
    VREDAND_VS(Format.VV, 0x06002057, V, Shape.REDUCE),
    VREDOR_VS(Format.VV, 0x0a002057, V, Shape.REDUCE),
    VREDXOR_VS(Format.VV, 0x0e002057, V, Shape.REDUCE),
    VREDMINU_VS(Format.VV, 0x12002057, V, Shape.REDUCE),
    VREDMIN_VS(Format.VV, 0x16002057, V, Shape.REDUCE),
    VREDMAXU_VS(Format.VV, 0x1a002057, V, Shape.REDUCE),
    VREDMAX_VS(Format.VV, 0x1e002057, V, Shape.REDUCE),
    VWREDSUMU_VS(Format.VV, 0xc2000057, V, Shape.REDUCE),
    VWREDSUM_VS(Format.VV, 0xc6000057, V, Shape.REDUCE),
    VMANDN_MM(Format.VV_UNMASKED, 0x62002057, V, Shape.MASK),
    VMAND_MM(Format.VV_UNMASKED, 0x66002057, V, Shape.MASK),
    VMOR_MM(Format.VV_UNMASKED, 0x6a002057, V, Shape.MASK),
    VMXOR_MM(Format.VV_UNMASKED, 0x6e002057, V, Shape.MASK),
    VMORN_MM(Format.VV_UNMASKED, 0x72002057, V, Shape.MASK),
    VMNAND_MM(Format.VV_UNMASKED, 0x76002057, V, Shape.MASK),
    VMNOR_MM(Format.VV_UNMASKED, 0x7a002057, V, Shape.MASK),
    VMXNOR_MM(Format.VV_UNMASKED, 0x7e002057, V, Shape.MASK),
    VCPOP_M(Format.V_COUNT, 0x42082057, V, Shape.MASK),
    VFIRST_M(Format.V_COUNT, 0x4208a057, V, Shape.MASK),
    VMSBF_M(Format.V_UNARY, 0x5200a057, V, Shape.MASK_APART),
    VMSOF_M(Format.V_UNARY, 0x52012057, V, Shape.MASK_APART),
    VMSIF_M(Format.V_UNARY, 0x5201a057, V, Shape.MASK_APART),
    VIOTA_M(Format.V_UNARY, 0x52082057, V, Shape.FROM_SINGLE),
    VID_V(Format.V_INDEX, 0x5208a057, V, Shape.SAME),

    // V: moves and permutations
    VMV_V_V(Format.V_MOVE, 0x5e000057, V, Shape.SAME),
    VMV_V_X(Format.V_MOVE_X, 0x5e004057, V, Shape.SAME),
    VMV_V_I(Format.V_MOVE_I, 0x5e003057, V, Shape.SAME),
    VMV_X_S(Format.V_TO_X, 0x42002057, V, Shape.MASK),
    VMV_S_X(Format.V_MOVE_X, 0x42006057, V, Shape.MASK),
    VMV1R_V(Format.V_UNARY_UNMASKED, 0x9e003057, V, Shape.WHOLE_MOVE),
    VMV2R_V(Format.V_UNARY_UNMASKED, 0x9e00b057, V, Shape.WHOLE_MOVE),
    VMV4R_V(Format.V_UNARY_UNMASKED, 0x9e01b057, V, Shape.WHOLE_MOVE),
    VMV8R_V(Format.V_UNARY_UNMASKED, 0x9e03b057, V, Shape.WHOLE_MOVE),
    VSLIDEUP_VX(Format.VX, 0x3a004057, V, Shape.APART),
    VSLIDEUP_VI(Format.VU, 0x3a003057, V, Shape.APART),
    VSLIDEDOWN_VX(Format.VX, 0x3e004057, V, Shape.SAME),
    VSLIDEDOWN_VI(Format.VU, 0x3e003057, V, Shape.SAME),
    VSLIDE1UP_VX(Format.VX, 0x3a006057, V, Shape.APART),
    VSLIDE1DOWN_VX(Format.VX, 0x3e006057, V, Shape.SAME),
    VRGATHER_VV(Format.VV, 0x32000057, V, Shape.APART),
    VRGATHER_VX(Format.VX, 0x32004057, V, Shape.APART),
    VRGATHER_VI(Format.VU, 0x32003057, V, Shape.APART),
    VRGATHEREI16_VV(Format.VV, 0x3a000057, V, Shape.GATHER16),
    VCOMPRESS_VM(Format.VV_UNMASKED, 0x5e002057, V, Shape.COMPRESS),

    // Zvbb
    VANDN_VV(Format.VV, 0x06000057, ZVBB, Shape.SAME),
    VANDN_VX(Format.VX, 0x06004057, ZVBB, Shape.SAME),
    VROL_VV(Format.VV, 0x56000057, ZVBB, Shape.SAME),
    VROL_VX(Format.VX, 0x56004057, ZVBB, Shape.SAME),
    VROR_VV(Format.VV, 0x52000057, ZVBB, Shape.SAME),
    VROR_VX(Format.VX, 0x52004057, ZVBB, Shape.SAME),
    VROR_VI(Format.VU6, 0x52003057, ZVBB, Shape.SAME),
    VWSLL_VV(Format.VV, 0xd6000057, ZVBB, Shape.WIDEN),
    VWSLL_VX(Format.VX, 0xd6004057, ZVBB, Shape.WIDEN),
    VWSLL_VI(Format.VU, 0xd6003057, ZVBB, Shape.WIDEN),
    VBREV8_V(Format.V_UNARY, 0x4a042057, ZVBB, Shape.SAME),
    VREV8_V(Format.V_UNARY, 0x4a04a057, ZVBB, Shape.SAME),
    VBREV_V(Format.V_UNARY, 0x4a052057, ZVBB, Shape.SAME),
    VCLZ_V(Format.V_UNARY, 0x4a062057, ZVBB, Shape.SAME),
    VCTZ_V(Format.V_UNARY, 0x4a06a057, ZVBB, Shape.SAME),
    VCPOP_V(Format.V_UNARY, 0x4a072057, ZVBB, Shape.SAME),

    // Zvbc
    VCLMUL_VV(Format.VV, 0x32002057, ZVBC, Shape.SAME),
    VCLMUL_VX(Format.VX, 0x32006057, ZVBC, Shape.SAME),
    VCLMULH_VV(Format.VV, 0x36002057, ZVBC, Shape.SAME),
    VCLMULH_VX(Format.VX, 0x36006057, ZVBC, Shape.SAME),

    // Zvkned
    VAESDM_VV(Format.V_UNARY_UNMASKED, 0xa2002077, ZVKNED, Shape.SAME),
    VAESDM_VS(Format.V_UNARY_UNMASKED, 0xa6002077, ZVKNED, Shape.FROM_SINGLE),
    VAESDF_VV(Format.V_UNARY_UNMASKED, 0xa200a077, ZVKNED, Shape.SAME),
    VAESDF_VS(Format.V_UNARY_UNMASKED, 0xa600a077, ZVKNED, Shape.FROM_SINGLE),
    VAESEM_VV(Format.V_UNARY_UNMASKED, 0xa2012077, ZVKNED, Shape.SAME),
    VAESEM_VS(Format.V_UNARY_UNMASKED, 0xa6012077, ZVKNED, Shape.FROM_SINGLE),
    VAESEF_VV(Format.V_UNARY_UNMASKED, 0xa201a077, ZVKNED, Shape.SAME),
    VAESEF_VS(Format.V_UNARY_UNMASKED, 0xa601a077, ZVKNED, Shape.FROM_SINGLE),
    VAESZ_VS(Format.V_UNARY_UNMASKED, 0xa603a077, ZVKNED, Shape.FROM_SINGLE),
    VAESKF1_VI(Format.VU_UNMASKED, 0x8a002077, ZVKNED, Shape.SAME),
    VAESKF2_VI(Format.VU_UNMASKED, 0xaa002077, ZVKNED, Shape.SAME),

    // Zvkg
    VGHSH_VV(Format.VV_UNMASKED, 0xb2002077, ZVKG, Shape.SAME),
    VGMUL_VV(Format.V_UNARY_UNMASKED, 0xa208a077, ZVKG, Shape.SAME);

    private final Format format;
    private final int bits;
    private final @Nullable Extension extension;
    private final @Nullable Shape shape;

    Op(Format format, int bits) {
        this(format, bits, null, null);
    }

    Op(Format format, int bits, Extension extension) {
        this(format, bits, extension, null);
    }

    Op(Format format, int bits, @Nullable Extension extension, @Nullable Shape shape) {
        this.format = format;
        this.bits = bits;
        this.extension = extension;
        this.shape = shape;
    }

    /** The instruction with this mnemonic. */
    public static Op named(String mnemonic) {
        try {
            return valueOf(mnemonic.toUpperCase(Locale.ROOT).replace('.', '_'));
        } catch (IllegalArgumentException e) {
            throw new AssemblyException("the instruction table has no " + mnemonic);
        }
    }

    public String mnemonic() {
        return name().toLowerCase(Locale.ROOT).replace('_', '.');
    }

    public Format format() {
        return format;
    }

    /** The encoding with every operand zero. */
    public int bits() {
        return bits;
    }

    /** The extension that has this instruction, or null for RV64G. */
    public @Nullable Extension extension() {
        return extension;
    }

    @Nullable Shape shape() {
        return shape;
    }

    /** The branch that is taken exactly when this one is not. */
    public Op negated() {
        return switch (this) {
            case BEQ -> BNE;
            case BNE -> BEQ;
            case BLT -> BGE;
            case BGE -> BLT;
            case BLTU -> BGEU;
            case BGEU -> BLTU;
            default -> throw new AssemblyException(mnemonic() + " is no conditional branch");
        };
    }
}
