package org.riscv.intrinsics.asm;

import org.jspecify.annotations.Nullable;

import java.util.Locale;

/**
 * The instruction table. A row gives the operands' format, the fixed bits (unmasked, for a vector
 * instruction), the extension beyond RV64G, and the operands' {@link Roles}. The mnemonic is the
 * row's name in lower case, with dots. Rows that differ only by a size are adjacent, smallest
 * first: see {@link #sized(int, int, int)}.
 */
public enum Op {
    // RV64I
    LUI(Format.UPPER, 0x00000037, Roles.SCALAR),
    AUIPC(Format.UPPER, 0x00000017, Roles.RELATIVE),
    JAL(Format.JUMP, 0x0000006f, Roles.JUMP),
    JALR(Format.LOAD, 0x00000067, Roles.JUMP),
    BEQ(Format.BRANCH, 0x00000063, Roles.BRANCH),
    BNE(Format.BRANCH, 0x00001063, Roles.BRANCH),
    BLT(Format.BRANCH, 0x00004063, Roles.BRANCH),
    BGE(Format.BRANCH, 0x00005063, Roles.BRANCH),
    BLTU(Format.BRANCH, 0x00006063, Roles.BRANCH),
    BGEU(Format.BRANCH, 0x00007063, Roles.BRANCH),
    LB(Format.LOAD, 0x00000003, Roles.LOAD),
    LH(Format.LOAD, 0x00001003, Roles.LOAD),
    LW(Format.LOAD, 0x00002003, Roles.LOAD),
    LD(Format.LOAD, 0x00003003, Roles.LOAD),
    LBU(Format.LOAD, 0x00004003, Roles.LOAD),
    LHU(Format.LOAD, 0x00005003, Roles.LOAD),
    LWU(Format.LOAD, 0x00006003, Roles.LOAD),
    SB(Format.STORE, 0x00000023, Roles.STORE),
    SH(Format.STORE, 0x00001023, Roles.STORE),
    SW(Format.STORE, 0x00002023, Roles.STORE),
    SD(Format.STORE, 0x00003023, Roles.STORE),
    ADDI(Format.I, 0x00000013, Roles.SCALAR),
    SLTI(Format.I, 0x00002013, Roles.SCALAR),
    SLTIU(Format.I, 0x00003013, Roles.SCALAR),
    XORI(Format.I, 0x00004013, Roles.SCALAR),
    ORI(Format.I, 0x00006013, Roles.SCALAR),
    ANDI(Format.I, 0x00007013, Roles.SCALAR),
    ADDIW(Format.I, 0x0000001b, Roles.SCALAR),
    SLLI(Format.SHIFT, 0x00001013, Roles.SCALAR),
    SLLIW(Format.SHIFT_WORD, 0x0000101b, Roles.SCALAR),
    SRLI(Format.SHIFT, 0x00005013, Roles.SCALAR),
    SRLIW(Format.SHIFT_WORD, 0x0000501b, Roles.SCALAR),
    SRAI(Format.SHIFT, 0x40005013, Roles.SCALAR),
    SRAIW(Format.SHIFT_WORD, 0x4000501b, Roles.SCALAR),
    ADD(Format.R, 0x00000033, Roles.SCALAR),
    ADDW(Format.R, 0x0000003b, Roles.SCALAR),
    SUB(Format.R, 0x40000033, Roles.SCALAR),
    SUBW(Format.R, 0x4000003b, Roles.SCALAR),
    SLL(Format.R, 0x00001033, Roles.SCALAR),
    SLLW(Format.R, 0x0000103b, Roles.SCALAR),
    SLT(Format.R, 0x00002033, Roles.SCALAR),
    SLTU(Format.R, 0x00003033, Roles.SCALAR),
    XOR(Format.R, 0x00004033, Roles.SCALAR),
    SRL(Format.R, 0x00005033, Roles.SCALAR),
    SRLW(Format.R, 0x0000503b, Roles.SCALAR),
    SRA(Format.R, 0x40005033, Roles.SCALAR),
    SRAW(Format.R, 0x4000503b, Roles.SCALAR),
    OR(Format.R, 0x00006033, Roles.SCALAR),
    AND(Format.R, 0x00007033, Roles.SCALAR),
    FENCE(Format.FENCE, 0x0000000f, Roles.ATOMIC),
    FENCE_I(Format.NONE, 0x0000100f, Roles.ATOMIC),
    ECALL(Format.NONE, 0x00000073, Roles.TRAP),
    EBREAK(Format.NONE, 0x00100073, Roles.TRAP),

    // Zicsr
    CSRRW(Format.CSR, 0x00001073, Roles.CSR),
    CSRRWI(Format.CSR_IMM, 0x00005073, Roles.CSR),
    CSRRS(Format.CSR, 0x00002073, Roles.CSR),
    CSRRSI(Format.CSR_IMM, 0x00006073, Roles.CSR),
    CSRRC(Format.CSR, 0x00003073, Roles.CSR),
    CSRRCI(Format.CSR_IMM, 0x00007073, Roles.CSR),

    // M
    MUL(Format.R, 0x02000033, Roles.SCALAR),
    MULW(Format.R, 0x0200003b, Roles.SCALAR),
    MULH(Format.R, 0x02001033, Roles.SCALAR),
    MULHSU(Format.R, 0x02002033, Roles.SCALAR),
    MULHU(Format.R, 0x02003033, Roles.SCALAR),
    DIV(Format.R, 0x02004033, Roles.SCALAR),
    DIVW(Format.R, 0x0200403b, Roles.SCALAR),
    DIVU(Format.R, 0x02005033, Roles.SCALAR),
    DIVUW(Format.R, 0x0200503b, Roles.SCALAR),
    REM(Format.R, 0x02006033, Roles.SCALAR),
    REMW(Format.R, 0x0200603b, Roles.SCALAR),
    REMU(Format.R, 0x02007033, Roles.SCALAR),
    REMUW(Format.R, 0x0200703b, Roles.SCALAR),

