package org.riscv.intrinsics.tools.export.fold;

import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;

import java.util.Map;
import java.util.stream.Stream;

/**
 * An operand: {@code base + offset + step * i} in turn i of a loop. For registers that is an index.
 *
 * @param base a {@link Variable}, a {@link Parameter}, a {@link Choice}, {@link Unused}, {@link
 *     #ZERO}, a label, a table, or a register that has no name
 * @param isArray whether it stands for the registers from that index on
 */
public record Term(Object base, int offset, int step, boolean isArray) {
    /** The base of a plain number. */
    public static final Object ZERO = 0;

    /** What a parameter may stand for. */
    public enum Kind {
        NUMBER("int", "imm", "0"),
        REGISTER("Register", "reg", "noreg"),
        VECTOR_REGISTER("VectorRegister", "reg", "vnoreg"),
        LMUL("Assembler::LMUL", "lmul", "Assembler::m1"),
        TABLE("Table", "table", "Table()"),
        LABEL("Label", "label", "no_label");

        /** In C++. */
        public final String type;

        /** For a parameter, if what is passed has no name. */
        final String usualName;

        /** What is passed for nothing. */
        public final String nothing;

        Kind(String type, String usualName, String nothing) {
            this.type = type;
            this.usualName = usualName;
            this.nothing = nothing;
        }
    }

    private static final Map<Class<?>, Kind> KINDS =
            Map.of(
                    Integer.class,
                    Kind.NUMBER,
                    ScratchAreas.Area.class,
                    Kind.NUMBER,
                    XReg.class,
                    Kind.REGISTER,
                    VReg.class,
                    Kind.VECTOR_REGISTER,
                    Lmul.class,
                    Kind.LMUL,
                    Table.class,
                    Kind.TABLE);

    /** What is passed where a helper's lines do not use it. */
    public record Unused(Kind kind) {}

    /** A conditional expression that picks among some terms. */
    public record Choice(Kind kind, boolean isArray, Line expression) {}

    /** A member of the generator, which holds the registers of one name. */
    public record Variable(Kind kind, String name) {}

    /** One of a helper's. The number tells it from the others of that helper. */
    public record Parameter(Kind kind, String name, boolean isArray, int number) {}

    public static Term of(Object operand) {
        return operand instanceof Integer number
                ? new Term(ZERO, number, 0, false)
                : new Term(operand, 0, 0, false);
    }

    public Kind kind() {
        return switch (base) {
            case Variable variable -> variable.kind();
            case Choice choice -> choice.kind();
            case Unused nothing -> nothing.kind();
            case Parameter parameter -> parameter.kind();
            default -> KINDS.getOrDefault(base.getClass(), Kind.LABEL);
        };
    }

    /** Its base, or those of the terms that it picks among. */
    public Stream<Object> bases() {
        return base instanceof Choice choice
                ? choice.expression().terms().stream().flatMap(Term::bases)
                : Stream.of(base);
    }

    /** Whether it may mean something else after a setting. */
    boolean varies() {
        return bases().anyMatch(Variable.class::isInstance);
    }

    boolean isUnused() {
        return base instanceof Unused;
    }

    /** Whether one operand can be both. */
    boolean agreesWith(Term other) {
        return isUnused() || other.isUnused() || equals(other);
    }

    /** The same term, counted from elsewhere. */
    Term from(Object otherBase, int otherOffset) {
        return new Term(otherBase, otherOffset, step, isArray);
    }
}
