package org.riscv.intrinsics.asm;

/**
 * The V specification's rules on register groups. A CPU raises SIGILL for code that breaks them.
 */
final class VectorRules {
    private VectorRules() {}

    static void check(Insn insn, VType type) {
        Roles roles = insn.op().roles;
        checkElementWidth(insn, type);
        boolean apart = roles.has(Roles.Trait.APART);
        VectorGroup destination = null;
        for (Field field : insn.op().format().fields()) {
            if (field.type != VReg.class) {
                continue;
            }
            VectorGroup group = VectorGroup.of(insn, field, type);
            checkGroup(insn, type, group);
            if (roles.writes(field)) {
                destination = group.isScalar() ? null : group;
            } else if (destination != null && !mayShare(destination, group, apart)) {
                throw refusal(insn, type, "the destination overlaps v" + group.first());
            }
        }
        if (insn.usesV0()
                && destination != null
                && destination.first() == 0
                && (destination.elementBits() > 1 || apart)) {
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
        if (extension == Extension.ZVKNHB && type.sew().bits() < Integer.SIZE) {
            throw refusal(insn, type, "it needs " + Sew.E32 + " or " + Sew.E64);
        }
    }

    private static void checkGroup(Insn insn, VType type, VectorGroup group) {
        if (group.span() != VectorGroup.Span.MASK
                && (group.elementBits() < Byte.SIZE || group.elementBits() > Long.SIZE)) {
            throw refusal(insn, type, "there are no elements of " + group.elementBits() + " bits");
        }
        if (group.eighths() < 1 || group.end() - group.first() > 8 || group.end() > 32) {
            String rule = "must have from 1/8 to 8 registers, and end by v31";
            throw refusal(insn, type, "the group at v" + group.first() + " " + rule);
        }
        int size = group.registersPerField();
        if (group.first() % size != 0) {
            throw refusal(
                    insn,
                    type,
                    "a group of " + size + " registers can't start at v" + group.first());
        }
    }

    private static boolean mayShare(VectorGroup destination, VectorGroup source, boolean apart) {
        if (apart || !destination.overlaps(source)) {
            return !destination.overlaps(source);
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