    // A, with relaxed ordering
    LR_W(Format.RESERVE, 0x1000202f, Roles.ATOMIC),
    LR_D(Format.RESERVE, 0x1000302f, Roles.ATOMIC),
    SC_W(Format.ATOMIC, 0x1800202f, Roles.ATOMIC),
    SC_D(Format.ATOMIC, 0x1800302f, Roles.ATOMIC),
    AMOSWAP_W(Format.ATOMIC, 0x0800202f, Roles.ATOMIC),
    AMOSWAP_D(Format.ATOMIC, 0x0800302f, Roles.ATOMIC),
    AMOADD_W(Format.ATOMIC, 0x0000202f, Roles.ATOMIC),
    AMOADD_D(Format.ATOMIC, 0x0000302f, Roles.ATOMIC),
    AMOXOR_W(Format.ATOMIC, 0x2000202f, Roles.ATOMIC),
    AMOXOR_D(Format.ATOMIC, 0x2000302f, Roles.ATOMIC),
    AMOAND_W(Format.ATOMIC, 0x6000202f, Roles.ATOMIC),
    AMOAND_D(Format.ATOMIC, 0x6000302f, Roles.ATOMIC),
    AMOOR_W(Format.ATOMIC, 0x4000202f, Roles.ATOMIC),
    AMOOR_D(Format.ATOMIC, 0x4000302f, Roles.ATOMIC),
    AMOMIN_W(Format.ATOMIC, 0x8000202f, Roles.ATOMIC),
    AMOMIN_D(Format.ATOMIC, 0x8000302f, Roles.ATOMIC),
    AMOMAX_W(Format.ATOMIC, 0xa000202f, Roles.ATOMIC),
    AMOMAX_D(Format.ATOMIC, 0xa000302f, Roles.ATOMIC),
    AMOMINU_W(Format.ATOMIC, 0xc000202f, Roles.ATOMIC),
    AMOMINU_D(Format.ATOMIC, 0xc000302f, Roles.ATOMIC),
    AMOMAXU_W(Format.ATOMIC, 0xe000202f, Roles.ATOMIC),
    AMOMAXU_D(Format.ATOMIC, 0xe000302f, Roles.ATOMIC),

    // Zba
    ADD_UW(Format.R, 0x0800003b, Extension.ZBA, Roles.SCALAR),
    SH1ADD(Format.R, 0x20002033, Extension.ZBA, Roles.SCALAR),
    SH2ADD(Format.R, 0x20004033, Extension.ZBA, Roles.SCALAR),
    SH3ADD(Format.R, 0x20006033, Extension.ZBA, Roles.SCALAR),
    SH1ADD_UW(Format.R, 0x2000203b, Extension.ZBA, Roles.SCALAR),
    SH2ADD_UW(Format.R, 0x2000403b, Extension.ZBA, Roles.SCALAR),
    SH3ADD_UW(Format.R, 0x2000603b, Extension.ZBA, Roles.SCALAR),
    SLLI_UW(Format.SHIFT, 0x0800101b, Extension.ZBA, Roles.SCALAR),

    // Zbb
    ANDN(Format.R, 0x40007033, Extension.ZBB, Roles.SCALAR),
    ORN(Format.R, 0x40006033, Extension.ZBB, Roles.SCALAR),
    XNOR(Format.R, 0x40004033, Extension.ZBB, Roles.SCALAR),
    MIN(Format.R, 0x0a004033, Extension.ZBB, Roles.SCALAR),
    MINU(Format.R, 0x0a005033, Extension.ZBB, Roles.SCALAR),
    MAX(Format.R, 0x0a006033, Extension.ZBB, Roles.SCALAR),
    MAXU(Format.R, 0x0a007033, Extension.ZBB, Roles.SCALAR),
    ROL(Format.R, 0x60001033, Extension.ZBB, Roles.SCALAR),
    ROR(Format.R, 0x60005033, Extension.ZBB, Roles.SCALAR),
    ROLW(Format.R, 0x6000103b, Extension.ZBB, Roles.SCALAR),
    RORW(Format.R, 0x6000503b, Extension.ZBB, Roles.SCALAR),
    RORI(Format.SHIFT, 0x60005013, Extension.ZBB, Roles.SCALAR),
    RORIW(Format.SHIFT_WORD, 0x6000501b, Extension.ZBB, Roles.SCALAR),
    CLZ(Format.UNARY, 0x60001013, Extension.ZBB, Roles.SCALAR),
    CTZ(Format.UNARY, 0x60101013, Extension.ZBB, Roles.SCALAR),
    CPOP(Format.UNARY, 0x60201013, Extension.ZBB, Roles.SCALAR),
    CLZW(Format.UNARY, 0x6000101b, Extension.ZBB, Roles.SCALAR),
    CTZW(Format.UNARY, 0x6010101b, Extension.ZBB, Roles.SCALAR),
    CPOPW(Format.UNARY, 0x6020101b, Extension.ZBB, Roles.SCALAR),
    SEXT_B(Format.UNARY, 0x60401013, Extension.ZBB, Roles.SCALAR),
    SEXT_H(Format.UNARY, 0x60501013, Extension.ZBB, Roles.SCALAR),
    ZEXT_H(Format.UNARY, 0x0800403b, Extension.ZBB, Roles.SCALAR),
    ORC_B(Format.UNARY, 0x28705013, Extension.ZBB, Roles.SCALAR),
    REV8(Format.UNARY, 0x6b805013, Extension.ZBB, Roles.SCALAR),

    // Zbc
    CLMUL(Format.R, 0x0a001033, Extension.ZBC, Roles.SCALAR),
    CLMULR(Format.R, 0x0a002033, Extension.ZBC, Roles.SCALAR),
    CLMULH(Format.R, 0x0a003033, Extension.ZBC, Roles.SCALAR),

    // Zbs
    BCLR(Format.R, 0x48001033, Extension.ZBS, Roles.SCALAR),
    BCLRI(Format.SHIFT, 0x48001013, Extension.ZBS, Roles.SCALAR),
    BEXT(Format.R, 0x48005033, Extension.ZBS, Roles.SCALAR),
    BEXTI(Format.SHIFT, 0x48005013, Extension.ZBS, Roles.SCALAR),
    BINV(Format.R, 0x68001033, Extension.ZBS, Roles.SCALAR),
    BINVI(Format.SHIFT, 0x68001013, Extension.ZBS, Roles.SCALAR),
    BSET(Format.R, 0x28001033, Extension.ZBS, Roles.SCALAR),
    BSETI(Format.SHIFT, 0x28001013, Extension.ZBS, Roles.SCALAR),

