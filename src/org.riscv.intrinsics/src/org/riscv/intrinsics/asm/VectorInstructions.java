package org.riscv.intrinsics.asm;

/**
 * A method for each vector row of {@link Op}. Operands are in the order of assembly language, and
 * the type of the last source chooses among {@code .vv}, {@code .vx} and {@code .vi}. The {@code
 * .wv} and {@code .wx} forms of widening instructions end in {@code Wide}.
 */
public abstract class VectorInstructions extends PseudoInstructions {
    public final void vsetvli(XReg vl, XReg avl, VType type) {
        emit(Op.VSETVLI, vl, avl, type);
    }

    public final void vsetivli(XReg vl, int avl, VType type) {
        emit(Op.VSETIVLI, vl, new Imm(avl), type);
    }

    public final void vsetvl(XReg vl, XReg avl, XReg type) {
        emit(Op.VSETVL, vl, avl, type);
    }

    public final void vle8(VReg data, XReg base) {
        emit(Op.VLE8_V, data, base);
    }

    public final void vlse8(VReg data, XReg base, XReg stride) {
        emit(Op.VLSE8_V, data, base, stride);
    }

    public final void vluxei8(VReg data, XReg base, VReg offsets) {
        emit(Op.VLUXEI8_V, data, base, offsets);
    }

    public final void vloxei8(VReg data, XReg base, VReg offsets) {
        emit(Op.VLOXEI8_V, data, base, offsets);
    }

    public final void vle16(VReg data, XReg base) {
        emit(Op.VLE16_V, data, base);
    }

    public final void vlse16(VReg data, XReg base, XReg stride) {
        emit(Op.VLSE16_V, data, base, stride);
    }

    public final void vluxei16(VReg data, XReg base, VReg offsets) {
        emit(Op.VLUXEI16_V, data, base, offsets);
    }

    public final void vloxei16(VReg data, XReg base, VReg offsets) {
        emit(Op.VLOXEI16_V, data, base, offsets);
    }

    public final void vle32(VReg data, XReg base) {
        emit(Op.VLE32_V, data, base);
    }

    public final void vlse32(VReg data, XReg base, XReg stride) {
        emit(Op.VLSE32_V, data, base, stride);
    }

    public final void vluxei32(VReg data, XReg base, VReg offsets) {
        emit(Op.VLUXEI32_V, data, base, offsets);
    }

    public final void vloxei32(VReg data, XReg base, VReg offsets) {
        emit(Op.VLOXEI32_V, data, base, offsets);
    }

    public final void vle64(VReg data, XReg base) {
        emit(Op.VLE64_V, data, base);
    }

    public final void vlse64(VReg data, XReg base, XReg stride) {
        emit(Op.VLSE64_V, data, base, stride);
    }

    public final void vluxei64(VReg data, XReg base, VReg offsets) {
        emit(Op.VLUXEI64_V, data, base, offsets);
    }

    public final void vloxei64(VReg data, XReg base, VReg offsets) {
        emit(Op.VLOXEI64_V, data, base, offsets);
    }

    public final void vlm(VReg mask, XReg base) {
        emit(Op.VLM_V, mask, base);
    }

    public final void vl1r(VReg data, XReg base) {
        emit(Op.VL1RE8_V, data, base);
    }

    public final void vl2r(VReg data, XReg base) {
        emit(Op.VL2RE8_V, data, base);
    }

    public final void vl4r(VReg data, XReg base) {
        emit(Op.VL4RE8_V, data, base);
    }

    public final void vl8r(VReg data, XReg base) {
        emit(Op.VL8RE8_V, data, base);
    }

    /** Loads records of 2, 4 or 8 fields, a register group to each field. */
    public final void vlseg(int fields, Sew width, VReg first, XReg base) {
        emit(Op.named("vlseg" + fields + width + ".v"), first, base);
    }

    public final void vlsseg(int fields, Sew width, VReg first, XReg base, XReg stride) {
        emit(Op.named("vlsseg" + fields + width + ".v"), first, base, stride);
    }

    public final void vse8(VReg data, XReg base) {
        emit(Op.VSE8_V, data, base);
    }

    public final void vsse8(VReg data, XReg base, XReg stride) {
        emit(Op.VSSE8_V, data, base, stride);
    }

    public final void vsuxei8(VReg data, XReg base, VReg offsets) {
        emit(Op.VSUXEI8_V, data, base, offsets);
    }

    public final void vsoxei8(VReg data, XReg base, VReg offsets) {
        emit(Op.VSOXEI8_V, data, base, offsets);
    }

    public final void vse16(VReg data, XReg base) {
        emit(Op.VSE16_V, data, base);
    }

    public final void vsse16(VReg data, XReg base, XReg stride) {
        emit(Op.VSSE16_V, data, base, stride);
    }

