package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Sew;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.VectorGroup;
import org.riscv.intrinsics.asm.XReg;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.Set;

/**
 * Which registers hold secrets. A vector operand is the bytes that an instruction uses under the vl
 * in force, and it is secret if any of them is.
 */
final class SecretRegisters {
    private static final int ROUND_KEY_BYTES = 16;
    private static final Set<Op> WHOLE_REGISTERS =
            EnumSet.of(
                    Op.VL1RE8_V,
                    Op.VL2RE8_V,
                    Op.VL4RE8_V,
                    Op.VL8RE8_V,
                    Op.VS1R_V,
                    Op.VS2R_V,
                    Op.VS4R_V,
                    Op.VS8R_V,
                    Op.VMV1R_V,
                    Op.VMV2R_V,
                    Op.VMV4R_V,
                    Op.VMV8R_V);
    private static final Set<Op> READING_PAST_VL =
            EnumSet.of(
                    Op.VSLIDEDOWN_VX,
                    Op.VSLIDEDOWN_VI,
                    Op.VRGATHER_VV,
                    Op.VRGATHER_VX,
                    Op.VRGATHER_VI,
                    Op.VRGATHEREI16_VV);

    private final int vlenb;
    private final BitSet integers = new BitSet();
    private final SecretBytes vectors = new SecretBytes();
    private VType type = VType.of(Sew.E8, Lmul.M1);
    private int vl;

    SecretRegisters(int vlenb) {
        this.vlenb = vlenb;
    }

    void configure(int length, int vtype) {
        vl = length;
        for (Sew sew : Sew.values()) {
            for (Lmul lmul : Lmul.values()) {
                if (new VType(sew, lmul, false, false).encoding() == (vtype & 0x3f)) {
                    type = VType.of(sew, lmul);
                }
            }
        }
    }

    boolean isMaskSecret() {
        return vectors.any(0, maskBytes());
    }

    /** Whether the operand in this field is a register with a secret. */
    boolean isSecret(Insn insn, Field field) {
        if (insn.operand(field) instanceof XReg register) {
            return integers.get(register.number());
        }
        boolean secret = false;
        if (insn.operand(field) instanceof VReg) {
            VectorGroup group = VectorGroup.of(insn, field, type);
            for (int i = 0; i < group.fields(); i++) {
                secret |= vectors.any(start(group, i), bytes(insn.op(), field, group));
            }
        }
        return secret;
    }

    void set(XReg register, boolean secret) {
        integers.set(register.number(), secret && register.number() != 0);
    }

    /** Marks what an instruction writes of its vector destination. */
    void setDestination(Insn insn, boolean secret) {
        VectorGroup group = VectorGroup.of(insn, Field.VD, type);
        for (int i = 0; i < group.fields(); i++) {
            vectors.set(start(group, i), bytes(insn.op(), Field.VD, group), secret);
        }
    }

    private long start(VectorGroup group, int segmentField) {
        return (long) (group.first() + segmentField * group.registersPerField()) * vlenb;
    }

    private int bytes(Op op, Field field, VectorGroup group) {
        if (WHOLE_REGISTERS.contains(op) || (field == Field.VS2 && READING_PAST_VL.contains(op))) {
            return group.eighths() * vlenb / 8;
        }
        if (group.elementBits() > 1) {
            return vl * group.elementBits() / Byte.SIZE;
        }
        if (op.extension() == Extension.ZVKNED) {
            return ROUND_KEY_BYTES;
        }
        if (op == Op.VMV_X_S || op == Op.VMV_S_X || op.name().startsWith("VRED")) {
            return type.sew().bits() / Byte.SIZE;
        }
        return op.name().startsWith("VWRED") ? 2 * type.sew().bits() / Byte.SIZE : maskBytes();
    }

    private int maskBytes() {
        return Math.ceilDiv(vl, Byte.SIZE);
    }
}
