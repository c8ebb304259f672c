package org.riscv.intrinsics.tools.lab.debug;

import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Implicit;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.Reg;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Which register has each of the kernel's names, before each instruction. It goes by the order of
 * the code: a name is its register's from one mention until that is given another name.
 */
final class RegisterNames {
    /** A name is a register's from one instruction up to, and not including, another. */
    record Span(Reg register, int start, int end) {}

    private final SortedMap<String, List<Span>> spans = new TreeMap<>();
    private final Map<String, Span> open = new HashMap<>();

    private RegisterNames() {}

    static SortedMap<String, List<Span>> of(
            Contract contract, List<Insn> code, boolean hasArguments) {
        RegisterNames names = new RegisterNames();
        for (Argument argument : hasArguments ? contract.arguments() : List.<Argument>of()) {
            names.mention(contract.registerOf(argument).as(argument.name()), 0);
        }
        for (int i = 0; i < code.size(); i++) {
            Insn insn = code.get(i);
            List<Operand> operands = insn.operands();
            boolean writesFirst =
                    insn.written() != null
                            || (insn.has(Field.VD) && !Implicit.MEMORY.isWrittenBy(insn));
            for (int at = operands.size() - 1; at >= 0; at--) {
                if (operands.get(at) instanceof Reg register && register.isNamed()) {
                    names.mention(register, at == 0 && writesFirst ? i + 1 : i);
                }
            }
        }
        List.copyOf(names.open.keySet()).forEach(name -> names.close(name, code.size() + 1));
        return names.spans;
    }

    private void mention(Reg register, int index) {
        String name = register.name().replaceAll("\\W", "_");
        Span known = open.get(name);
        if (known != null && isSame(known.register(), register)) {
            return;
        }
        for (Map.Entry<String, Span> other : Map.copyOf(open).entrySet()) {
            if (other.getKey().equals(name) || isSame(other.getValue().register(), register)) {
                close(other.getKey(), index);
            }
        }
        open.put(name, new Span(register, index, index));
    }

    private static boolean isSame(Reg one, Reg other) {
        return one.getClass() == other.getClass() && one.number() == other.number();
    }

    private void close(String name, int end) {
        Span span = Objects.requireNonNull(open.remove(name));
        if (end > span.start()) {
            spans.computeIfAbsent(name, unused -> new ArrayList<>())
                    .add(new Span(span.register(), span.start(), end));
        }
    }
}