    public final void vsuxei16(VReg data, XReg base, VReg offsets) {
        emit(Op.VSUXEI16_V, data, base, offsets);
    }

    public final void vsoxei16(VReg data, XReg base, VReg offsets) {
        emit(Op.VSOXEI16_V, data, base, offsets);
    }

    public final void vse32(VReg data, XReg base) {
        emit(Op.VSE32_V, data, base);
    }

    public final void vsse32(VReg data, XReg base, XReg stride) {
        emit(Op.VSSE32_V, data, base, stride);
    }

    public final void vsuxei32(VReg data, XReg base, VReg offsets) {
        emit(Op.VSUXEI32_V, data, base, offsets);
    }

    public final void vsoxei32(VReg data, XReg base, VReg offsets) {
        emit(Op.VSOXEI32_V, data, base, offsets);
    }

    public final void vse64(VReg data, XReg base) {
        emit(Op.VSE64_V, data, base);
    }

    public final void vsse64(VReg data, XReg base, XReg stride) {
        emit(Op.VSSE64_V, data, base, stride);
    }

    public final void vsuxei64(VReg data, XReg base, VReg offsets) {
        emit(Op.VSUXEI64_V, data, base, offsets);
    }

    public final void vsoxei64(VReg data, XReg base, VReg offsets) {
        emit(Op.VSOXEI64_V, data, base, offsets);
    }

    public final void vsm(VReg mask, XReg base) {
        emit(Op.VSM_V, mask, base);
    }

    public final void vs1r(VReg data, XReg base) {
        emit(Op.VS1R_V, data, base);
    }

    public final void vs2r(VReg data, XReg base) {
        emit(Op.VS2R_V, data, base);
    }

    public final void vs4r(VReg data, XReg base) {
        emit(Op.VS4R_V, data, base);
    }

    public final void vs8r(VReg data, XReg base) {
        emit(Op.VS8R_V, data, base);
    }

    /** Stores records of 2, 4 or 8 fields, a register group to each field. */
    public final void vsseg(int fields, Sew width, VReg first, XReg base) {
        emit(Op.named("vsseg" + fields + width + ".v"), first, base);
    }

    public final void vssseg(int fields, Sew width, VReg first, XReg base, XReg stride) {
        emit(Op.named("vssseg" + fields + width + ".v"), first, base, stride);
    }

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

    public final void vmv(VReg vd, VReg vs1) {
        emit(Op.VMV_V_V, vd, vs1);
    }

    public final void vmv(VReg vd, XReg rs1) {
        emit(Op.VMV_V_X, vd, rs1);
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

    public final void vmv1r(VReg vd, VReg vs2) {
        emit(Op.VMV1R_V, vd, vs2);
    }

    public final void vmv2r(VReg vd, VReg vs2) {
        emit(Op.VMV2R_V, vd, vs2);
    }

    public final void vmv4r(VReg vd, VReg vs2) {
        emit(Op.VMV4R_V, vd, vs2);
    }

    public final void vmv8r(VReg vd, VReg vs2) {
        emit(Op.VMV8R_V, vd, vs2);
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

    public final void vrgather(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VRGATHER_VV, vd, vs2, vs1);
    }

    public final void vrgather(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VRGATHER_VX, vd, vs2, rs1);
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

    public final void vandn(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VANDN_VV, vd, vs2, vs1);
    }

    public final void vandn(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VANDN_VX, vd, vs2, rs1);
    }

    public final void vrol(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VROL_VV, vd, vs2, vs1);
    }

    public final void vrol(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VROL_VX, vd, vs2, rs1);
    }

    public final void vror(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VROR_VV, vd, vs2, vs1);
    }

    public final void vror(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VROR_VX, vd, vs2, rs1);
    }

    public final void vror(VReg vd, VReg vs2, int imm) {
        emit(Op.VROR_VI, vd, vs2, new Imm(imm));
    }

    public final void vwsll(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VWSLL_VV, vd, vs2, vs1);
    }

    public final void vwsll(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VWSLL_VX, vd, vs2, rs1);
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

    public final void vclmul(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VCLMUL_VV, vd, vs2, vs1);
    }

    public final void vclmul(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VCLMUL_VX, vd, vs2, rs1);
    }

    public final void vclmulh(VReg vd, VReg vs2, VReg vs1) {
        emit(Op.VCLMULH_VV, vd, vs2, vs1);
    }

    public final void vclmulh(VReg vd, VReg vs2, XReg rs1) {
        emit(Op.VCLMULH_VX, vd, vs2, rs1);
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

    public final void vghsh(VReg hash, VReg subkey, VReg data) {
        emit(Op.VGHSH_VV, hash, subkey, data);
    }

    public final void vgmul(VReg hash, VReg subkey) {
        emit(Op.VGMUL_VV, hash, subkey);
    }
}
