package org.riscv.intrinsics.tools.model.core;

import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.XReg;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds a word's row in the assembler's table, which knows what it reads and writes. */
final class Rows {
    private static final int UNMASKED = 1 << 25;
    private static final Set<Field> SCALARS = Set.of(Field.RD, Field.RS1, Field.RS2);
    private static final Set<Field> VECTORS = Set.of(Field.VD, Field.VS1, Field.VS2);

    private Rows() {}

    /** The instruction, with its registers and with any immediates. */
    static Optional<Insn> decode(int word) {
        for (Op op : Op.values()) {
            if ((word & 0x7f) == (op.bits() & 0x7f) && ((word ^ op.bits()) & ~free(op)) == 0) {
                List<Operand> operands =
                        op.format().fields().stream().map(field -> operand(field, word)).toList();
                boolean masked = op.format().isMaskable() && (word & UNMASKED) == 0;
                return Optional.of(new Insn(op, operands, masked, null));
            }
        }
        return Optional.empty();
    }

    private static int free(Op op) {
        int free = op.format().isMaskable() ? UNMASKED : 0;
        for (Field field : op.format().fields()) {
            free |= field.mask();
        }
        return free;
    }

    private static Operand operand(Field field, int word) {
        int value = (word & field.mask()) >>> Integer.numberOfTrailingZeros(field.mask());
        if (SCALARS.contains(field)) {
            return XReg.of(value);
        }
        if (VECTORS.contains(field)) {
            return VReg.of(value);
        }
        return field == Field.VTYPE ? VType.ofSizes(value) : new Imm(field.max());
    }
}
