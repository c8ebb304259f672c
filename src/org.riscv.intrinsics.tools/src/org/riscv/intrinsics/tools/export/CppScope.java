package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Reg;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.VReg;
import org.riscv.intrinsics.asm.XReg;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** The names in one C++ function of a stub's, and its lines. */
final class CppScope {
    /** HotSpot's own registers, the names that a stub's function uses, macros, and C++'s words. */
    private static final Pattern RESERVED =
            Pattern.compile(
                    "[0-9_].*|[xv][0-9]+|t[0-6]|c_rarg.|zr|ra|sp|gp|tp|fp|start|scope|mark|stub_id|address|"
                        + "value|i|masm|cgen|xthread|may_fault|u?int[0-9]+_t|linux|unix|errno|std(in|out|err)|align(as|of)|"
                        + "(and|or|xor|not)(_eq)?|asm|auto|bit(and|or)|bool|break|case|catch|char|"
                        + "class|compl|concept|const|continue|default|delete|do|double|else|enum|"
                        + "explicit|export|extern|false|float|for|friend|goto|if|inline|int|long|"
                        + "mutable|namespace|new|operator|private|protected|public|register|"
                        + "requires|return|short|signed|sizeof|static|struct|switch|template|this|"
                        + "throw|true|try|type(def|id|name|of)|union|unsigned|using|virtual|void|"
                        + "volatile|while");

    private static final int COLUMNS = 110;

    private final Identifiers identifiers = new Identifiers();

    /** Its type and name, for the function's signature. */
    String parameter(Helpers.Parameter parameter) {
        Map<Class<?>, String> types =
                Map.of(
                        VReg.class,
                        "VectorRegister ",
                        XReg.class,
                        "Register ",
                        Integer.class,
                        "int ");
        String type = types.getOrDefault(parameter.example.getClass(), "Label& ");
        return type + name(parameter);
    }

    private static String nameFor(Object example) {
        return switch (example) {
            case Reg register -> register.isNamed() ? register.name() : "reg";
            case Label label -> "to_" + label.name();
            case Table table -> "to_" + table.name();
            default -> "imm";
        };
    }

    String name(Object operand) {
        return switch (operand) {
            case Reg register when register.isNamed() -> variable(register, register.name());
            case Helpers.Parameter parameter -> variable(parameter, nameFor(parameter.example));
            case XReg x -> hotSpotName(x);
            case Label label -> identifiers.of(label, "L_" + Identifiers.snakeCase(label.name()));
            case Table table -> identifiers.of(table, "L_" + Identifiers.snakeCase(table.name()));
            case Loops.Choices choices -> choices.text(this);
            default -> operand.toString();
        };
    }

    /** A name for something that the function declares itself. */
    String variable(Object thing, String name) {
        String wanted = Identifiers.snakeCase(name);
        return identifiers.of(thing, RESERVED.matcher(wanted).matches() ? "r_" + wanted : wanted);
    }

    /** With an empty line before each comment. They are not indented. */
    List<String> lines(List<Statement> statements) {
        List<String> lines = new ArrayList<>();
        for (Statement statement : statements) {
            String line = statement.text(this::name);
            if (line.startsWith("//")
                    && !lines.isEmpty()
                    && lines.getLast().matches("(?!__ BIND|//|for ).*")) {
                lines.add("");
            }
            lines.add(line);
        }
        return lines;
    }

    /** Those of all that has been named. */
    List<String> declarations() {
        Map<String, List<String>> byType = new LinkedHashMap<>();
        List.of("const Register ", "const VectorRegister ", "Label ")
                .forEach(type -> byType.put(type, new ArrayList<>()));
        List<String> arrays = new ArrayList<>();
        for (Map.Entry<Object, String> named : List.copyOf(identifiers.all().entrySet())) {
            if (named.getKey() instanceof Helpers.Parameter) {
                continue;
            }
            String name = named.getValue();
            BiConsumer<String, String> add =
                    (type, text) -> Objects.requireNonNull(byType.get(type)).add(text);
            switch (named.getKey()) {
                case XReg x -> add.accept("const Register ", name + " = " + hotSpotName(x));
                case VReg v -> add.accept("const VectorRegister ", name + " = " + v);
                case Loops.Choices choices -> arrays.add(choices.declaration(this));
                default -> add.accept("Label ", name);
            }
        }
        List<String> lines = new ArrayList<>();
        byType.forEach((type, all) -> lines.addAll(declare(type, all)));
        lines.addAll(arrays);
        if (!lines.isEmpty()) {
            lines.add("");
        }
        return lines;
    }

    private static List<String> declare(String type, List<String> all) {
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
}
