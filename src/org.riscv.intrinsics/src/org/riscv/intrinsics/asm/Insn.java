package org.riscv.intrinsics.asm;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.VectorGroup.Span;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** One instruction, whose operands fit its fields. */
public record Insn(Op op, List<Operand> operands, boolean masked, @Nullable Origin origin)
        implements Item {
    public static final int BYTES = 4;
    private static final int UNMASKED = 1 << 25;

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
                    "%s takes %s operands, not %s", op.mnemonic(), fields.size(), operands.size());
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

    /**
     * All that its results depend on, when {@code type} is in force. That includes a destination
     * with undisturbed elements, but not one with agnostic elements, on which no code may rely.
     */
    public List<Use> reads(VType type) {
        List<Use> uses = uses(type, false);
        if (op.roles.isVector() && has(Field.VD) && op.roles.writes(Field.VD)) {
            VectorGroup destination = VectorGroup.of(this, Field.VD, type);
            Span span = destination.span();
            // A mask's tail is agnostic under any policy, and whole registers have none.
            if (!type.tailAgnostic() && span != Span.MASK && span != Span.WHOLE) {
                uses.add(destination.withTail());
            } else if (op.roles.has(Roles.Trait.UPDATES)
                    || (masked && !type.maskAgnostic() && !destination.isScalar())) {
                uses.add(destination);
            }
        }
        if (op.roles.isVector() && usesV0()) {
            uses.addFirst(VectorGroup.of(this, Field.VM, type));
        }
        return uses;
    }

    /** All that it may change, when {@code type} is in force. */
    public List<Use> writes(VType type) {
        return uses(type, true);
    }

    private List<Use> uses(VType type, boolean written) {
        List<Use> uses = new ArrayList<>();
        List<Field> fields = op.format().fields();
        for (int i = 0; i < operands.size(); i++) {
            Field field = fields.get(i);
            if (op.roles.writes(field) != written) {
                continue;
            }
            if (operands.get(i) instanceof VReg) {
                uses.add(VectorGroup.of(this, field, type));
            } else if (operands.get(i) instanceof XReg register && register.number() != 0) {
                uses.add(new Use.Scalar(field, register));
            }
        }
        if (op.roles != Roles.SCALAR) {
            uses.addAll(Implicit.of(this, written));
        }
        return uses;
    }

    /** The integer register among its {@link #writes}, if any, which needs no vtype. */
    public @Nullable XReg written() {
        boolean hasRd = !operands.isEmpty() && op.format().fields().getFirst() == Field.RD;
        return hasRd && operands.getFirst() instanceof XReg rd && rd.number() != 0 ? rd : null;
    }

    /** Whether v0 is an operand: a mask, a carry or a selector. */
    boolean usesV0() {
        return masked || op.format().syntax.endsWith("v0");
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
        String syntax = op.format().syntax;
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