    // V: configuration
    VSETVLI(Format.VSETVLI, 0x00007057, Extension.V, Roles.CONFIGURE),
    VSETIVLI(Format.VSETIVLI, 0xc0007057, Extension.V, Roles.CONFIGURE),
    VSETVL(Format.R, 0x80007057, Extension.V, Roles.CONFIGURE),

    // V: loads and stores
    VLE8_V(Format.V_UNIT, 0x02000007, Extension.V, Roles.V_LOAD),
    VLE16_V(Format.V_UNIT, 0x02005007, Extension.V, Roles.V_LOAD),
    VLE32_V(Format.V_UNIT, 0x02006007, Extension.V, Roles.V_LOAD),
    VLE64_V(Format.V_UNIT, 0x02007007, Extension.V, Roles.V_LOAD),
    VLSE8_V(Format.V_STRIDED, 0x0a000007, Extension.V, Roles.V_LOAD),
    VLSE16_V(Format.V_STRIDED, 0x0a005007, Extension.V, Roles.V_LOAD),
    VLSE32_V(Format.V_STRIDED, 0x0a006007, Extension.V, Roles.V_LOAD),
    VLSE64_V(Format.V_STRIDED, 0x0a007007, Extension.V, Roles.V_LOAD),
    VLUXEI8_V(Format.V_INDEXED, 0x06000007, Extension.V, Roles.INDEXED_LOAD),
    VLUXEI16_V(Format.V_INDEXED, 0x06005007, Extension.V, Roles.INDEXED_LOAD),
    VLUXEI32_V(Format.V_INDEXED, 0x06006007, Extension.V, Roles.INDEXED_LOAD),
    VLUXEI64_V(Format.V_INDEXED, 0x06007007, Extension.V, Roles.INDEXED_LOAD),
    VLOXEI8_V(Format.V_INDEXED, 0x0e000007, Extension.V, Roles.INDEXED_LOAD),
    VLOXEI16_V(Format.V_INDEXED, 0x0e005007, Extension.V, Roles.INDEXED_LOAD),
    VLOXEI32_V(Format.V_INDEXED, 0x0e006007, Extension.V, Roles.INDEXED_LOAD),
    VLOXEI64_V(Format.V_INDEXED, 0x0e007007, Extension.V, Roles.INDEXED_LOAD),
    VLSEG2E8_V(Format.V_UNIT, 0x22000007, Extension.V, Roles.V_LOAD),
    VLSEG2E16_V(Format.V_UNIT, 0x22005007, Extension.V, Roles.V_LOAD),
    VLSEG2E32_V(Format.V_UNIT, 0x22006007, Extension.V, Roles.V_LOAD),
    VLSEG2E64_V(Format.V_UNIT, 0x22007007, Extension.V, Roles.V_LOAD),
    VLSEG4E8_V(Format.V_UNIT, 0x62000007, Extension.V, Roles.V_LOAD),
    VLSEG4E16_V(Format.V_UNIT, 0x62005007, Extension.V, Roles.V_LOAD),
    VLSEG4E32_V(Format.V_UNIT, 0x62006007, Extension.V, Roles.V_LOAD),
    VLSEG4E64_V(Format.V_UNIT, 0x62007007, Extension.V, Roles.V_LOAD),
    VLSEG8E8_V(Format.V_UNIT, 0xe2000007, Extension.V, Roles.V_LOAD),
    VLSEG8E16_V(Format.V_UNIT, 0xe2005007, Extension.V, Roles.V_LOAD),
    VLSEG8E32_V(Format.V_UNIT, 0xe2006007, Extension.V, Roles.V_LOAD),
    VLSEG8E64_V(Format.V_UNIT, 0xe2007007, Extension.V, Roles.V_LOAD),
    VLSSEG2E8_V(Format.V_STRIDED, 0x2a000007, Extension.V, Roles.V_LOAD),
    VLSSEG2E16_V(Format.V_STRIDED, 0x2a005007, Extension.V, Roles.V_LOAD),
    VLSSEG2E32_V(Format.V_STRIDED, 0x2a006007, Extension.V, Roles.V_LOAD),
    VLSSEG2E64_V(Format.V_STRIDED, 0x2a007007, Extension.V, Roles.V_LOAD),
    VLSSEG4E8_V(Format.V_STRIDED, 0x6a000007, Extension.V, Roles.V_LOAD),
    VLSSEG4E16_V(Format.V_STRIDED, 0x6a005007, Extension.V, Roles.V_LOAD),
    VLSSEG4E32_V(Format.V_STRIDED, 0x6a006007, Extension.V, Roles.V_LOAD),
    VLSSEG4E64_V(Format.V_STRIDED, 0x6a007007, Extension.V, Roles.V_LOAD),
    VLSSEG8E8_V(Format.V_STRIDED, 0xea000007, Extension.V, Roles.V_LOAD),
    VLSSEG8E16_V(Format.V_STRIDED, 0xea005007, Extension.V, Roles.V_LOAD),
    VLSSEG8E32_V(Format.V_STRIDED, 0xea006007, Extension.V, Roles.V_LOAD),
    VLSSEG8E64_V(Format.V_STRIDED, 0xea007007, Extension.V, Roles.V_LOAD),
    VLSEG3E8_V(Format.V_UNIT, 0x42000007, Extension.V, Roles.V_LOAD),
    VLM_V(Format.V_UNIT_WHOLE, 0x02b00007, Extension.V, Roles.MASK_LOAD),
    VL1RE8_V(Format.V_UNIT_WHOLE, 0x02800007, Extension.V, Roles.WHOLE_LOAD),
    VL2RE8_V(Format.V_UNIT_WHOLE, 0x22800007, Extension.V, Roles.WHOLE_LOAD),
    VL4RE8_V(Format.V_UNIT_WHOLE, 0x62800007, Extension.V, Roles.WHOLE_LOAD),
    VL8RE8_V(Format.V_UNIT_WHOLE, 0xe2800007, Extension.V, Roles.WHOLE_LOAD),
    VSE8_V(Format.V_UNIT, 0x02000027, Extension.V, Roles.V_STORE),
    VSE16_V(Format.V_UNIT, 0x02005027, Extension.V, Roles.V_STORE),
    VSE32_V(Format.V_UNIT, 0x02006027, Extension.V, Roles.V_STORE),
    VSE64_V(Format.V_UNIT, 0x02007027, Extension.V, Roles.V_STORE),
    VSSE8_V(Format.V_STRIDED, 0x0a000027, Extension.V, Roles.V_STORE),
    VSSE16_V(Format.V_STRIDED, 0x0a005027, Extension.V, Roles.V_STORE),
    VSSE32_V(Format.V_STRIDED, 0x0a006027, Extension.V, Roles.V_STORE),
    VSSE64_V(Format.V_STRIDED, 0x0a007027, Extension.V, Roles.V_STORE),
    VSUXEI8_V(Format.V_INDEXED, 0x06000027, Extension.V, Roles.INDEXED_STORE),
    VSUXEI16_V(Format.V_INDEXED, 0x06005027, Extension.V, Roles.INDEXED_STORE),
    VSUXEI32_V(Format.V_INDEXED, 0x06006027, Extension.V, Roles.INDEXED_STORE),
    VSUXEI64_V(Format.V_INDEXED, 0x06007027, Extension.V, Roles.INDEXED_STORE),
    VSOXEI8_V(Format.V_INDEXED, 0x0e000027, Extension.V, Roles.INDEXED_STORE),
    VSOXEI16_V(Format.V_INDEXED, 0x0e005027, Extension.V, Roles.INDEXED_STORE),
    VSOXEI32_V(Format.V_INDEXED, 0x0e006027, Extension.V, Roles.INDEXED_STORE),
    VSOXEI64_V(Format.V_INDEXED, 0x0e007027, Extension.V, Roles.INDEXED_STORE),
    VSSEG2E8_V(Format.V_UNIT, 0x22000027, Extension.V, Roles.V_STORE),
    VSSEG2E16_V(Format.V_UNIT, 0x22005027, Extension.V, Roles.V_STORE),
    VSSEG2E32_V(Format.V_UNIT, 0x22006027, Extension.V, Roles.V_STORE),
    VSSEG2E64_V(Format.V_UNIT, 0x22007027, Extension.V, Roles.V_STORE),
    VSSEG4E8_V(Format.V_UNIT, 0x62000027, Extension.V, Roles.V_STORE),
    VSSEG4E16_V(Format.V_UNIT, 0x62005027, Extension.V, Roles.V_STORE),
    VSSEG4E32_V(Format.V_UNIT, 0x62006027, Extension.V, Roles.V_STORE),
    VSSEG4E64_V(Format.V_UNIT, 0x62007027, Extension.V, Roles.V_STORE),
    VSSEG8E8_V(Format.V_UNIT, 0xe2000027, Extension.V, Roles.V_STORE),
    VSSEG8E16_V(Format.V_UNIT, 0xe2005027, Extension.V, Roles.V_STORE),
    VSSEG8E32_V(Format.V_UNIT, 0xe2006027, Extension.V, Roles.V_STORE),
    VSSEG8E64_V(Format.V_UNIT, 0xe2007027, Extension.V, Roles.V_STORE),
    VSSSEG2E8_V(Format.V_STRIDED, 0x2a000027, Extension.V, Roles.V_STORE),
    VSSSEG2E16_V(Format.V_STRIDED, 0x2a005027, Extension.V, Roles.V_STORE),
    VSSSEG2E32_V(Format.V_STRIDED, 0x2a006027, Extension.V, Roles.V_STORE),
    VSSSEG2E64_V(Format.V_STRIDED, 0x2a007027, Extension.V, Roles.V_STORE),
    VSSSEG4E8_V(Format.V_STRIDED, 0x6a000027, Extension.V, Roles.V_STORE),
    VSSSEG4E16_V(Format.V_STRIDED, 0x6a005027, Extension.V, Roles.V_STORE),
    VSSSEG4E32_V(Format.V_STRIDED, 0x6a006027, Extension.V, Roles.V_STORE),
    VSSSEG4E64_V(Format.V_STRIDED, 0x6a007027, Extension.V, Roles.V_STORE),
    VSSSEG8E8_V(Format.V_STRIDED, 0xea000027, Extension.V, Roles.V_STORE),
    VSSSEG8E16_V(Format.V_STRIDED, 0xea005027, Extension.V, Roles.V_STORE),
    VSSSEG8E32_V(Format.V_STRIDED, 0xea006027, Extension.V, Roles.V_STORE),
    VSSSEG8E64_V(Format.V_STRIDED, 0xea007027, Extension.V, Roles.V_STORE),
    VSSEG3E8_V(Format.V_UNIT, 0x42000027, Extension.V, Roles.V_STORE),
    VSM_V(Format.V_UNIT_WHOLE, 0x02b00027, Extension.V, Roles.MASK_STORE),
    VS1R_V(Format.V_UNIT_WHOLE, 0x02800027, Extension.V, Roles.WHOLE_STORE),
    VS2R_V(Format.V_UNIT_WHOLE, 0x22800027, Extension.V, Roles.WHOLE_STORE),
    VS4R_V(Format.V_UNIT_WHOLE, 0x62800027, Extension.V, Roles.WHOLE_STORE),
    VS8R_V(Format.V_UNIT_WHOLE, 0xe2800027, Extension.V, Roles.WHOLE_STORE),

