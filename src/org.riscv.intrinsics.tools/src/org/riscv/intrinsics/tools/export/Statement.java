package org.riscv.intrinsics.tools.export;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Item;
import org.riscv.intrinsics.asm.Operand;
import org.riscv.intrinsics.asm.Origin;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.tools.export.fold.Line;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * A line of a stub's generator, whose operands have no names yet.
 *
 * @param form the C++, with a {@link #SLOT} for each operand
 * @param operands registers, labels, tables, numbers, or C++ as it stands
 */
record Statement(String form, List<Object> operands, @Nullable Item item) {
    static final String SLOT = Line.SLOT;

    private static final Pattern MARK_OR_NUMBER =
            Pattern.compile(SLOT + "#(\\d+)#|(?<=[ (])-?\\d+(?=[,)])");
    private static final Map<String, List<Integer>> FRAME_MACROS =
            Map.of("enter", frame(true), "leave", frame(false));

    static Statement of(String form, Object... operands) {
        return new Statement(form, List.of(operands), null);
    }

    /** Those that emit some code through HotSpot's {@code __}, without its tables. */
    static List<Statement> allOf(Code code, Predicate<String> methods) {
        List<Statement> all = new ArrayList<>();
        BitSet far = SourceLayout.farBranches(code);
        for (int next = 0; next < code.items().size(); next++) {
            List<Item> rest = code.items().subList(next, code.items().size());
            Optional<String> macro =
                    FRAME_MACROS.keySet().stream().filter(name -> starts(rest, name)).findFirst();
            if (macro.isPresent()) {
                all.add(of("__ " + macro.get() + "();"));
                next += Objects.requireNonNull(FRAME_MACROS.get(macro.get())).size() - 1;
            } else {
                Item item = rest.getFirst();
                translate(item, far.get(next), methods)
                        .forEach(one -> all.add(new Statement(one.form, one.operands, item)));
            }
        }
        return all;
    }

    private static boolean starts(List<Item> items, String macro) {
        List<Integer> words = Objects.requireNonNull(FRAME_MACROS.get(macro));
        return items.size() >= words.size()
                && encodings(items.subList(0, words.size())).equals(words);
    }

    private static List<Statement> translate(Item item, boolean far, Predicate<String> methods) {
        Optional<Statement> unsafeAccess = UnsafeAccess.statement(item);
        if (unsafeAccess.isPresent()) {
            return List.of(unsafeAccess.get());
        }
        return switch (item) {
            case Insn insn -> List.of(ofInstruction(insn, far, methods));
            case Item.Bind bind -> List.of(of("__ BIND(" + SLOT + ");", bind.label()));
            // A backslash at the end of a comment would swallow the next statement.
            case Item.Comment comment ->
                    comment.text()
                            .lines()
                            .map(line -> of("// " + line.replaceAll("[\\\\\\s]+$", "")))
                            .toList();
            case Item.LoadAddress load ->
                    List.of(
                            of(
                                    "__ la(" + SLOT + ", " + SLOT + ");",
                                    load.register(),
                                    load.table()));
        };
    }

    private static Statement ofInstruction(Insn insn, boolean far, Predicate<String> methods) {
        Function<Operand, String> marks =
                operand -> SLOT + "#" + insn.operands().indexOf(operand) + "#";
        String text = "__ " + new MacroAssembler(marks, methods).statement(insn, far);
        List<Object> operands = new ArrayList<>();
        String form =
                MARK_OR_NUMBER
                        .matcher(text)
                        .replaceAll(
                                found -> {
                                    operands.add(
                                            found.group(1) == null
                                                    ? (Object) Integer.valueOf(found.group())
                                                    : insn.operands()
                                                            .get(Integer.parseInt(found.group(1))));
                                    return SLOT;
                                });
        return new Statement(form, operands, null);
    }

    @Nullable Origin origin() {
        return item == null ? null : item.origin();
    }

    Line line() {
        return Line.of(form, operands);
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
