package org.riscv.intrinsics.tools.lab.check;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Format;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.XReg;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;

/**
 * Finds the lengths at which a kernel may change its strategy: the constants that it compares with.
 */
final class Thresholds {
    private static final int LEAST = 64;
    private static final Set<Op> COMPARISONS =
            EnumSet.of(Op.SLT, Op.SLTU, Op.MIN, Op.MINU, Op.SUB, Op.VSETVLI);

    private final Map<Integer, Long> constants = new HashMap<>(Map.of(0, 0L));
    private final SortedSet<Long> compared = new TreeSet<>();

    private Thresholds() {}

    /** Reads the code from top to bottom, with no regard to jumps: a false find only adds cases. */
    static List<Integer> of(Code code, int greatest) {
        Thresholds thresholds = new Thresholds();
        for (Item item : code.items()) {
            if (item instanceof Insn insn) {
                thresholds.read(insn);
            }
        }
        return thresholds.compared.subSet((long) LEAST, greatest + 1L).stream()
                .map(Long::intValue)
                .toList();
    }

    private void read(Insn insn) {
        Op op = insn.op();
        if (op.format() == Format.BRANCH || COMPARISONS.contains(op)) {
            for (Operand operand : insn.operands()) {
                if (operand instanceof XReg register && constants.containsKey(register.number())) {
                    compared.add(constants.get(register.number()));
                }
            }
        } else if (op == Op.SLTI || op == Op.SLTIU) {
            compared.add(immediate(insn));
        } else if (op == Op.ADDI || op == Op.ANDI) {
            compared.add(-immediate(insn));
        }
        XReg written = insn.written();
        if (written != null) {
            Long value = valueOf(insn);
            constants.compute(written.number(), (unused, unusedToo) -> value);
        }
    }

    private @Nullable Long valueOf(Insn insn) {
        if (insn.op() == Op.LUI) {
            return immediate(insn) << 12;
        }
        if (insn.op() != Op.ADDI && insn.op() != Op.ADDIW) {
            return null;
        }
        Long base = constants.get(((XReg) insn.operand(Field.RS1)).number());
        return base == null ? null : base + immediate(insn);
    }

    private static long immediate(Insn insn) {
        return ((Imm) insn.operands().getLast()).value();
    }
}
