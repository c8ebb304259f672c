package org.riscv.intrinsics.schedule;

import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Implicit;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Listing;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Use;
import org.riscv.intrinsics.asm.VType;
import org.riscv.intrinsics.asm.VectorGroup;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.cpu.Core;
import org.riscv.intrinsics.cpu.Dimension;
import org.riscv.intrinsics.cpu.Kind;
import org.riscv.intrinsics.cpu.Rule;

import java.util.Arrays;
import java.util.List;

/**
 * An instruction as the scheduler sees it. Registers are numbered in one series: integer, vector,
 * and then vl with vtype, and the other CSRs.
 */
final class Node {
    static final int VECTORS = 32;
    static final int CONFIGURATION = 64;
    static final int REGISTERS = CONFIGURATION + 2;

    /** Three groups of eight, and some single registers. */
    private static final int MOST_OPERANDS = 32;

    /** What comes before it and belongs to it, and then the instruction itself. */
    final List<Item> items;

    final Rule rule;
    final int[] reads;
    final int[] writes;

    /** How many registers of a group it works on, one after another. */
    final int steps;

    /** For each claim of its rule, the cycles of a step. */
    final int[] cycles;

    /** For each claim, its unit. */
    final int[] units;

    /** Whether each register of its result takes several steps, as in narrowing. */
    final boolean gathers;

    final boolean loads;
    final boolean stores;

    /** Whether it is an access that must come straight after the one that is written before it. */
    boolean follows;

    /** Whether it had better not come straight after an instruction that it can't issue with. */
    boolean keepsDistance;

    /** The register with its address, or -1. */
    final int base;

    /** Its bytes of memory, if it is a plain scalar access; otherwise it has no size. */
    final int offset;

    final int size;

    Node(List<Item> items, VType type, Core core) {
        Insn insn = (Insn) items.getLast();
        this.items = items;
        List<Use> read = insn.reads(type);
        List<Use> written = insn.writes(type);
        if (insn.op() == Op.VSETVL || has(read, Implicit.PC) || has(written, Implicit.PC)) {
            throw refusal(insn);
        }
        reads = registers(read);
        writes = registers(written);
        loads = has(read, Implicit.MEMORY);
        stores = has(written, Implicit.MEMORY);
        base =
                (loads || stores) && insn.has(Field.RS1)
                        ? ((XReg) insn.operand(Field.RS1)).number()
                        : -1;
        boolean isPlain = base >= 0 && insn.operands().get(1) instanceof Imm;
        offset = isPlain ? ((Imm) insn.operands().get(1)).value() : 0;
        size = isPlain ? insn.op().accessBytes() : 0;
        Kind kind = Kind.of(insn, type);
        rule = core.rule(kind);
        int eighths = kind.isVector() ? Kind.eighths(insn, type) : Byte.SIZE;
        steps = Math.ceilDiv(eighths, Byte.SIZE);
        gathers = steps > writes.length;
        cycles = new int[rule.claims().size()];
        units = new int[cycles.length];
        for (int i = 0; i < cycles.length; i++) {
            units[i] = rule.claims().get(i).unit();
            int elements = kind.goesByElements() ? core.get(Dimension.VLEN) / type.sew().bits() : 1;
            cycles[i] = (int) Math.ceil(rule.claims().get(i).at(eighths) * elements / steps);
        }
    }

    /** The implicit operands follow the integer registers. */
    private static boolean has(List<Use> uses, Implicit operand) {
        for (int i = uses.size() - 1; i >= 0 && !(uses.get(i) instanceof Use.Scalar); i--) {
            if (uses.get(i) instanceof Implicit implicit && implicit == operand) {
                return true;
            }
        }
        return false;
    }

    static AssemblyException refusal(Item item) {
        return new AssemblyException(
                "scheduled code must be a straight line of plain instructions, unlike "
                        + Listing.line(item).strip());
    }

    static int[] registers(List<Use> uses) {
        int[] numbers = new int[MOST_OPERANDS];
        int count = 0;
        for (int i = 0; i < uses.size(); i++) {
            Use use = uses.get(i);
            if (use instanceof Use.Scalar scalar) {
                numbers[count++] = scalar.register().number();
            } else if (use instanceof VectorGroup group) {
                for (int number = group.first(); number < group.end(); number++) {
                    numbers[count++] = VECTORS + number;
                }
            } else if (use instanceof Implicit implicit && implicit.compareTo(Implicit.CSR) <= 0) {
                numbers[count++] = CONFIGURATION + (implicit == Implicit.CSR ? 1 : 0);
            }
        }
        return Arrays.copyOf(numbers, count);
    }
}