    // V: arithmetic and logic
    VADD_VV(Format.VV, 0x02000057, Extension.V, Roles.SAME),
    VADD_VX(Format.VX, 0x02004057, Extension.V, Roles.SAME),
    VADD_VI(Format.VI, 0x02003057, Extension.V, Roles.SAME),
    VSUB_VV(Format.VV, 0x0a000057, Extension.V, Roles.SAME),
    VSUB_VX(Format.VX, 0x0a004057, Extension.V, Roles.SAME),
    VRSUB_VX(Format.VX, 0x0e004057, Extension.V, Roles.SAME),
    VRSUB_VI(Format.VI, 0x0e003057, Extension.V, Roles.SAME),
    VMINU_VV(Format.VV, 0x12000057, Extension.V, Roles.SAME),
    VMINU_VX(Format.VX, 0x12004057, Extension.V, Roles.SAME),
    VMIN_VV(Format.VV, 0x16000057, Extension.V, Roles.SAME),
    VMIN_VX(Format.VX, 0x16004057, Extension.V, Roles.SAME),
    VMAXU_VV(Format.VV, 0x1a000057, Extension.V, Roles.SAME),
    VMAXU_VX(Format.VX, 0x1a004057, Extension.V, Roles.SAME),
    VMAX_VV(Format.VV, 0x1e000057, Extension.V, Roles.SAME),
    VMAX_VX(Format.VX, 0x1e004057, Extension.V, Roles.SAME),
    VAND_VV(Format.VV, 0x26000057, Extension.V, Roles.SAME),
    VAND_VX(Format.VX, 0x26004057, Extension.V, Roles.SAME),
    VAND_VI(Format.VI, 0x26003057, Extension.V, Roles.SAME),
    VOR_VV(Format.VV, 0x2a000057, Extension.V, Roles.SAME),
    VOR_VX(Format.VX, 0x2a004057, Extension.V, Roles.SAME),
    VOR_VI(Format.VI, 0x2a003057, Extension.V, Roles.SAME),
    VXOR_VV(Format.VV, 0x2e000057, Extension.V, Roles.SAME),
    VXOR_VX(Format.VX, 0x2e004057, Extension.V, Roles.SAME),
    VXOR_VI(Format.VI, 0x2e003057, Extension.V, Roles.SAME),
    VSADDU_VV(Format.VV, 0x82000057, Extension.V, Roles.SATURATE),
    VSADDU_VX(Format.VX, 0x82004057, Extension.V, Roles.SATURATE),
    VSADDU_VI(Format.VI, 0x82003057, Extension.V, Roles.SATURATE),
    VSADD_VV(Format.VV, 0x86000057, Extension.V, Roles.SATURATE),
    VSADD_VX(Format.VX, 0x86004057, Extension.V, Roles.SATURATE),
    VSADD_VI(Format.VI, 0x86003057, Extension.V, Roles.SATURATE),
    VSSUBU_VV(Format.VV, 0x8a000057, Extension.V, Roles.SATURATE),
    VSSUBU_VX(Format.VX, 0x8a004057, Extension.V, Roles.SATURATE),
    VSSUB_VV(Format.VV, 0x8e000057, Extension.V, Roles.SATURATE),
    VSSUB_VX(Format.VX, 0x8e004057, Extension.V, Roles.SATURATE),
    VSLL_VV(Format.VV, 0x96000057, Extension.V, Roles.SAME),
    VSLL_VX(Format.VX, 0x96004057, Extension.V, Roles.SAME),
    VSLL_VI(Format.VU, 0x96003057, Extension.V, Roles.SAME),
    VSRL_VV(Format.VV, 0xa2000057, Extension.V, Roles.SAME),
    VSRL_VX(Format.VX, 0xa2004057, Extension.V, Roles.SAME),
    VSRL_VI(Format.VU, 0xa2003057, Extension.V, Roles.SAME),
    VSRA_VV(Format.VV, 0xa6000057, Extension.V, Roles.SAME),
    VSRA_VX(Format.VX, 0xa6004057, Extension.V, Roles.SAME),
    VSRA_VI(Format.VU, 0xa6003057, Extension.V, Roles.SAME),
    VNSRL_WV(Format.VV, 0xb2000057, Extension.V, Roles.NARROW),
    VNSRL_WX(Format.VX, 0xb2004057, Extension.V, Roles.NARROW),
    VNSRL_WI(Format.VU, 0xb2003057, Extension.V, Roles.NARROW),
    VNSRA_WV(Format.VV, 0xb6000057, Extension.V, Roles.NARROW),
    VNSRA_WX(Format.VX, 0xb6004057, Extension.V, Roles.NARROW),
    VNSRA_WI(Format.VU, 0xb6003057, Extension.V, Roles.NARROW),
    VADC_VVM(Format.VV_CARRY, 0x40000057, Extension.V, Roles.SAME),
    VADC_VXM(Format.VX_CARRY, 0x40004057, Extension.V, Roles.SAME),
    VADC_VIM(Format.VI_CARRY, 0x40003057, Extension.V, Roles.SAME),
    VSBC_VVM(Format.VV_CARRY, 0x48000057, Extension.V, Roles.SAME),
    VSBC_VXM(Format.VX_CARRY, 0x48004057, Extension.V, Roles.SAME),
    VMERGE_VVM(Format.VV_CARRY, 0x5c000057, Extension.V, Roles.SAME),
    VMERGE_VXM(Format.VX_CARRY, 0x5c004057, Extension.V, Roles.SAME),
    VMERGE_VIM(Format.VI_CARRY, 0x5c003057, Extension.V, Roles.SAME),
    VMADC_VVM(Format.VV_CARRY, 0x44000057, Extension.V, Roles.COMPARE),
    VMADC_VXM(Format.VX_CARRY, 0x44004057, Extension.V, Roles.COMPARE),
    VMADC_VIM(Format.VI_CARRY, 0x44003057, Extension.V, Roles.COMPARE),
    VMADC_VV(Format.VV_UNMASKED, 0x46000057, Extension.V, Roles.COMPARE),
    VMADC_VX(Format.VX_UNMASKED, 0x46004057, Extension.V, Roles.COMPARE),
    VMADC_VI(Format.VI_UNMASKED, 0x46003057, Extension.V, Roles.COMPARE),
    VMSBC_VVM(Format.VV_CARRY, 0x4c000057, Extension.V, Roles.COMPARE),
    VMSBC_VXM(Format.VX_CARRY, 0x4c004057, Extension.V, Roles.COMPARE),
    VMSBC_VV(Format.VV_UNMASKED, 0x4e000057, Extension.V, Roles.COMPARE),
    VMSBC_VX(Format.VX_UNMASKED, 0x4e004057, Extension.V, Roles.COMPARE),
    VMSEQ_VV(Format.VV, 0x62000057, Extension.V, Roles.COMPARE),
    VMSEQ_VX(Format.VX, 0x62004057, Extension.V, Roles.COMPARE),
    VMSEQ_VI(Format.VI, 0x62003057, Extension.V, Roles.COMPARE),
    VMSNE_VV(Format.VV, 0x66000057, Extension.V, Roles.COMPARE),
    VMSNE_VX(Format.VX, 0x66004057, Extension.V, Roles.COMPARE),
    VMSNE_VI(Format.VI, 0x66003057, Extension.V, Roles.COMPARE),
    VMSLTU_VV(Format.VV, 0x6a000057, Extension.V, Roles.COMPARE),
    VMSLTU_VX(Format.VX, 0x6a004057, Extension.V, Roles.COMPARE),
    VMSLT_VV(Format.VV, 0x6e000057, Extension.V, Roles.COMPARE),
    VMSLT_VX(Format.VX, 0x6e004057, Extension.V, Roles.COMPARE),
    VMSLEU_VV(Format.VV, 0x72000057, Extension.V, Roles.COMPARE),
    VMSLEU_VX(Format.VX, 0x72004057, Extension.V, Roles.COMPARE),
    VMSLEU_VI(Format.VI, 0x72003057, Extension.V, Roles.COMPARE),
    VMSLE_VV(Format.VV, 0x76000057, Extension.V, Roles.COMPARE),
    VMSLE_VX(Format.VX, 0x76004057, Extension.V, Roles.COMPARE),
    VMSLE_VI(Format.VI, 0x76003057, Extension.V, Roles.COMPARE),
    VMSGTU_VX(Format.VX, 0x7a004057, Extension.V, Roles.COMPARE),
    VMSGTU_VI(Format.VI, 0x7a003057, Extension.V, Roles.COMPARE),
    VMSGT_VX(Format.VX, 0x7e004057, Extension.V, Roles.COMPARE),
    VMSGT_VI(Format.VI, 0x7e003057, Extension.V, Roles.COMPARE),
    VDIVU_VV(Format.VV, 0x82002057, Extension.V, Roles.SAME),
    VDIVU_VX(Format.VX, 0x82006057, Extension.V, Roles.SAME),
    VDIV_VV(Format.VV, 0x86002057, Extension.V, Roles.SAME),
    VDIV_VX(Format.VX, 0x86006057, Extension.V, Roles.SAME),
    VREMU_VV(Format.VV, 0x8a002057, Extension.V, Roles.SAME),
    VREMU_VX(Format.VX, 0x8a006057, Extension.V, Roles.SAME),
    VREM_VV(Format.VV, 0x8e002057, Extension.V, Roles.SAME),
    VREM_VX(Format.VX, 0x8e006057, Extension.V, Roles.SAME),
    VMULHU_VV(Format.VV, 0x92002057, Extension.V, Roles.SAME),
    VMULHU_VX(Format.VX, 0x92006057, Extension.V, Roles.SAME),
    VMUL_VV(Format.VV, 0x96002057, Extension.V, Roles.SAME),
    VMUL_VX(Format.VX, 0x96006057, Extension.V, Roles.SAME),
    VMULHSU_VV(Format.VV, 0x9a002057, Extension.V, Roles.SAME),
    VMULHSU_VX(Format.VX, 0x9a006057, Extension.V, Roles.SAME),
    VMULH_VV(Format.VV, 0x9e002057, Extension.V, Roles.SAME),
    VMULH_VX(Format.VX, 0x9e006057, Extension.V, Roles.SAME),
    VMADD_VV(Format.VV_ACCUMULATE, 0xa6002057, Extension.V, Roles.UPDATE),
    VMADD_VX(Format.VX_ACCUMULATE, 0xa6006057, Extension.V, Roles.UPDATE),
    VNMSUB_VV(Format.VV_ACCUMULATE, 0xae002057, Extension.V, Roles.UPDATE),
    VNMSUB_VX(Format.VX_ACCUMULATE, 0xae006057, Extension.V, Roles.UPDATE),
    VMACC_VV(Format.VV_ACCUMULATE, 0xb6002057, Extension.V, Roles.UPDATE),
    VMACC_VX(Format.VX_ACCUMULATE, 0xb6006057, Extension.V, Roles.UPDATE),
    VNMSAC_VV(Format.VV_ACCUMULATE, 0xbe002057, Extension.V, Roles.UPDATE),
    VNMSAC_VX(Format.VX_ACCUMULATE, 0xbe006057, Extension.V, Roles.UPDATE),
    VWADDU_VV(Format.VV, 0xc2002057, Extension.V, Roles.WIDEN),
    VWADDU_VX(Format.VX, 0xc2006057, Extension.V, Roles.WIDEN),
    VWADDU_WV(Format.VV, 0xd2002057, Extension.V, Roles.WIDE),
    VWADDU_WX(Format.VX, 0xd2006057, Extension.V, Roles.WIDE),
    VWADD_VV(Format.VV, 0xc6002057, Extension.V, Roles.WIDEN),
    VWADD_VX(Format.VX, 0xc6006057, Extension.V, Roles.WIDEN),
    VWADD_WV(Format.VV, 0xd6002057, Extension.V, Roles.WIDE),
    VWADD_WX(Format.VX, 0xd6006057, Extension.V, Roles.WIDE),
    VWSUBU_VV(Format.VV, 0xca002057, Extension.V, Roles.WIDEN),
    VWSUBU_VX(Format.VX, 0xca006057, Extension.V, Roles.WIDEN),
    VWSUBU_WV(Format.VV, 0xda002057, Extension.V, Roles.WIDE),
    VWSUBU_WX(Format.VX, 0xda006057, Extension.V, Roles.WIDE),
    VWSUB_VV(Format.VV, 0xce002057, Extension.V, Roles.WIDEN),
    VWSUB_VX(Format.VX, 0xce006057, Extension.V, Roles.WIDEN),
    VWSUB_WV(Format.VV, 0xde002057, Extension.V, Roles.WIDE),
    VWSUB_WX(Format.VX, 0xde006057, Extension.V, Roles.WIDE),
    VWMULU_VV(Format.VV, 0xe2002057, Extension.V, Roles.WIDEN),
    VWMULU_VX(Format.VX, 0xe2006057, Extension.V, Roles.WIDEN),
    VWMULSU_VV(Format.VV, 0xea002057, Extension.V, Roles.WIDEN),
    VWMULSU_VX(Format.VX, 0xea006057, Extension.V, Roles.WIDEN),
    VWMUL_VV(Format.VV, 0xee002057, Extension.V, Roles.WIDEN),
    VWMUL_VX(Format.VX, 0xee006057, Extension.V, Roles.WIDEN),
    VWMACCU_VV(Format.VV_ACCUMULATE, 0xf2002057, Extension.V, Roles.WIDEN_UPDATE),
    VWMACCU_VX(Format.VX_ACCUMULATE, 0xf2006057, Extension.V, Roles.WIDEN_UPDATE),
    VWMACC_VV(Format.VV_ACCUMULATE, 0xf6002057, Extension.V, Roles.WIDEN_UPDATE),
    VWMACC_VX(Format.VX_ACCUMULATE, 0xf6006057, Extension.V, Roles.WIDEN_UPDATE),
    VWMACCUS_VX(Format.VX_ACCUMULATE, 0xfa006057, Extension.V, Roles.WIDEN_UPDATE),
    VWMACCSU_VV(Format.VV_ACCUMULATE, 0xfe002057, Extension.V, Roles.WIDEN_UPDATE),
    VWMACCSU_VX(Format.VX_ACCUMULATE, 0xfe006057, Extension.V, Roles.WIDEN_UPDATE),
    VZEXT_VF2(Format.V_UNARY, 0x4a032057, Extension.V, Roles.EXTEND2),
    VZEXT_VF4(Format.V_UNARY, 0x4a022057, Extension.V, Roles.EXTEND4),
    VZEXT_VF8(Format.V_UNARY, 0x4a012057, Extension.V, Roles.EXTEND8),
    VSEXT_VF2(Format.V_UNARY, 0x4a03a057, Extension.V, Roles.EXTEND2),
    VSEXT_VF4(Format.V_UNARY, 0x4a02a057, Extension.V, Roles.EXTEND4),
    VSEXT_VF8(Format.V_UNARY, 0x4a01a057, Extension.V, Roles.EXTEND8),

