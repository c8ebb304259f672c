package org.riscv.intrinsics.asm;

/**
 * A method for each vector instruction of {@link Op}: here the reductions, masks, permutations and
 * vector crypto, and the rest in the superclasses. Operands are in the order of assembly language,
 * and the type of a source chooses among {@code .vv}, {@code .vx} and {@code .vi}: a {@link Reg}
 * may be of either kind. The {@code .wv} and {@code .wx} forms of widening instructions end in
 * {@code Wide}.
 */
public abstract class VectorInstructions extends VectorArithmeticInstructions {
    public final void vredsum(VReg vd, VReg vs2, VReg start) {
        emit(Op.VREDSUM_VS, vd, vs2, start);
    }

    public final void vredand(VReg vd, VReg vs2, VReg start) {
        emit(Op.VREDAND_VS, vd, vs2, start);
    }

    public final void vredor(VReg vd, VReg vs2, VReg start) {
        emit(Op.VREDOR_VS, vd, vs2, start);
    }

    public final void vredxor(VReg vd, VReg vs2, VReg start) {
        emit(Op.VREDXOR_VS, vd, vs2, start);
    }

    public final void vredminu(VReg vd, VReg vs2, VReg start) {
        emit(Op.VREDMINU_VS, vd, vs2, start);
    }

    public final void vredmin(VReg vd, VReg vs2, VReg start) {
        emit(Op.VREDMIN_VS, vd, vs2, start);
    }

    public final void vredmaxu(VReg vd, VReg vs2, VReg start) {
        emit(Op.VREDMAXU_VS, vd, vs2, start);
    }

    public final void vredmax(VReg vd, VReg vs2, VReg start) {
        emit(Op.VREDMAX_VS, vd, vs2, start);
    }

    public final void vwredsumu(VReg vd, VReg vs2, VReg start) {
        emit(Op.VWREDSUMU_VS, vd, vs2, start);
    }

    public final void vwredsum(VReg vd, VReg vs2, VReg start) {
        emit(Op.VWREDSUM_VS, vd, vs2, start);
    }

