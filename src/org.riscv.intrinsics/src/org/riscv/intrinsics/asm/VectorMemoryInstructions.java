package org.riscv.intrinsics.asm;

/** The part of {@link VectorInstructions} that configures, loads and stores. */
public abstract class VectorMemoryInstructions extends PseudoInstructions {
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

    public final void vle16(VReg data, XReg base) {
        emit(Op.VLE16_V, data, base);
    }

    public final void vle32(VReg data, XReg base) {
        emit(Op.VLE32_V, data, base);
    }

    public final void vle64(VReg data, XReg base) {
        emit(Op.VLE64_V, data, base);
    }

    public final void vlse(Sew width, VReg data, XReg base, XReg stride) {
        emit(Op.VLSE8_V.sized(width), data, base, stride);
    }

    public final void vluxei(Sew offsetWidth, VReg data, XReg base, VReg offsets) {
        emit(Op.VLUXEI8_V.sized(offsetWidth), data, base, offsets);
    }

    public final void vloxei(Sew offsetWidth, VReg data, XReg base, VReg offsets) {
        emit(Op.VLOXEI8_V.sized(offsetWidth), data, base, offsets);
    }

    public final void vlm(VReg mask, XReg base) {
        emit(Op.VLM_V, mask, base);
    }

    /** Loads the whole registers of a group, as bytes, whatever the vector type is. */
    public final void vlr(Lmul group, VReg data, XReg base) {
        emit(Op.VL1RE8_V.sized(group.registers(), 1, 8), data, base);
    }

    public final void vl1r(VReg data, XReg base) {
        emit(Op.VL1RE8_V, data, base);
    }

    public final void vl2r(VReg data, XReg base) {
        emit(Op.VL2RE8_V, data, base);
    }

    public final void vl8r(VReg data, XReg base) {
        emit(Op.VL8RE8_V, data, base);
    }

    /** Loads records of 2, 4 or 8 fields, a register group to each field. */
    public final void vlseg(int fields, Sew width, VReg first, XReg base) {
        emit(Op.VLSEG2E8_V.sized(fields, width), first, base);
    }

    public final void vlseg3e8(VReg first, XReg base) {
        emit(Op.VLSEG3E8_V, first, base);
    }

    public final void vlsseg(int fields, Sew width, VReg first, XReg base, XReg stride) {
        emit(Op.VLSSEG2E8_V.sized(fields, width), first, base, stride);
    }

    public final void vse8(VReg data, XReg base) {
        emit(Op.VSE8_V, data, base);
    }

    public final void vse16(VReg data, XReg base) {
        emit(Op.VSE16_V, data, base);
    }

    public final void vse32(VReg data, XReg base) {
        emit(Op.VSE32_V, data, base);
    }

    public final void vse64(VReg data, XReg base) {
        emit(Op.VSE64_V, data, base);
    }

    public final void vsse(Sew width, VReg data, XReg base, XReg stride) {
        emit(Op.VSSE8_V.sized(width), data, base, stride);
    }

    public final void vsuxei(Sew offsetWidth, VReg data, XReg base, VReg offsets) {
        emit(Op.VSUXEI8_V.sized(offsetWidth), data, base, offsets);
    }

    public final void vsoxei(Sew offsetWidth, VReg data, XReg base, VReg offsets) {
        emit(Op.VSOXEI8_V.sized(offsetWidth), data, base, offsets);
    }

    public final void vsm(VReg mask, XReg base) {
        emit(Op.VSM_V, mask, base);
    }

    /** Stores the whole registers of a group, as bytes, whatever the vector type is. */
    public final void vsr(Lmul group, VReg data, XReg base) {
        emit(Op.VS1R_V.sized(group.registers(), 1, 8), data, base);
    }

    public final void vs1r(VReg data, XReg base) {
        emit(Op.VS1R_V, data, base);
    }

    public final void vs8r(VReg data, XReg base) {
        emit(Op.VS8R_V, data, base);
    }

    /** Stores records of 2, 4 or 8 fields, a register group to each field. */
    public final void vsseg(int fields, Sew width, VReg first, XReg base) {
        emit(Op.VSSEG2E8_V.sized(fields, width), first, base);
    }

    public final void vsseg3e8(VReg first, XReg base) {
        emit(Op.VSSEG3E8_V, first, base);
    }

    public final void vssseg(int fields, Sew width, VReg first, XReg base, XReg stride) {
        emit(Op.VSSSEG2E8_V.sized(fields, width), first, base, stride);
    }
}
