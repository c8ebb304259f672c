package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import org.riscv.intrinsics.asm.Reg;
import org.riscv.intrinsics.asm.VReg;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Turns statements that repeat in a row, on other registers and offsets, into C++ loops. */
final class Loops {
    private static final int LONGEST_BODY = 48;
    private static final int MOST_ARRAYS = 6;

    /** The lines that a loop takes besides its body and its arrays. */
    private static final int FRAME = 2;

    private Loops() {}

    /** An operand that is another register in each turn. */
    record Choices(List<Object> registers) {
        String text(CppScope scope) {
            registers.forEach(scope::name);
            return array(scope) + "[i]";
        }

        private String array(CppScope scope) {
            Reg first = (Reg) registerOf(registers.getFirst());
            return scope.variable(
                    this, (first.isNamed() ? first.name().replaceAll("_?\\d+$", "") : "reg") + "s");
        }

        String declaration(CppScope scope) {
            String type =
                    registerOf(registers.getFirst()) instanceof VReg
                            ? "VectorRegister"
                            : "Register";
            return registers.stream()
                    .map(scope::name)
                    .collect(joining(", ", "const " + type + " " + array(scope) + "[] = {", "};"));
        }
    }

    /** An operand that grows by a step in each turn. */
    record Progression(int first, int step) {
        @Override
        public String toString() {
            String term = Math.abs(step) == 1 ? "i" : Math.abs(step) + " * i";
            return first == 0 && step > 0 ? term : first + (step > 0 ? " + " : " - ") + term;
        }
    }

    private record Loop(List<Statement> body, int turns, int saving) {}

    static List<Statement> roll(List<Statement> flat) {
        List<Statement> rolled = new ArrayList<>();
        Set<Choices> declared = new HashSet<>();
        for (int at = 0; at < flat.size(); ) {
            Loop best = new Loop(List.of(), 0, 0);
            for (int length = 1; length <= LONGEST_BODY; length++) {
                Loop loop = loopAt(flat, at, length, declared);
                best = loop.saving > best.saving ? loop : best;
            }
            if (best.saving == 0) {
                rolled.add(flat.get(at++));
                continue;
            }
            rolled.add(
                    Statement.of("for (int i = 0; i < " + Statement.SLOT + "; i++) {", best.turns));
            best.body.forEach(
                    one -> rolled.add(new Statement("  " + one.form(), one.operands(), "")));
            rolled.add(Statement.of("}"));
            declared.addAll(arraysOf(best.body));
            at += best.turns * best.body.size();
        }
        return rolled;
    }

    private static Loop loopAt(List<Statement> flat, int at, int length, Set<Choices> declared) {
        int turns = 1;
        while (at + (turns + 1) * length <= flat.size() && goesOn(flat, at, length, turns)) {
            turns++;
        }
        List<Statement> body = new ArrayList<>();
        for (int i = 0; turns > 1 && i < length; i++) {
            List<Object> operands = new ArrayList<>();
            for (int slot = 0; slot < flat.get(at + i).operands().size(); slot++) {
                List<Object> values = new ArrayList<>();
                for (int turn = 0; turn < turns; turn++) {
                    values.add(flat.get(at + i + turn * length).operands().get(slot));
                }
                operands.add(general(values));
            }
            body.add(flat.get(at + i).with(operands));
        }
        Set<Choices> arrays = arraysOf(body);
        boolean isClear = arrays.size() <= MOST_ARRAYS;
        arrays.removeAll(declared);
        return new Loop(body, turns, isClear ? (turns - 1) * length - FRAME - arrays.size() : 0);
    }

    /** Whether one more turn follows. */
    private static boolean goesOn(List<Statement> flat, int at, int length, int turn) {
        for (int i = at; i < at + length; i++) {
            Statement first = flat.get(i);
            Statement next = flat.get(i + turn * length);
            if (!first.form().equals(next.form()) || !first.isMovable()) {
                return false;
            }
            for (int slot = 0; slot < first.operands().size(); slot++) {
                if (!follows(
                        first.operands().get(slot),
                        flat.get(i + length).operands().get(slot),
                        next.operands().get(slot),
                        turn)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether an operand of some turn can follow those of the first two. */
    private static boolean follows(Object first, Object second, Object value, int turn) {
        if (first instanceof Integer start && second instanceof Integer next) {
            return value.equals(start + turn * (next - start));
        }
        return registerOf(first) instanceof Reg register
                ? register.getClass().isInstance(registerOf(value))
                : first.equals(value);
    }

    /** For a helper's parameter, an example of it. */
    private static Object registerOf(Object operand) {
        return operand instanceof Helpers.Parameter parameter ? parameter.example : operand;
    }

    private static Object general(List<Object> values) {
        if (values.stream().distinct().count() == 1) {
            return values.getFirst();
        }
        return values.getFirst() instanceof Integer first
                ? new Progression(first, (int) values.get(1) - first)
                : new Choices(values);
    }

    private static Set<Choices> arraysOf(List<Statement> body) {
        return body.stream()
                .flatMap(one -> one.operands().stream())
                .filter(Choices.class::isInstance)
                .map(Choices.class::cast)
                .collect(toCollection(HashSet::new));
    }
}
