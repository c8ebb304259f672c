package org.riscv.intrinsics.asm;

import java.util.Locale;

/** A field of an instruction word: what it holds, its range, and where its bits go. */
public enum Field {
    RD(XReg.class, 7, 0, 31),
    RS1(XReg.class, 15, 0, 31),
    RS2(XReg.class, 20, 0, 31),
    VD(VReg.class, 7, 0, 31),
    VS1(VReg.class, 15, 0, 31),
    VS2(VReg.class, 20, 0, 31),
    /** The bit that makes v0 an operand, as a mask or a carry. No format lists it. */
    VM(VReg.class, 25, 0, 0),
    VTYPE(VType.class, 20, 0, 255),
    IMM12(Imm.class, 20, -2048, 2047),
    STORE_OFFSET(Imm.class, 0, -2048, 2047),
    SHIFT6(Imm.class, 20, 0, 63),
    SHIFT5(Imm.class, 20, 0, 31),
    UPPER20(Imm.class, 12, 0, 0xfffff),
    CSR(Imm.class, 20, 0, 4095),
    PREDECESSORS(Imm.class, 24, 1, 15),
    SUCCESSORS(Imm.class, 20, 1, 15),
    SIMM5(Imm.class, 15, -16, 15),
    UIMM5(Imm.class, 15, 0, 31),
    UIMM6(Imm.class, 0, 0, 63),
    BRANCH_OFFSET(Imm.class, 0, -4096, 4094),
    JUMP_OFFSET(Imm.class, 0, -(1 << 20), (1 << 20) - 2);

    final Class<? extends Operand> type;
    final int min;
    private final int max;
    private final int position;

    Field(Class<? extends Operand> type, int position, int min, int max) {
        this.type = type;
        this.position = position;
        this.min = min;
        this.max = max;
    }

    public int max() {
        return max;
    }

    /** The bits of a word that it takes. */
    public int mask() {
        return place(-1);
    }

    /** Whether it is a distance in code, which a {@link Label} may stand for. */
    public boolean isTarget() {
        return this == BRANCH_OFFSET || this == JUMP_OFFSET;
    }

    public boolean fits(int value) {
        return value >= min && value <= max && (!isTarget() || value % 2 == 0);
    }

    /** The operand's bits in their place. A label counts as distance 0 until it is linked. */
    int encode(Op op, Operand operand) {
        if (isTarget() && operand instanceof Label) {
            return 0;
        }
        if (!type.isInstance(operand)) {
            throw refusal(op, "a " + type.getSimpleName(), operand);
        }
        int value = valueOf(operand);
        if (!fits(value)) {
            String range = "from " + min + " to " + max;
            throw refusal(op, isTarget() ? "even and " + range : range, operand);
        }
        return place(value);
    }

    private static int valueOf(Operand operand) {
        if (operand instanceof Reg register) {
            return register.number();
        }
        return operand instanceof VType vtype ? vtype.encoding() : ((Imm) operand).value();
    }

    private int place(int value) {
        return switch (this) {
            case STORE_OFFSET -> slice(value, 11, 5) << 25 | slice(value, 4, 0) << 7;
            case UIMM6 -> slice(value, 5, 5) << 26 | slice(value, 4, 0) << 15;
            case BRANCH_OFFSET ->
                    slice(value, 12, 12) << 31
                            | slice(value, 10, 5) << 25
                            | slice(value, 4, 1) << 8
                            | slice(value, 11, 11) << 7;
            case JUMP_OFFSET ->
                    slice(value, 20, 20) << 31
                            | slice(value, 10, 1) << 21
                            | slice(value, 11, 11) << 20
                            | slice(value, 19, 12) << 12;
            default -> (value & (max - Math.min(min, 0))) << position;
        };
    }

    private static int slice(int value, int high, int low) {
        return (value >> low) & ((1 << (high - low + 1)) - 1);
    }

    private AssemblyException refusal(Op op, String wanted, Operand operand) {
        String field = name().toLowerCase(Locale.ROOT);
        return new AssemblyException(
                "%s: %s must be %s, not %s", op.mnemonic(), field, wanted, operand);
    }
}
