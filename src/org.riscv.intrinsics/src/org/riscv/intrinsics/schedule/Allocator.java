package org.riscv.intrinsics.schedule;

import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.Reg;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/**
 * Gives each virtual register a real one, from its first mention to its last. It takes the one that
 * has been idle for longest, which leaves the scheduler the most room to overlap them.
 */
final class Allocator {
    private final IdentityHashMap<Reg, Integer> lastMention = new IdentityHashMap<>();
    private final IdentityHashMap<Reg, Reg> assigned = new IdentityHashMap<>();
    private final List<Reg> idle;

    private Allocator(List<Reg> spare) {
        idle = new ArrayList<>(spare);
    }

    static List<Item> assign(List<Item> items, Set<Reg> virtual, List<Reg> spare) {
        Allocator allocator = new Allocator(spare);
        for (int i = 0; i < items.size(); i++) {
            if (items.get(i) instanceof Insn insn) {
                for (Operand operand : insn.operands()) {
                    if (operand instanceof Reg register && virtual.contains(register)) {
                        allocator.lastMention.put(register, i);
                    }
                }
            }
        }
        List<Item> real = new ArrayList<>();
        for (Item item : items) {
            real.add(item instanceof Insn insn ? allocator.assign(insn, real.size()) : item);
        }
        return real;
    }

    private Insn assign(Insn insn, int index) {
        List<Operand> operands = new ArrayList<>();
        for (Operand operand : insn.operands()) {
            operands.add(
                    operand instanceof Reg register && lastMention.containsKey(register)
                            ? real(register)
                            : operand);
        }
        for (Operand operand : insn.operands()) {
            if (operand instanceof Reg register
                    && lastMention.getOrDefault(register, -1) == index) {
                lastMention.remove(register);
                idle.addLast(assigned.remove(register));
            }
        }
        return new Insn(insn.op(), operands, insn.masked(), insn.origin());
    }

    private Reg real(Reg virtual) {
        Reg real = assigned.get(virtual);
        for (Iterator<Reg> all = idle.iterator(); real == null && all.hasNext(); ) {
            Reg candidate = all.next();
            if (candidate instanceof XReg == virtual instanceof XReg) {
                all.remove();
                String name = virtual.name();
                int number = candidate.number();
                real = virtual instanceof XReg ? new XReg(number, name) : new VReg(number, name);
                assigned.put(virtual, real);
            }
        }
        if (real == null) {
            throw new AssemblyException("no register is free for " + virtual.name());
        }
        return real;
    }
}
