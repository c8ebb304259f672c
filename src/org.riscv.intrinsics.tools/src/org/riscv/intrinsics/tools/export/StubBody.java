package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.kernel.KernelCode;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The C++ statements that emit some code through HotSpot's {@code __}, with their declarations. */
final class StubBody {
    /** HotSpot's own registers, the names that a stub's function uses, macros, and C++'s words. */
    private static final Pattern RESERVED =
            Pattern.compile(
                    "[0-9_].*|[xv][0-9]+|t[0-6]|c_rarg.|zr|ra|sp|gp|tp|fp|start|scope|mark|stub_id|address|"
                        + "value|xthread|may_fault|u?int[0-9]+_t|linux|unix|errno|std(in|out|err)|align(as|of)|"
                        + "(and|or|xor|not)(_eq)?|asm|auto|bit(and|or)|bool|break|case|catch|char|"
                        + "class|compl|concept|const|continue|default|delete|do|double|else|enum|"
                        + "explicit|export|extern|false|float|for|friend|goto|if|inline|int|long|"
                        + "mutable|namespace|new|operator|private|protected|public|register|"
                        + "requires|return|short|signed|sizeof|static|struct|switch|template|this|"
                        + "throw|true|try|type(def|id|name|of)|union|unsigned|using|virtual|void|"
                        + "volatile|while");

    private static final Map<String, List<Integer>> FRAME_MACROS =
            Map.of("enter", frame(true), "leave", frame(false));

    private final Identifiers identifiers = new Identifiers();
    private final MacroAssembler masm = new MacroAssembler(this::name);
    private final List<String> statements = new ArrayList<>();

    private StubBody() {}

    /** The lines, not indented. */
    static List<String> of(Code code) {
        StubBody body = new StubBody();
        BitSet far = SourceLayout.farBranches(code);
        int next = 0;
        while (next < code.items().size()) {
            next += body.translate(code.items().subList(next, code.items().size()), far.get(next));
        }
        code.tables().forEach(body::table);
        List<String> lines = body.declarations();
        lines.addAll(body.statements);
        return lines;
    }

    /** Translates the first of these items, or a few at once, and tells how many. */
    private int translate(List<Item> rest, boolean far) {
        for (var macro : FRAME_MACROS.entrySet()) {
            List<Integer> words = macro.getValue();
            if (rest.size() >= words.size()
                    && encodings(rest.subList(0, words.size())).equals(words)) {
                statements.add("__ " + macro.getKey() + "();");
                return words.size();
            }
        }
        Optional<String> unsafeAccess = UnsafeAccess.statement(rest.getFirst());
        if (unsafeAccess.isPresent()) {
            statements.add(unsafeAccess.get());
            return 1;
        }
        switch (rest.getFirst()) {
            case Insn insn -> statements.add("__ " + masm.statement(insn, far));
            case Item.Bind bind -> paragraph("__ BIND(" + name(bind.label()) + ");");
            // A backslash at the end of a comment would swallow the next statement.
            case Item.Comment(String text) ->
                    text.lines()
                            .forEach(line -> paragraph("// " + line.replaceAll("[\\\\\\s]+$", "")));
            case Item.LoadAddress(XReg register, Table table, var unused) ->
                    statements.add("__ la(" + name(register) + ", " + label(table) + ");");
        }
        return 1;
    }

    private void paragraph(String line) {
        if (!statements.isEmpty() && statements.getLast().matches("(?!__ BIND|//).*")) {
            statements.add("");
        }
        statements.add(line);
    }

    private void table(Table table) {
        int bits = table.elementBytes() * Byte.SIZE;
        String array =
                identifiers.of(List.of(table), Identifiers.snakeCase("table_" + table.name()));
        paragraph("static const uint%d_t %s[] = {".formatted(bits, array));
        SourceLayout.rows(table).forEach(row -> statements.add("  " + row + ","));
        statements.add("};");
        statements.add("__ align(" + Table.ALIGNMENT + ");");
        statements.add("__ BIND(" + label(table) + ");");
        statements.add("for (uint%d_t value : %s) {".formatted(bits, array));
        statements.add("  __ emit_int%d(value);".formatted(bits));
        statements.add("}");
    }

    private List<String> declarations() {
        List<String> integers = new ArrayList<>();
        List<String> vectors = new ArrayList<>();
        List<String> labels = new ArrayList<>();
        for (Map.Entry<Object, String> named : identifiers.all().entrySet()) {
            String name = named.getValue();
            switch (named.getKey()) {
                case XReg x ->
                        integers.add("const Register " + name + " = " + hotSpotName(x) + ";");
                case VReg v -> vectors.add("const VectorRegister " + name + " = " + v + ";");
                case Label unused -> labels.add("Label " + name + ";");
                case Table unused -> labels.add("Label " + name + ";");
                default -> {}
            }
        }
        List<String> lines = new ArrayList<>();
        for (List<String> group : List.of(integers, vectors, labels)) {
            if (!group.isEmpty()) {
                lines.addAll(group);
                lines.add("");
            }
        }
        return lines;
    }

    private String name(Operand operand) {
        return switch (operand) {
            case XReg x -> x.isNamed() ? variable(x, x.name()) : hotSpotName(x);
            case VReg v when v.isNamed() -> variable(v, v.name());
            case Label label -> identifiers.of(label, "L_" + Identifiers.snakeCase(label.name()));
            default -> operand.toString();
        };
    }

    private String label(Table table) {
        return identifiers.of(table, "L_" + Identifiers.snakeCase(table.name()));
    }

    private String variable(Operand register, String name) {
        String wanted = Identifiers.snakeCase(name);
        return identifiers.of(
                register, RESERVED.matcher(wanted).matches() ? "r_" + wanted : wanted);
    }

    /** HotSpot has no a0 or s0. */
    private static String hotSpotName(XReg register) {
        String abi = register.abiName();
        if (abi.matches("a[0-7]")) {
            return "c_rarg" + abi.substring(1);
        }
        return switch (abi) {
            case "zero" -> "zr";
            case "s0" -> "fp";
            default -> register.isCalleeSaved() ? "x" + register.number() : abi;
        };
    }

    /** The words of HotSpot's {@code enter} or {@code leave}: the standard frame. */
    private static List<Integer> frame(boolean enter) {
        Assembler asm = new Assembler(new Cpu(Set.of(), 0, false));
        if (enter) {
            KernelCode.enterFrame(asm);
        } else {
            KernelCode.leaveFrame(asm);
        }
        return encodings(asm.code().items());
    }

    private static List<Integer> encodings(List<Item> items) {
        return items.stream().map(item -> item instanceof Insn insn ? insn.encode() : 0).toList();
    }
}
