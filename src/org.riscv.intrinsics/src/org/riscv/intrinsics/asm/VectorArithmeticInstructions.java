package org.riscv.intrinsics.asm;

/** The part of {@link VectorInstructions} that is V's arithmetic and logic. */
public abstract class VectorArithmeticInstructions extends VectorMemoryInstructions {
    /** The form of an instruction that takes this kind of source. */
    static Op form(Reg source, Op withVector, Op withScalar) {
        return source instanceof VReg ? withVector : withScalar;
    }

    public final void vadd(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VADD_VV, Op.VADD_VX), vd, vs2, source);
    }

    public final void vadd(VReg vd, VReg vs2, int imm) {
        emit(Op.VADD_VI, vd, vs2, new Imm(imm));
    }

    public final void vsub(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VSUB_VV, Op.VSUB_VX), vd, vs2, source);
    }

    public final void vrsub(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VRSUB_VX, vd, vs2, rs1);
    }

    public final void vrsub(VReg vd, VReg vs2, int imm) {
        emit(Op.VRSUB_VI, vd, vs2, new Imm(imm));
    }

    public final void vminu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMINU_VV, Op.VMINU_VX), vd, vs2, source);
    }

    public final void vmin(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMIN_VV, Op.VMIN_VX), vd, vs2, source);
    }

    public final void vmaxu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMAXU_VV, Op.VMAXU_VX), vd, vs2, source);
    }

    public final void vmax(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMAX_VV, Op.VMAX_VX), vd, vs2, source);
    }

    public final void vand(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VAND_VV, Op.VAND_VX), vd, vs2, source);
    }

    public final void vand(VReg vd, VReg vs2, int imm) {
        emit(Op.VAND_VI, vd, vs2, new Imm(imm));
    }

    public final void vor(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VOR_VV, Op.VOR_VX), vd, vs2, source);
    }

    public final void vor(VReg vd, VReg vs2, int imm) {
        emit(Op.VOR_VI, vd, vs2, new Imm(imm));
    }

    public final void vxor(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VXOR_VV, Op.VXOR_VX), vd, vs2, source);
    }

    public final void vxor(VReg vd, VReg vs2, int imm) {
        emit(Op.VXOR_VI, vd, vs2, new Imm(imm));
    }

    public final void vsaddu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VSADDU_VV, Op.VSADDU_VX), vd, vs2, source);
    }

    public final void vsaddu(VReg vd, VReg vs2, int imm) {
        emit(Op.VSADDU_VI, vd, vs2, new Imm(imm));
    }

    public final void vsadd(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VSADD_VV, Op.VSADD_VX), vd, vs2, source);
    }

    public final void vsadd(VReg vd, VReg vs2, int imm) {
        emit(Op.VSADD_VI, vd, vs2, new Imm(imm));
    }

    public final void vssubu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VSSUBU_VV, Op.VSSUBU_VX), vd, vs2, source);
    }

    public final void vssub(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VSSUB_VV, Op.VSSUB_VX), vd, vs2, source);
    }

    public final void vsll(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VSLL_VV, Op.VSLL_VX), vd, vs2, source);
    }

    public final void vsll(VReg vd, VReg vs2, int imm) {
        emit(Op.VSLL_VI, vd, vs2, new Imm(imm));
    }

    public final void vsrl(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VSRL_VV, Op.VSRL_VX), vd, vs2, source);
    }

    public final void vsrl(VReg vd, VReg vs2, int imm) {
        emit(Op.VSRL_VI, vd, vs2, new Imm(imm));
    }

    public final void vsra(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VSRA_VV, Op.VSRA_VX), vd, vs2, source);
    }

    public final void vsra(VReg vd, VReg vs2, int imm) {
        emit(Op.VSRA_VI, vd, vs2, new Imm(imm));
    }

    public final void vnsrl(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VNSRL_WV, Op.VNSRL_WX), vd, vs2, source);
    }

    public final void vnsrl(VReg vd, VReg vs2, int imm) {
        emit(Op.VNSRL_WI, vd, vs2, new Imm(imm));
    }

    public final void vnsra(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VNSRA_WV, Op.VNSRA_WX), vd, vs2, source);
    }

    public final void vnsra(VReg vd, VReg vs2, int imm) {
        emit(Op.VNSRA_WI, vd, vs2, new Imm(imm));
    }

    public final void vadc(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VADC_VVM, Op.VADC_VXM), vd, vs2, source);
    }

    public final void vadc(VReg vd, VReg vs2, int imm) {
        emit(Op.VADC_VIM, vd, vs2, new Imm(imm));
    }

    public final void vsbc(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VSBC_VVM, Op.VSBC_VXM), vd, vs2, source);
    }

    public final void vmerge(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMERGE_VVM, Op.VMERGE_VXM), vd, vs2, source);
    }

    public final void vmerge(VReg vd, VReg vs2, int imm) {
        emit(Op.VMERGE_VIM, vd, vs2, new Imm(imm));
    }

    public final void vmadcWithCarry(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMADC_VVM, Op.VMADC_VXM), vd, vs2, source);
    }

    public final void vmadcWithCarry(VReg vd, VReg vs2, int imm) {
        emit(Op.VMADC_VIM, vd, vs2, new Imm(imm));
    }

    public final void vmadc(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMADC_VV, Op.VMADC_VX), vd, vs2, source);
    }

    public final void vmadc(VReg vd, VReg vs2, int imm) {
        emit(Op.VMADC_VI, vd, vs2, new Imm(imm));
    }

    public final void vmsbcWithBorrow(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMSBC_VVM, Op.VMSBC_VXM), vd, vs2, source);
    }

    public final void vmsbc(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMSBC_VV, Op.VMSBC_VX), vd, vs2, source);
    }

    public final void vmseq(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMSEQ_VV, Op.VMSEQ_VX), vd, vs2, source);
    }

    public final void vmseq(VReg vd, VReg vs2, int imm) {
        emit(Op.VMSEQ_VI, vd, vs2, new Imm(imm));
    }

    public final void vmsne(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMSNE_VV, Op.VMSNE_VX), vd, vs2, source);
    }

    public final void vmsne(VReg vd, VReg vs2, int imm) {
        emit(Op.VMSNE_VI, vd, vs2, new Imm(imm));
    }

    public final void vmsltu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMSLTU_VV, Op.VMSLTU_VX), vd, vs2, source);
    }

    public final void vmslt(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMSLT_VV, Op.VMSLT_VX), vd, vs2, source);
    }

    public final void vmsleu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMSLEU_VV, Op.VMSLEU_VX), vd, vs2, source);
    }

    public final void vmsleu(VReg vd, VReg vs2, int imm) {
        emit(Op.VMSLEU_VI, vd, vs2, new Imm(imm));
    }

    public final void vmsle(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMSLE_VV, Op.VMSLE_VX), vd, vs2, source);
    }

    public final void vmsle(VReg vd, VReg vs2, int imm) {
        emit(Op.VMSLE_VI, vd, vs2, new Imm(imm));
    }

    public final void vmsgtu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMSGTU_VX, vd, vs2, rs1);
    }

    public final void vmsgtu(VReg vd, VReg vs2, int imm) {
        emit(Op.VMSGTU_VI, vd, vs2, new Imm(imm));
    }

    public final void vmsgt(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMSGT_VX, vd, vs2, rs1);
    }

    public final void vmsgt(VReg vd, VReg vs2, int imm) {
        emit(Op.VMSGT_VI, vd, vs2, new Imm(imm));
    }

    public final void vdivu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VDIVU_VV, Op.VDIVU_VX), vd, vs2, source);
    }

    public final void vdiv(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VDIV_VV, Op.VDIV_VX), vd, vs2, source);
    }

    public final void vremu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VREMU_VV, Op.VREMU_VX), vd, vs2, source);
    }

    public final void vrem(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VREM_VV, Op.VREM_VX), vd, vs2, source);
    }

    public final void vmulhu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMULHU_VV, Op.VMULHU_VX), vd, vs2, source);
    }

    public final void vmul(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMUL_VV, Op.VMUL_VX), vd, vs2, source);
    }

    public final void vmulhsu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMULHSU_VV, Op.VMULHSU_VX), vd, vs2, source);
    }

    public final void vmulh(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VMULH_VV, Op.VMULH_VX), vd, vs2, source);
    }

    public final void vmadd(VReg vd, Reg source, VReg vs2) {
        emit(form(source, Op.VMADD_VV, Op.VMADD_VX), vd, source, vs2);
    }

    public final void vnmsub(VReg vd, Reg source, VReg vs2) {
        emit(form(source, Op.VNMSUB_VV, Op.VNMSUB_VX), vd, source, vs2);
    }

    public final void vmacc(VReg vd, Reg source, VReg vs2) {
        emit(form(source, Op.VMACC_VV, Op.VMACC_VX), vd, source, vs2);
    }

    public final void vnmsac(VReg vd, Reg source, VReg vs2) {
        emit(form(source, Op.VNMSAC_VV, Op.VNMSAC_VX), vd, source, vs2);
    }

    public final void vwaddu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VWADDU_VV, Op.VWADDU_VX), vd, vs2, source);
    }

    public final void vwadduWide(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VWADDU_WV, Op.VWADDU_WX), vd, vs2, source);
    }

    public final void vwadd(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VWADD_VV, Op.VWADD_VX), vd, vs2, source);
    }

    public final void vwaddWide(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VWADD_WV, Op.VWADD_WX), vd, vs2, source);
    }

    public final void vwsubu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VWSUBU_VV, Op.VWSUBU_VX), vd, vs2, source);
    }

    public final void vwsubuWide(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VWSUBU_WV, Op.VWSUBU_WX), vd, vs2, source);
    }

    public final void vwsub(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VWSUB_VV, Op.VWSUB_VX), vd, vs2, source);
    }

    public final void vwsubWide(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VWSUB_WV, Op.VWSUB_WX), vd, vs2, source);
    }

    public final void vwmulu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VWMULU_VV, Op.VWMULU_VX), vd, vs2, source);
    }

    public final void vwmulsu(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VWMULSU_VV, Op.VWMULSU_VX), vd, vs2, source);
    }

    public final void vwmul(VReg vd, VReg vs2, Reg source) {
        emit(form(source, Op.VWMUL_VV, Op.VWMUL_VX), vd, vs2, source);
    }

    public final void vwmaccu(VReg vd, Reg source, VReg vs2) {
        emit(form(source, Op.VWMACCU_VV, Op.VWMACCU_VX), vd, source, vs2);
    }

    public final void vwmacc(VReg vd, Reg source, VReg vs2) {
        emit(form(source, Op.VWMACC_VV, Op.VWMACC_VX), vd, source, vs2);
    }

    public final void vwmaccus(VReg vd, XReg rs1, VReg vs2) {
        emit(Op.VWMACCUS_VX, vd, rs1, vs2);
    }

    public final void vwmaccsu(VReg vd, Reg source, VReg vs2) {
        emit(form(source, Op.VWMACCSU_VV, Op.VWMACCSU_VX), vd, source, vs2);
    }

    /** Widens elements by a factor of 2, 4 or 8. */
    public final void vzext(int factor, VReg vd, VReg vs2) {
        emit(Op.VZEXT_VF2.sized(factor, 2, 8), vd, vs2);
    }

    public final void vsext(int factor, VReg vd, VReg vs2) {
        emit(Op.VSEXT_VF2.sized(factor, 2, 8), vd, vs2);
    }
}