    // V: reductions and masks
    VREDSUM_VS(Format.VV, 0x02002057, Extension.V, Roles.REDUCE),
    VREDAND_VS(Format.VV, 0x06002057, Extension.V, Roles.REDUCE),
    VREDOR_VS(Format.VV, 0x0a002057, Extension.V, Roles.REDUCE),
    VREDXOR_VS(Format.VV, 0x0e002057, Extension.V, Roles.REDUCE),
    VREDMINU_VS(Format.VV, 0x12002057, Extension.V, Roles.REDUCE),
    VREDMIN_VS(Format.VV, 0x16002057, Extension.V, Roles.REDUCE),
    VREDMAXU_VS(Format.VV, 0x1a002057, Extension.V, Roles.REDUCE),
    VREDMAX_VS(Format.VV, 0x1e002057, Extension.V, Roles.REDUCE),
    VWREDSUMU_VS(Format.VV, 0xc2000057, Extension.V, Roles.WIDEN_REDUCE),
    VWREDSUM_VS(Format.VV, 0xc6000057, Extension.V, Roles.WIDEN_REDUCE),
    VMANDN_MM(Format.VV_UNMASKED, 0x62002057, Extension.V, Roles.MASK),
    VMAND_MM(Format.VV_UNMASKED, 0x66002057, Extension.V, Roles.MASK),
    VMOR_MM(Format.VV_UNMASKED, 0x6a002057, Extension.V, Roles.MASK),
    VMXOR_MM(Format.VV_UNMASKED, 0x6e002057, Extension.V, Roles.MASK),
    VMORN_MM(Format.VV_UNMASKED, 0x72002057, Extension.V, Roles.MASK),
    VMNAND_MM(Format.VV_UNMASKED, 0x76002057, Extension.V, Roles.MASK),
    VMNOR_MM(Format.VV_UNMASKED, 0x7a002057, Extension.V, Roles.MASK),
    VMXNOR_MM(Format.VV_UNMASKED, 0x7e002057, Extension.V, Roles.MASK),
    VCPOP_M(Format.V_COUNT, 0x42082057, Extension.V, Roles.MASK),
    VFIRST_M(Format.V_COUNT, 0x4208a057, Extension.V, Roles.MASK),
    VMSBF_M(Format.V_UNARY, 0x5200a057, Extension.V, Roles.MASK_APART),
    VMSOF_M(Format.V_UNARY, 0x52012057, Extension.V, Roles.MASK_APART),
    VMSIF_M(Format.V_UNARY, 0x5201a057, Extension.V, Roles.MASK_APART),
    VIOTA_M(Format.V_UNARY, 0x52082057, Extension.V, Roles.IOTA),
    VID_V(Format.V_INDEX, 0x5208a057, Extension.V, Roles.SAME),

