package org.riscv.intrinsics.asm;

/** The part of {@link VectorInstructions} that is V's arithmetic and logic. */
public abstract class VectorArithmeticInstructions extends VectorMemoryInstructions {
    public final void vadd(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VADD_VV, vd, vs2, vs1);
    }

    public final void vadd(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VADD_VX, vd, vs2, rs1);
    }

    public final void vadd(VReg vd, VReg vs2, int imm) {
        emit(Op.VADD_VI, vd, vs2, new Imm(imm));
    }

    public final void vsub(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VSUB_VV, vd, vs2, vs1);
    }

    public final void vsub(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSUB_VX, vd, vs2, rs1);
    }

    public final void vrsub(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VRSUB_VX, vd, vs2, rs1);
    }

    public final void vrsub(VReg vd, VReg vs2, int imm) {
        emit(Op.VRSUB_VI, vd, vs2, new Imm(imm));
    }

    public final void vminu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMINU_VV, vd, vs2, vs1);
    }

    public final void vminu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMINU_VX, vd, vs2, rs1);
    }

    public final void vmin(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMIN_VV, vd, vs2, vs1);
    }

    public final void vmin(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMIN_VX, vd, vs2, rs1);
    }

    public final void vmaxu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMAXU_VV, vd, vs2, vs1);
    }

    public final void vmaxu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMAXU_VX, vd, vs2, rs1);
    }

    public final void vmax(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMAX_VV, vd, vs2, vs1);
    }

    public final void vmax(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMAX_VX, vd, vs2, rs1);
    }

    public final void vand(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VAND_VV, vd, vs2, vs1);
    }

    public final void vand(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VAND_VX, vd, vs2, rs1);
    }

    public final void vand(VReg vd, VReg vs2, int imm) {
        emit(Op.VAND_VI, vd, vs2, new Imm(imm));
    }

    public final void vor(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VOR_VV, vd, vs2, vs1);
    }

    public final void vor(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VOR_VX, vd, vs2, rs1);
    }

    public final void vor(VReg vd, VReg vs2, int imm) {
        emit(Op.VOR_VI, vd, vs2, new Imm(imm));
    }

    public final void vxor(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VXOR_VV, vd, vs2, vs1);
    }

    public final void vxor(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VXOR_VX, vd, vs2, rs1);
    }

    public final void vxor(VReg vd, VReg vs2, int imm) {
        emit(Op.VXOR_VI, vd, vs2, new Imm(imm));
    }

    public final void vsaddu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VSADDU_VV, vd, vs2, vs1);
    }

    public final void vsaddu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSADDU_VX, vd, vs2, rs1);
    }

    public final void vsaddu(VReg vd, VReg vs2, int imm) {
        emit(Op.VSADDU_VI, vd, vs2, new Imm(imm));
    }

    public final void vsadd(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VSADD_VV, vd, vs2, vs1);
    }

    public final void vsadd(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSADD_VX, vd, vs2, rs1);
    }

    public final void vsadd(VReg vd, VReg vs2, int imm) {
        emit(Op.VSADD_VI, vd, vs2, new Imm(imm));
    }

    public final void vssubu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VSSUBU_VV, vd, vs2, vs1);
    }

    public final void vssubu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSSUBU_VX, vd, vs2, rs1);
    }

    public final void vssub(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VSSUB_VV, vd, vs2, vs1);
    }

    public final void vssub(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSSUB_VX, vd, vs2, rs1);
    }

    public final void vsll(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VSLL_VV, vd, vs2, vs1);
    }

    public final void vsll(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSLL_VX, vd, vs2, rs1);
    }

    public final void vsll(VReg vd, VReg vs2, int imm) {
        emit(Op.VSLL_VI, vd, vs2, new Imm(imm));
    }

    public final void vsrl(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VSRL_VV, vd, vs2, vs1);
    }

    public final void vsrl(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSRL_VX, vd, vs2, rs1);
    }

    public final void vsrl(VReg vd, VReg vs2, int imm) {
        emit(Op.VSRL_VI, vd, vs2, new Imm(imm));
    }

    public final void vsra(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VSRA_VV, vd, vs2, vs1);
    }

    public final void vsra(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSRA_VX, vd, vs2, rs1);
    }

    public final void vsra(VReg vd, VReg vs2, int imm) {
        emit(Op.VSRA_VI, vd, vs2, new Imm(imm));
    }

    public final void vnsrl(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VNSRL_WV, vd, vs2, vs1);
    }

    public final void vnsrl(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VNSRL_WX, vd, vs2, rs1);
    }

    public final void vnsrl(VReg vd, VReg vs2, int imm) {
        emit(Op.VNSRL_WI, vd, vs2, new Imm(imm));
    }

    public final void vnsra(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VNSRA_WV, vd, vs2, vs1);
    }

    public final void vnsra(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VNSRA_WX, vd, vs2, rs1);
    }

    public final void vnsra(VReg vd, VReg vs2, int imm) {
        emit(Op.VNSRA_WI, vd, vs2, new Imm(imm));
    }

    public final void vadc(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VADC_VVM, vd, vs2, vs1);
    }

    public final void vadc(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VADC_VXM, vd, vs2, rs1);
    }

    public final void vadc(VReg vd, VReg vs2, int imm) {
        emit(Op.VADC_VIM, vd, vs2, new Imm(imm));
    }

    public final void vsbc(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VSBC_VVM, vd, vs2, vs1);
    }

    public final void vsbc(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VSBC_VXM, vd, vs2, rs1);
    }

    public final void vmerge(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMERGE_VVM, vd, vs2, vs1);
    }

    public final void vmerge(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMERGE_VXM, vd, vs2, rs1);
    }

    public final void vmerge(VReg vd, VReg vs2, int imm) {
        emit(Op.VMERGE_VIM, vd, vs2, new Imm(imm));
    }

    public final void vmadcWithCarry(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMADC_VVM, vd, vs2, vs1);
    }

    public final void vmadcWithCarry(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMADC_VXM, vd, vs2, rs1);
    }

    public final void vmadcWithCarry(VReg vd, VReg vs2, int imm) {
        emit(Op.VMADC_VIM, vd, vs2, new Imm(imm));
    }

    public final void vmadc(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMADC_VV, vd, vs2, vs1);
    }

    public final void vmadc(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMADC_VX, vd, vs2, rs1);
    }

    public final void vmadc(VReg vd, VReg vs2, int imm) {
        emit(Op.VMADC_VI, vd, vs2, new Imm(imm));
    }

    public final void vmsbcWithBorrow(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMSBC_VVM, vd, vs2, vs1);
    }

    public final void vmsbcWithBorrow(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMSBC_VXM, vd, vs2, rs1);
    }

    public final void vmsbc(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMSBC_VV, vd, vs2, vs1);
    }

    public final void vmsbc(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMSBC_VX, vd, vs2, rs1);
    }

    public final void vmseq(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMSEQ_VV, vd, vs2, vs1);
    }

    public final void vmseq(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMSEQ_VX, vd, vs2, rs1);
    }

    public final void vmseq(VReg vd, VReg vs2, int imm) {
        emit(Op.VMSEQ_VI, vd, vs2, new Imm(imm));
    }

    public final void vmsne(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMSNE_VV, vd, vs2, vs1);
    }

    public final void vmsne(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMSNE_VX, vd, vs2, rs1);
    }

    public final void vmsne(VReg vd, VReg vs2, int imm) {
        emit(Op.VMSNE_VI, vd, vs2, new Imm(imm));
    }

    public final void vmsltu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMSLTU_VV, vd, vs2, vs1);
    }

    public final void vmsltu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMSLTU_VX, vd, vs2, rs1);
    }

    public final void vmslt(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMSLT_VV, vd, vs2, vs1);
    }

    public final void vmslt(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMSLT_VX, vd, vs2, rs1);
    }

    public final void vmsleu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMSLEU_VV, vd, vs2, vs1);
    }

    public final void vmsleu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMSLEU_VX, vd, vs2, rs1);
    }

    public final void vmsleu(VReg vd, VReg vs2, int imm) {
        emit(Op.VMSLEU_VI, vd, vs2, new Imm(imm));
    }

    public final void vmsle(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMSLE_VV, vd, vs2, vs1);
    }

    public final void vmsle(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMSLE_VX, vd, vs2, rs1);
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

    public final void vdivu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VDIVU_VV, vd, vs2, vs1);
    }

    public final void vdivu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VDIVU_VX, vd, vs2, rs1);
    }

    public final void vdiv(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VDIV_VV, vd, vs2, vs1);
    }

    public final void vdiv(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VDIV_VX, vd, vs2, rs1);
    }

    public final void vremu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VREMU_VV, vd, vs2, vs1);
    }

    public final void vremu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VREMU_VX, vd, vs2, rs1);
    }

    public final void vrem(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VREM_VV, vd, vs2, vs1);
    }

    public final void vrem(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VREM_VX, vd, vs2, rs1);
    }

    public final void vmulhu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMULHU_VV, vd, vs2, vs1);
    }

    public final void vmulhu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMULHU_VX, vd, vs2, rs1);
    }

    public final void vmul(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMUL_VV, vd, vs2, vs1);
    }

    public final void vmul(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMUL_VX, vd, vs2, rs1);
    }

    public final void vmulhsu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMULHSU_VV, vd, vs2, vs1);
    }

    public final void vmulhsu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMULHSU_VX, vd, vs2, rs1);
    }

    public final void vmulh(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VMULH_VV, vd, vs2, vs1);
    }

    public final void vmulh(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VMULH_VX, vd, vs2, rs1);
    }

    public final void vmadd(VReg vd, VReg vs1, VReg vs2) {
        emit(Op.VMADD_VV, vd, vs1, vs2);
    }

    public final void vmadd(VReg vd, XReg rs1, VReg vs2) {
        emit(Op.VMADD_VX, vd, rs1, vs2);
    }

    public final void vnmsub(VReg vd, VReg vs1, VReg vs2) {
        emit(Op.VNMSUB_VV, vd, vs1, vs2);
    }

    public final void vnmsub(VReg vd, XReg rs1, VReg vs2) {
        emit(Op.VNMSUB_VX, vd, rs1, vs2);
    }

    public final void vmacc(VReg vd, VReg vs1, VReg vs2) {
        emit(Op.VMACC_VV, vd, vs1, vs2);
    }

    public final void vmacc(VReg vd, XReg rs1, VReg vs2) {
        emit(Op.VMACC_VX, vd, rs1, vs2);
    }

    public final void vnmsac(VReg vd, VReg vs1, VReg vs2) {
        emit(Op.VNMSAC_VV, vd, vs1, vs2);
    }

    public final void vnmsac(VReg vd, XReg rs1, VReg vs2) {
        emit(Op.VNMSAC_VX, vd, rs1, vs2);
    }

    public final void vwaddu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VWADDU_VV, vd, vs2, vs1);
    }

    public final void vwaddu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VWADDU_VX, vd, vs2, rs1);
    }

    public final void vwadduWide(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VWADDU_WV, vd, vs2, vs1);
    }

    public final void vwadduWide(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VWADDU_WX, vd, vs2, rs1);
    }

    public final void vwadd(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VWADD_VV, vd, vs2, vs1);
    }

    public final void vwadd(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VWADD_VX, vd, vs2, rs1);
    }

    public final void vwaddWide(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VWADD_WV, vd, vs2, vs1);
    }

    public final void vwaddWide(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VWADD_WX, vd, vs2, rs1);
    }

    public final void vwsubu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VWSUBU_VV, vd, vs2, vs1);
    }

    public final void vwsubu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VWSUBU_VX, vd, vs2, rs1);
    }

    public final void vwsubuWide(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VWSUBU_WV, vd, vs2, vs1);
    }

    public final void vwsubuWide(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VWSUBU_WX, vd, vs2, rs1);
    }

    public final void vwsub(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VWSUB_VV, vd, vs2, vs1);
    }

    public final void vwsub(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VWSUB_VX, vd, vs2, rs1);
    }

    public final void vwsubWide(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VWSUB_WV, vd, vs2, vs1);
    }

    public final void vwsubWide(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VWSUB_WX, vd, vs2, rs1);
    }

    public final void vwmulu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VWMULU_VV, vd, vs2, vs1);
    }

    public final void vwmulu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VWMULU_VX, vd, vs2, rs1);
    }

    public final void vwmulsu(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VWMULSU_VV, vd, vs2, vs1);
    }

    public final void vwmulsu(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VWMULSU_VX, vd, vs2, rs1);
    }

    public final void vwmul(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VWMUL_VV, vd, vs2, vs1);
    }

    public final void vwmul(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VWMUL_VX, vd, vs2, rs1);
    }

    public final void vwmaccu(VReg vd, VReg vs1, VReg vs2) {
        emit(Op.VWMACCU_VV, vd, vs1, vs2);
    }

    public final void vwmaccu(VReg vd, XReg rs1, VReg vs2) {
        emit(Op.VWMACCU_VX, vd, rs1, vs2);
    }

    public final void vwmacc(VReg vd, VReg vs1, VReg vs2) {
        emit(Op.VWMACC_VV, vd, vs1, vs2);
    }

    public final void vwmacc(VReg vd, XReg rs1, VReg vs2) {
        emit(Op.VWMACC_VX, vd, rs1, vs2);
    }

    public final void vwmaccus(VReg vd, XReg rs1, VReg vs2) {
        emit(Op.VWMACCUS_VX, vd, rs1, vs2);
    }

    public final void vwmaccsu(VReg vd, VReg vs1, VReg vs2) {
        emit(Op.VWMACCSU_VV, vd, vs1, vs2);
    }

    public final void vwmaccsu(VReg vd, XReg rs1, VReg vs2) {
        emit(Op.VWMACCSU_VX, vd, rs1, vs2);
    }

    public final void vzext2(VReg vd, VReg vs2) {
        emit(Op.VZEXT_VF2, vd, vs2);
    }

    public final void vsext2(VReg vd, VReg vs2) {
        emit(Op.VSEXT_VF2, vd, vs2);
    }

    public final void vzext4(VReg vd, VReg vs2) {
        emit(Op.VZEXT_VF4, vd, vs2);
    }

    public final void vsext4(VReg vd, VReg vs2) {
        emit(Op.VSEXT_VF4, vd, vs2);
    }

    public final void vzext8(VReg vd, VReg vs2) {
        emit(Op.VZEXT_VF8, vd, vs2);
    }

    public final void vsext8(VReg vd, VReg vs2) {
        emit(Op.VSEXT_VF8, vd, vs2);
    }
}
