package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Imm;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Op;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.XReg;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * HotSpot's short ways to write things. While statements are folded, they have the long forms, so
 * that an offset of 0 is like any other.
 */
final class Idioms {
    private static final String SLOT = Statement.SLOT;
    private static final String ADDI = "__ addi(%1$s, %1$s, %1$s);".formatted(SLOT);

    /**
     * The registers that a kernel's frame saves, in the order of the header's {@code
     * save_registers}.
     */
    private static final List<Integer> SAVED = List.of(9, 18, 19, 20, 21, 22, 24, 25, 26, 27);

    private static final int FIRST_SLOT = -24;

    private Idioms() {}

    static List<Statement> forFolding(List<Statement> statements) {
        List<Statement> all = new ArrayList<>();
        for (int at = 0; at < statements.size(); at++) {
            Statement one = statements.get(at);
            int loading = lengthOfConstant(statements.subList(at, statements.size()), all);
            if (loading > 0) {
                at += loading - 1;
                continue;
            }
            int saved = 0;
            while (saved < SAVED.size()
                    && statements.get(at + saved).form().equals(one.form())
                    && statements
                            .get(at + saved)
                            .operands()
                            .equals(
                                    List.of(
                                            XReg.of(SAVED.get(saved)),
                                            XReg.FP,
                                            FIRST_SLOT - Long.BYTES * saved))) {
                saved++;
            }
            all.add(
                    saved == 0
                            ? inFull(one)
                            : Statement.of(
                                    (one.form().startsWith("__ sd") ? "save" : "restore")
                                            + "_registers("
                                            + SLOT
                                            + ");",
                                    saved));
            at += Math.max(saved - 1, 0);
        }
        return all;
    }

    /**
     * Adds HotSpot's {@code mv} of a large constant, if the statements start with what that emits,
     * and says how many do.
     */
    private static int lengthOfConstant(List<Statement> statements, List<Statement> all) {
        if (!(statements.getFirst().item() instanceof Insn first && first.op() == Op.LUI)) {
            return 0;
        }
        XReg register = (XReg) first.operand(Field.RD);
        List<Integer> words = new ArrayList<>();
        long value = 0;
        long loaded = 0;
        int length = 0;
        for (Statement statement : statements) {
            if (!(statement.item() instanceof Insn insn
                    && insn.operands().size() > 1
                    && insn.operands().getLast() instanceof Imm imm)) {
                break;
            }
            value =
                    switch (insn.op()) {
                        case LUI -> imm.value() << 12;
                        case SLLI -> value << imm.value();
                        case ADDIW -> (int) value + imm.value();
                        default -> value + imm.value();
                    };
            words.add(insn.encode());
            Assembler asm = new Assembler(new Cpu(Set.of(), 0, false));
            asm.li(asm.pool().take(XReg.T0, "constant"), value);
            if (asm.code().items().stream()
                    .map(item -> renamed((Insn) item, register).encode())
                    .toList()
                    .equals(words)) {
                loaded = value;
                length = words.size();
            }
        }
        if (length > 0) {
            all.add(
                    loaded == (int) loaded
                            ? new Statement(
                                    "__ mv(" + SLOT + ", " + SLOT + ");",
                                    List.of(register, (int) loaded),
                                    first)
                            : new Statement(
                                    "__ mv(" + SLOT + ", (int64_t)0x%x);".formatted(loaded),
                                    List.of(register),
                                    first));
        }
        return length;
    }

    private static Insn renamed(Insn insn, XReg register) {
        return Insn.of(
                insn.op(),
                insn.operands().stream()
                        .map(one -> one instanceof XReg x && x.number() != 0 ? register : one)
                        .toArray(Operand[]::new));
    }

    private static Statement inFull(Statement statement) {
        List<Object> operands = new ArrayList<>(statement.operands());
        String form = statement.form();
        for (Lmul lmul : Lmul.values()) {
            if (form.contains("Assembler::" + lmul + ",")) {
                operands.add(lmul);
                return new Statement(
                        form.replace("Assembler::" + lmul, SLOT), operands, statement.item());
            }
        }
        if (form.startsWith("__ la(")) {
            return new Statement(form.replace("__ la(", "point_at("), operands, statement.item());
        }
        if (form.startsWith("__ subi(")) {
            operands.add(-(int) operands.removeLast());
            return new Statement(ADDI, operands, statement.item());
        }
        if (form.equals(ADDI) && operands.getLast().equals(0)) {
            // It moves a register to itself, for which mv would emit nothing.
            return new Statement(form + " // no move", operands, statement.item());
        }
        String full =
                form.replaceFirst("^__ mv\\((.*)\\);", ADDI)
                        .replaceFirst("^__ sext_w\\((.*)\\);", "__ addiw($1, " + SLOT + ");")
                        .replace("Address(" + SLOT + ")", "Address(" + SLOT + ", " + SLOT + ")");
        if (!full.equals(form)) {
            operands.add(0);
        }
        return new Statement(full, operands, statement.item());
    }

    /** The short forms, where the operands have come out as plain numbers. */
    static String restored(String text) {
        return text.replaceAll("\\((-?\\w+)\\) \\* i", "$1 * i")
                .replace("+ -", "- ")
                .replaceAll("(?<=[ (])0 \\+ ", "")
                .replace(" 1 * i", " i")
                .replace("(1 * i", "(i")
                .replaceAll("(Address\\([^,()]+), 0\\)", "$1)")
                .replaceAll("__ addi\\(([^,]+, [^,]+), 0\\);(?! //)", "__ mv($1);")
                .replaceAll(
                        "__ addi\\(([^,]+, (?!zr,)[^,]+), -(?!2048)(\\d+)\\);", "__ subi($1, $2);")
                .replaceAll("__ addiw\\(([^,]+, [^,]+), 0\\);", "__ sext_w($1);");
    }
}