    // V: moves and permutations
    VMV_V_V(Format.V_MOVE, 0x5e000057, Extension.V, Roles.SAME),
    VMV_V_X(Format.V_MOVE_X, 0x5e004057, Extension.V, Roles.SAME),
    VMV_V_I(Format.V_MOVE_I, 0x5e003057, Extension.V, Roles.SAME),
    VMV_X_S(Format.V_TO_X, 0x42002057, Extension.V, Roles.TO_SCALAR),
    VMV_S_X(Format.V_MOVE_X, 0x42006057, Extension.V, Roles.FROM_SCALAR),
    VMV1R_V(Format.V_UNARY_UNMASKED, 0x9e003057, Extension.V, Roles.WHOLE_MOVE),
    VMV2R_V(Format.V_UNARY_UNMASKED, 0x9e00b057, Extension.V, Roles.WHOLE_MOVE),
    VMV4R_V(Format.V_UNARY_UNMASKED, 0x9e01b057, Extension.V, Roles.WHOLE_MOVE),
    VMV8R_V(Format.V_UNARY_UNMASKED, 0x9e03b057, Extension.V, Roles.WHOLE_MOVE),
    VSLIDEUP_VX(Format.VX, 0x3a004057, Extension.V, Roles.SLIDE_UP),
    VSLIDEUP_VI(Format.VU, 0x3a003057, Extension.V, Roles.SLIDE_UP),
    VSLIDEDOWN_VX(Format.VX, 0x3e004057, Extension.V, Roles.SLIDE_DOWN),
    VSLIDEDOWN_VI(Format.VU, 0x3e003057, Extension.V, Roles.SLIDE_DOWN),
    VSLIDE1UP_VX(Format.VX, 0x3a006057, Extension.V, Roles.SLIDE_ONE_UP),
    VSLIDE1DOWN_VX(Format.VX, 0x3e006057, Extension.V, Roles.SAME),
    VRGATHER_VV(Format.VV, 0x32000057, Extension.V, Roles.GATHER),
    VRGATHER_VX(Format.VX, 0x32004057, Extension.V, Roles.GATHER),
    VRGATHER_VI(Format.VU, 0x32003057, Extension.V, Roles.GATHER),
    VRGATHEREI16_VV(Format.VV, 0x3a000057, Extension.V, Roles.GATHER16),
    VCOMPRESS_VM(Format.VV_UNMASKED, 0x5e002057, Extension.V, Roles.COMPRESS),

