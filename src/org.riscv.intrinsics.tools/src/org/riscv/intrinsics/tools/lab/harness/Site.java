package org.riscv.intrinsics.tools.lab.harness;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;

import java.util.EnumSet;
import java.util.Set;

/**
 * An instruction whose operands a traced routine notes, and what kind they are.
 *
 * @param width the bytes of an element; for an indexed access, those of an index
 * @param fields the elements in a segment, or the registers of a whole-register access
 * @param offset what a scalar access adds to its base
 */
record Site(int index, Insn insn, Kind kind, boolean stores, int width, int fields, int offset) {
    enum Kind {
        SCALAR,
        UNIT_STRIDE,
        WHOLE_REGISTERS,
        MASK,
        STRIDED,
        INDEXED,
        VSET
    }

    private static final int LOAD = 0x03;
    private static final int STORE = 0x23;
    private static final int ATOMIC = 0x2f;
    private static final int VECTOR_LOAD = 0x07;
    private static final int VECTOR_STORE = 0x27;
    private static final Set<Op> VSETS = EnumSet.of(Op.VSETVLI, Op.VSETIVLI, Op.VSETVL);

    static @Nullable Site of(int index, Insn insn) {
        int bits = insn.op().bits();
        int width = 1 << (bits >> 12 & 3);
        int opcode = bits & 0x7f;
        return switch (opcode) {
            case LOAD, STORE ->
                    new Site(
                            index,
                            insn,
                            Kind.SCALAR,
                            opcode == STORE,
                            width,
                            1,
                            ((Imm) insn.operands().get(1)).value());
            case ATOMIC -> new Site(index, insn, Kind.SCALAR, true, width, 1, 0);
            case VECTOR_LOAD, VECTOR_STORE ->
                    new Site(
                            index,
                            insn,
                            addressing(bits),
                            opcode == VECTOR_STORE,
                            width,
                            (bits >>> 29) + 1,
                            0);
            default ->
                    VSETS.contains(insn.op())
                            ? new Site(index, insn, Kind.VSET, false, 0, 0, 0)
                            : null;
        };
    }

    /** From the fields that the vector specification calls mop and lumop. */
    private static Kind addressing(int bits) {
        return switch (bits >> 26 & 3) {
            case 0 ->
                    switch (bits >> 20 & 31) {
                        case 0b01000 -> Kind.WHOLE_REGISTERS;
                        case 0b01011 -> Kind.MASK;
                        default -> Kind.UNIT_STRIDE;
                    };
            case 2 -> Kind.STRIDED;
            default -> Kind.INDEXED;
        };
    }
}
