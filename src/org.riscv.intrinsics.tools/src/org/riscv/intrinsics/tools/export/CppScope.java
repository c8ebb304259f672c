package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Reg;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.tools.export.fold.Term;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The names in one C++ function of a stub's, and its lines. */
final class CppScope {
    /** HotSpot's own registers, the names that a stub's function uses, macros, and C++'s words. */
    private static final Pattern RESERVED =
            Pattern.compile(
                    "[0-9_].*|[xv][0-9]+|t[0-6]|c_rarg.|zr|ra|sp|gp|tp|fp|start|scope|mark|stub_id|address|"
                        + "value|i|masm|assign|is|variant|orders|plans|generate|point_at|emit_gates?|v?noregs?|no_label|cgen|xthread|may_fault|u?int[0-9]+_t|linux|unix|errno|std(in|out|err)|align(as|of)|"
                        + "(and|or|xor|not)(_eq)?|asm|auto|bit(and|or)|bool|break|case|catch|char|"
                        + "class|compl|concept|const|continue|default|delete|do|double|else|enum|"
                        + "explicit|export|extern|false|float|for|friend|goto|if|inline|int|long|"
                        + "mutable|namespace|new|operator|private|protected|public|register|"
                        + "requires|return|short|signed|sizeof|static|struct|switch|template|this|"
                        + "throw|true|try|type(def|id|name|of)|union|unsigned|using|virtual|void|"
                        + "volatile|while");

    private static final int COLUMNS = 110;

    private final Identifiers identifiers = new Identifiers();

    String name(Term term) {
        return switch (term.base()) {
            case Reg register when register.isNamed() -> variable(register, register.name());
            case XReg x -> hotSpotName(x);
            case Label label -> identifiers.of(label, "L_" + Identifiers.snakeCase(label.name()));
            case Table table -> identifiers.of(table, "L_" + Identifiers.snakeCase(table.name()));
            default ->
                    term.kind() == Term.Kind.NUMBER
                            ? Integer.toString(term.offset())
                            : term.base().toString();
        };
    }

    private String variable(Object thing, String name) {
        return identifiers.of(thing, free(name));
    }

    /** A name in the style of C that neither HotSpot nor C++ has taken. */
    static String free(String name) {
        String wanted = Identifiers.snakeCase(name);
        return RESERVED.matcher(wanted).matches() ? "r_" + wanted : wanted;
    }

    /** With an empty line before each comment. */
    static List<String> spaced(Stream<String> dense) {
        List<String> lines = new ArrayList<>();
        dense.forEach(
                line -> {
                    if (line.startsWith("//")
                            && !lines.isEmpty()
                            && lines.getLast().matches("(?!__ BIND|//).*")) {
                        lines.add("");
                    }
                    lines.add(line);
                });
        return lines;
    }

    /** Those of all that has been named. */
    List<String> declarations() {
        Map<String, List<String>> byType = new LinkedHashMap<>();
        List.of("const Register ", "const VectorRegister ", "Label ")
                .forEach(type -> byType.put(type, new ArrayList<>()));

        for (Map.Entry<Object, String> named : List.copyOf(identifiers.all().entrySet())) {

            String name = named.getValue();
            BiConsumer<String, String> add =
                    (type, text) -> Objects.requireNonNull(byType.get(type)).add(text);
            switch (named.getKey()) {
                case XReg x -> add.accept("const Register ", name + " = " + hotSpotName(x));
                case VReg v -> add.accept("const VectorRegister ", name + " = " + v);

                default -> add.accept("Label ", name);
            }
        }
        List<String> lines = new ArrayList<>();
        byType.forEach((type, all) -> lines.addAll(declare(type, all)));

        if (!lines.isEmpty()) {
            lines.add("");
        }
        return lines;
    }

    static List<String> declare(String type, List<String> all) {
        List<String> lines = new ArrayList<>();
        for (String one : all) {
            if (lines.isEmpty() || lines.getLast().length() + one.length() > COLUMNS) {
                lines.add(type + one + ";");
            } else {
                lines.add(lines.removeLast().replace(";", ", " + one + ";"));
            }
        }
        return lines;
    }

    /** HotSpot has no a0 or s0. */
    static String hotSpotName(XReg register) {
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
}
