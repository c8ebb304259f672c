package org.riscv.intrinsics.asm;

import java.util.List;

/**
 * The V specification's rules on register groups. A CPU raises SIGILL for code that breaks them.
 */
final class VectorRules {
    private static final int MAX_ELEMENT_BITS = 64;

    private VectorRules() {}

    static void check(Insn insn, VType type) {
        Shape shape = insn.op().shape();
        if (shape == null) {
            return;
        }
        checkElementWidth(insn, type);
        List<Field> fields = insn.op().format().fields();
        VectorGroup destination = null;
        for (Field field : fields) {
            if (field.type() != VReg.class) {
                continue;
            }
            VectorGroup group = VectorGroup.of(insn, field, type);
            checkGroup(insn, type, group, shape.of(field));
            if (field == Field.VD) {
                destination = insn.isVectorStore() ? null : group;
            } else if (destination != null && !mayShare(shape, destination, group)) {
                throw refusal(insn, type, "the destination overlaps v" + group.first());
            }
        }
        boolean usesMask = insn.masked() || insn.op().format().readsV0();
        if (usesMask
                && destination != null
                && destination.first() == 0
                && (destination.elementBits() > 1 || shape.apart())) {
            throw refusal(insn, type, "the destination overlaps the mask");
        }
    }

    private static void checkElementWidth(Insn insn, VType type) {
        Extension extension = insn.op().extension();
        boolean groupsOfWords = extension == Extension.ZVKNED || extension == Extension.ZVKG;
        if ((groupsOfWords && type.sew() != Sew.E32)
                || (extension == Extension.ZVBC && type.sew() != Sew.E64)) {
            throw refusal(insn, type, "it needs " + (groupsOfWords ? Sew.E32 : Sew.E64));
        }
    }

    private static void checkGroup(Insn insn, VType type, VectorGroup group, Shape.Width width) {
        if (width != Shape.Width.SINGLE
                && (group.elementBits() < Byte.SIZE || group.elementBits() > MAX_ELEMENT_BITS)) {
            throw refusal(insn, type, "there are no elements of " + group.elementBits() + " bits");
        }
        if (group.eighths() < 1 || group.end() - group.first() > 8 || group.end() > 32) {
            throw refusal(
                    insn,
                    type,
                    "the group at v"
                            + group.first()
                            + " must have from 1/8 to 8 registers, and end by v31");
        }
        if (group.first() % group.registersPerField() != 0) {
            throw refusal(
                    insn,
                    type,
                    "a group of "
                            + group.registersPerField()
                            + " registers can't start at v"
                            + group.first());
        }
    }

    private static boolean mayShare(Shape shape, VectorGroup destination, VectorGroup source) {
        if (!destination.overlaps(source) || shape == Shape.REDUCE) {
            return true;
        }
        if (shape.apart()) {
            return false;
        }
        if (destination.elementBits() <= source.elementBits()) {
            return destination.first() == source.first();
        }
        return source.eighths() >= 8 && source.end() == destination.end();
    }

    private static AssemblyException refusal(Insn insn, VType type, String why) {
        return new AssemblyException(insn + " at " + type.sew() + ", " + type.lmul() + ": " + why);
    }
}
