package org.riscv.intrinsics.asm;

import org.jspecify.annotations.Nullable;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * One instruction, whose operands fit its fields.
 *
 * @param origin the line of Java that emitted it, if the assembler keeps origins
 */
public record Insn(
        Op op, List<Operand> operands, boolean masked, @Nullable StackTraceElement origin)
        implements Item {
    public static final int BYTES = 4;
    private static final int UNMASKED = 1 << 25;
    private static final int OPCODE = 0x7f;
    private static final int VECTOR_STORE = 0x27;

    public Insn {
        operands = List.copyOf(operands);
        encode(op, operands, masked);
    }

    public static Insn of(Op op, Operand... operands) {
        return new Insn(op, List.of(operands), false, null);
    }

    /** The instruction word, with distance 0 in place of a label. */
    public int encode() {
        return encode(op, operands, masked);
    }

    private static int encode(Op op, List<Operand> operands, boolean masked) {
        List<Field> fields = op.format().fields();
        if (operands.size() != fields.size()) {
            throw new AssemblyException(
                    op.mnemonic()
                            + " takes "
                            + fields.size()
                            + " operands, not "
                            + operands.size());
        }
        if (masked && !op.format().isMaskable()) {
            throw new AssemblyException(op.mnemonic() + " can't be masked");
        }
        int word = masked ? op.bits() & ~UNMASKED : op.bits();
        for (int i = 0; i < fields.size(); i++) {
            word |= fields.get(i).encode(op, operands.get(i));
        }
        return word;
    }

    public boolean has(Field field) {
        return op.format().fields().contains(field);
    }

    public Operand operand(Field field) {
        return operands.get(op.format().fields().indexOf(field));
    }

    /** The label that it branches or jumps to, if any. */
    public @Nullable Label target() {
        return !operands.isEmpty() && operands.getLast() instanceof Label label ? label : null;
    }

    /** The integer register that it writes, if any. */
    public @Nullable XReg written() {
        return !operands.isEmpty() && op.format().fields().getFirst() == Field.RD
                ? (XReg) operands.getFirst()
                : null;
    }

    /** Whether its field {@code VD} is data to be stored, not a destination. */
    public boolean isVectorStore() {
        return (op.bits() & OPCODE) == VECTOR_STORE;
    }

    /** The same instruction with its last operand, a target, replaced. */
    public Insn withTarget(Operand target) {
        List<Operand> replaced = new ArrayList<>(operands);
        replaced.set(replaced.size() - 1, target);
        return new Insn(op, replaced, masked, origin);
    }

    /** The instruction in assembly language, each operand written by {@code spelling}. */
    public String text(Function<Operand, String> spelling) {
        StringBuilder text = new StringBuilder(op.mnemonic()).append(operands.isEmpty() ? "" : " ");
        String syntax = op.format().syntax();
        int next = 0;
        for (int i = 0; i < syntax.length(); i++) {
            switch (syntax.charAt(i)) {
                case '_' -> {
                    Operand operand = operands.get(next++);
                    text.append(
                            op == Op.FENCE ? accessSet((Imm) operand) : spelling.apply(operand));
                }
                case '?' -> text.append(masked ? ", v0.t" : "");
                default -> text.append(syntax.charAt(i));
            }
        }
        return text.toString();
    }

    private static String accessSet(Imm set) {
        StringBuilder letters = new StringBuilder();
        for (int i = 0; i < 4; i++) {
            if ((set.value() & (8 >> i)) != 0) {
                letters.append("iorw".charAt(i));
            }
        }
        return letters.toString();
    }

    /** The instruction as GNU as and llvm-mc read it. */
    @Override
    public String toString() {
        return text(Object::toString);
    }
}