    // Zvbb
    VANDN_VV(Format.VV, 0x06000057, Extension.ZVBB, Roles.SAME),
    VANDN_VX(Format.VX, 0x06004057, Extension.ZVBB, Roles.SAME),
    VROL_VV(Format.VV, 0x56000057, Extension.ZVBB, Roles.SAME),
    VROL_VX(Format.VX, 0x56004057, Extension.ZVBB, Roles.SAME),
    VROR_VV(Format.VV, 0x52000057, Extension.ZVBB, Roles.SAME),
    VROR_VX(Format.VX, 0x52004057, Extension.ZVBB, Roles.SAME),
    VROR_VI(Format.VU6, 0x52003057, Extension.ZVBB, Roles.SAME),
    VWSLL_VV(Format.VV, 0xd6000057, Extension.ZVBB, Roles.WIDEN),
    VWSLL_VX(Format.VX, 0xd6004057, Extension.ZVBB, Roles.WIDEN),
    VWSLL_VI(Format.VU, 0xd6003057, Extension.ZVBB, Roles.WIDEN),
    VBREV8_V(Format.V_UNARY, 0x4a042057, Extension.ZVBB, Roles.SAME),
    VREV8_V(Format.V_UNARY, 0x4a04a057, Extension.ZVBB, Roles.SAME),
    VBREV_V(Format.V_UNARY, 0x4a052057, Extension.ZVBB, Roles.SAME),
    VCLZ_V(Format.V_UNARY, 0x4a062057, Extension.ZVBB, Roles.SAME),
    VCTZ_V(Format.V_UNARY, 0x4a06a057, Extension.ZVBB, Roles.SAME),
    VCPOP_V(Format.V_UNARY, 0x4a072057, Extension.ZVBB, Roles.SAME),