    public final void vmandn(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMANDN_MM, vd, vs2, vs1);
    }

    public final void vmand(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMAND_MM, vd, vs2, vs1);
    }

    public final void vmor(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMOR_MM, vd, vs2, vs1);
    }

    public final void vmxor(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMXOR_MM, vd, vs2, vs1);
    }

    public final void vmorn(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMORN_MM, vd, vs2, vs1);
    }

    public final void vmnand(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMNAND_MM, vd, vs2, vs1);
    }

    public final void vmnor(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMNOR_MM, vd, vs2, vs1);
    }

    public final void vmxnor(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMXNOR_MM, vd, vs2, vs1);
    }

    public final void vcpop(XReg rd, VReg vs2) {
        emit(Op.VCPOP_M, rd, vs2);
    }

    public final void vfirst(XReg rd, VReg vs2) {
        emit(Op.VFIRST_M, rd, vs2);
    }

    public final void vmsbf(VReg vd, VReg vs2) {
        emit(Op.VMSBF_M, vd, vs2);
    }

    public final void vmsof(VReg vd, VReg vs2) {
        emit(Op.VMSOF_M, vd, vs2);
    }

    public final void vmsif(VReg vd, VReg vs2) {
        emit(Op.VMSIF_M, vd, vs2);
    }

    public final void viota(VReg vd, VReg vs2) {
        emit(Op.VIOTA_M, vd, vs2);
    }

    public final void vid(VReg vd) {
        emit(Op.VID_V, vd);
    }

    public final void vmv(VReg vd, Reg source) {
        emit(form(source, Op.VMV_V_V, Op.VMV_V_X), vd, source);
    }

    public final void vmv(VReg vd, int imm) {
        emit(Op.VMV_V_I, vd, new Imm(imm));
    }

    public final void vmvXs(XReg rd, VReg vs2) {
        emit(Op.VMV_X_S, rd, vs2);
    }

    public final void vmvSx(VReg vd, XReg rs1) {
        emit(Op.VMV_S_X, vd, rs1);
    }

    /** Copies the whole registers of a group. */
    public final void vmvr(Lmul group, VReg vd, VReg vs2) {
        emit(Op.VMV1R_V.sized(group.registers(), 1, 8), vd, vs2);
    }

    public final void vslideup(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSLIDEUP_VX, vd, vs2, rs1);
    }

    public final void vslideup(VReg vd, VReg vs2, int imm) {
        emit(Op.VSLIDEUP_VI, vd, vs2, new Imm(imm));
    }

    public final void vslidedown(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSLIDEDOWN_VX, vd, vs2, rs1);
    }

    public final void vslidedown(VReg vd, VReg vs2, int imm) {
        emit(Op.VSLIDEDOWN_VI, vd, vs2, new Imm(imm));
    }

    public final void vslide1up(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSLIDE1UP_VX, vd, vs2, rs1);
    }

    public final void vslide1down(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSLIDE1DOWN_VX, vd, vs2, rs1);
    }

    public final void vrgather(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VRGATHER_VV, Op.VRGATHER_VX), vd, vs2, source);
    }

    public final void vrgather(VReg vd, VReg vs2, int imm) {
        emit(Op.VRGATHER_VI, vd, vs2, new Imm(imm));
    }

    public final void vrgatherei16(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VRGATHEREI16_VV, vd, vs2, vs1);
    }

    public final void vcompress(VReg vd, VReg vs2, VReg mask) {
        emit(Op.VCOMPRESS_VM, vd, vs2, mask);
    }

    public final void vandn(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VANDN_VV, Op.VANDN_VX), vd, vs2, source);
    }

    public final void vrol(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VROL_VV, Op.VROL_VX), vd, vs2, source);
    }

    public final void vror(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VROR_VV, Op.VROR_VX), vd, vs2, source);
    }

    public final void vror(VReg vd, VReg vs2, int imm) {
        emit(Op.VROR_VI, vd, vs2, new Imm(imm));
    }

    public final void vwsll(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VWSLL_VV, Op.VWSLL_VX), vd, vs2, source);
    }

    public final void vwsll(VReg vd, VReg vs2, int imm) {
        emit(Op.VWSLL_VI, vd, vs2, new Imm(imm));
    }

    public final void vbrev8(VReg vd, VReg vs2) {
        emit(Op.VBREV8_V, vd, vs2);
    }

    public final void vrev8(VReg vd, VReg vs2) {
        emit(Op.VREV8_V, vd, vs2);
    }

    public final void vbrev(VReg vd, VReg vs2) {
        emit(Op.VBREV_V, vd, vs2);
    }

    public final void vclz(VReg vd, VReg vs2) {
        emit(Op.VCLZ_V, vd, vs2);
    }

    public final void vctz(VReg vd, VReg vs2) {
        emit(Op.VCTZ_V, vd, vs2);
    }

    public final void vcpop(VReg vd, VReg vs2) {
        emit(Op.VCPOP_V, vd, vs2);
    }

    public final void vclmul(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VCLMUL_VV, Op.VCLMUL_VX), vd, vs2, source);
    }

    public final void vclmulh(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VCLMULH_VV, Op.VCLMULH_VX), vd, vs2, source);
    }

    public final void vaesdmVv(VReg state, VReg key) {
        emit(Op.VAESDM_VV, state, key);
    }

    public final void vaesdmVs(VReg state, VReg key) {
        emit(Op.VAESDM_VS, state, key);
    }

    public final void vaesdfVv(VReg state, VReg key) {
        emit(Op.VAESDF_VV, state, key);
    }

    public final void vaesdfVs(VReg state, VReg key) {
        emit(Op.VAESDF_VS, state, key);
    }

    public final void vaesemVv(VReg state, VReg key) {
        emit(Op.VAESEM_VV, state, key);
    }

    public final void vaesemVs(VReg state, VReg key) {
        emit(Op.VAESEM_VS, state, key);
    }

    public final void vaesefVv(VReg state, VReg key) {
        emit(Op.VAESEF_VV, state, key);
    }

    public final void vaesefVs(VReg state, VReg key) {
        emit(Op.VAESEF_VS, state, key);
    }

    public final void vaeszVs(VReg state, VReg key) {
        emit(Op.VAESZ_VS, state, key);
    }

    public final void vaeskf1(VReg vd, VReg vs2, int round) {
        emit(Op.VAESKF1_VI, vd, vs2, new Imm(round));
    }

    public final void vaeskf2(VReg vd, VReg vs2, int round) {
        emit(Op.VAESKF2_VI, vd, vs2, new Imm(round));
    }

    public final void vsha2ms(VReg oldest, VReg middle, VReg newest) {
        emit(Op.VSHA2MS_VV, oldest, middle, newest);
    }

    public final void vsha2ch(VReg cdgh, VReg abef, VReg words) {
        emit(Op.VSHA2CH_VV, cdgh, abef, words);
    }

    public final void vsha2cl(VReg cdgh, VReg abef, VReg words) {
        emit(Op.VSHA2CL_VV, cdgh, abef, words);
    }

    public final void vghsh(VReg hash, VReg subkey, VReg data) {
        emit(Op.VGHSH_VV, hash, subkey, data);
    }

    public final void vgmul(VReg hash, VReg subkey) {
        emit(Op.VGMUL_VV, hash, subkey);
    }
}