    // Zvbc
    VCLMUL_VV(Format.VV, 0x32002057, Extension.ZVBC, Roles.SAME),
    VCLMUL_VX(Format.VX, 0x32006057, Extension.ZVBC, Roles.SAME),
    VCLMULH_VV(Format.VV, 0x36002057, Extension.ZVBC, Roles.SAME),
    VCLMULH_VX(Format.VX, 0x36006057, Extension.ZVBC, Roles.SAME),

    // Zvkned
    VAESDM_VV(Format.V_UNARY_UNMASKED, 0xa2002077, Extension.ZVKNED, Roles.UPDATE),
    VAESDM_VS(Format.V_UNARY_UNMASKED, 0xa6002077, Extension.ZVKNED, Roles.ROUND),
    VAESDF_VV(Format.V_UNARY_UNMASKED, 0xa200a077, Extension.ZVKNED, Roles.UPDATE),
    VAESDF_VS(Format.V_UNARY_UNMASKED, 0xa600a077, Extension.ZVKNED, Roles.ROUND),
    VAESEM_VV(Format.V_UNARY_UNMASKED, 0xa2012077, Extension.ZVKNED, Roles.UPDATE),
    VAESEM_VS(Format.V_UNARY_UNMASKED, 0xa6012077, Extension.ZVKNED, Roles.ROUND),
    VAESEF_VV(Format.V_UNARY_UNMASKED, 0xa201a077, Extension.ZVKNED, Roles.UPDATE),
    VAESEF_VS(Format.V_UNARY_UNMASKED, 0xa601a077, Extension.ZVKNED, Roles.ROUND),
    VAESZ_VS(Format.V_UNARY_UNMASKED, 0xa603a077, Extension.ZVKNED, Roles.ROUND),
    VAESKF1_VI(Format.VU_UNMASKED, 0x8a002077, Extension.ZVKNED, Roles.SAME),
    VAESKF2_VI(Format.VU_UNMASKED, 0xaa002077, Extension.ZVKNED, Roles.UPDATE),

    // Zvknhb, which holds Zvknha
    VSHA2MS_VV(Format.VV_UNMASKED, 0xb6002077, Extension.ZVKNHB, Roles.UPDATE_APART),
    VSHA2CH_VV(Format.VV_UNMASKED, 0xba002077, Extension.ZVKNHB, Roles.UPDATE_APART),
    VSHA2CL_VV(Format.VV_UNMASKED, 0xbe002077, Extension.ZVKNHB, Roles.UPDATE_APART),

    // Zvkg
    VGHSH_VV(Format.VV_UNMASKED, 0xb2002077, Extension.ZVKG, Roles.UPDATE),
    VGMUL_VV(Format.V_UNARY_UNMASKED, 0xa208a077, Extension.ZVKG, Roles.UPDATE);

    private static final Op[] ROWS = values();

    private final Format format;
    private final int bits;
    private final @Nullable Extension extension;
    final Roles roles;

    Op(Format format, int bits, Roles roles) {
        this(format, bits, null, roles);
    }

    Op(Format format, int bits, @Nullable Extension extension, Roles roles) {
        this.format = format;
        this.bits = bits;
        this.extension = extension;
        this.roles = roles;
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

    /** Among the rows from here, whose sizes double from least to most, that of a size. */
    Op sized(int size, int least, int most) {
        return ROWS[ordinal() + doublings(size, least, most)];
    }

    /** Among the four rows that start here, that of an element width. */
    Op sized(Sew width) {
        return ROWS[ordinal() + width.ordinal()];
    }

    /** Among the rows of a segment access, four widths to each count, that of so many fields. */
    Op sized(int fields, Sew width) {
        return ROWS[ordinal() + 4 * doublings(fields, 2, 8)].sized(width);
    }

    private int doublings(int size, int least, int most) {
        if (size < least || size > most || Integer.bitCount(size) != 1) {
            String rule = "the size must be a power of two from " + least + " to " + most;
            throw new AssemblyException("%s: %s, not %s", mnemonic(), rule, size);
        }
        return Integer.numberOfTrailingZeros(size / least);
    }

    /** The width in the name of a load or store. For an indexed one it is that of an index. */
    public int accessBytes() {
        return 1 << (bits >> 12 & 3);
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
