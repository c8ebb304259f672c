package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import org.apache.commons.text.WordUtils;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Lmul;
import org.riscv.intrinsics.asm.Reg;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.tools.export.fold.Circuits;
import org.riscv.intrinsics.tools.export.fold.Folding;
import org.riscv.intrinsics.tools.export.fold.Helper;
import org.riscv.intrinsics.tools.export.fold.Line;
import org.riscv.intrinsics.tools.export.fold.Term;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The C++ class that has an algorithm's variants and their helpers as members, and their registers
 * too.
 */
final class GeneratorClass {
    private static final int COLUMNS = 120;
    private static final int LEAST_HEXADECIMAL = 1 << 16;

    /** Of variables and functions. */
    private final Identifiers members = new Identifiers();

    private final Function<Table, String> arrayOf;
    private final SortedMap<Term, Term> defaults;
    private final Map<Term.Variable, Integer> lengths = new LinkedHashMap<>();
    private final StringBuilder functions = new StringBuilder();

    GeneratorClass(Folding.Result folded, Function<Table, String> arrayOf) {
        this.arrayOf = arrayOf;
        defaults = folded.defaults();
        defaults.keySet()
                .forEach(
                        element ->
                                lengths.put((Term.Variable) element.base(), element.offset() + 1));
        lengths.keySet().forEach(this::member);
        functions.append(folded.circuits().isEmpty() ? "" : "\n" + Circuits.EMITTER);
        folded.stubs().forEach(this::define);
    }

    String nameOf(Helper helper) {
        return members.of(helper, Identifiers.snakeCase(helper.source().replace("<init>", "init")));
    }

    /** Writes it once, after the helpers that it is the first to call. */
    private void define(Helper helper) {
        if (members.all().containsKey(helper)) {
            return;
        }
        String name = nameOf(helper);
        List<Line> body = helper.body();
        Map<Term.Parameter, Line> constants = helper.constants();
        body.forEach(line -> line.callees().forEach(this::define));
        // A parameter must hide no member that the function uses.
        Identifiers locals = new Identifiers();
        List<Object> bases =
                Stream.concat(constants.values().stream(), body.stream())
                        .flatMap(line -> line.terms().stream())
                        .flatMap(Term::bases)
                        .distinct()
                        .toList();
        bases.stream()
                .filter(base -> base instanceof Term.Variable)
                .forEach(base -> locals.of(base, member((Term.Variable) base)));
        body.forEach(line -> line.callees().forEach(callee -> locals.of(callee, nameOf(callee))));
        String signature =
                helper.parameters().stream()
                        .map(one -> declaration(one, locals))
                        .collect(joining(", ", "void " + name + "(", ") {"));
        List<String> rows =
                new ArrayList<>(
                        CppScope.declare(
                                "Label ",
                                bases.stream()
                                        .filter(Label.class::isInstance)
                                        .map(one -> locals.of(one, label(((Label) one).name())))
                                        .toList()));
        constants.forEach(
                (one, value) ->
                        rows.add(
                                (one.isArray() || one.kind() == Term.Kind.LABEL ? "" : "const ")
                                        + declaration(one, locals)
                                        + " = "
                                        + text(value, locals)
                                        + ";"));
        rows.addAll(CppScope.spaced(body.stream().flatMap(line -> text(line, locals).lines())));
        functions.append('\n').append(wrapped("  " + signature));

        rows.forEach(row -> functions.append(row.isEmpty() ? "\n" : wrapped("    " + row)));
        functions.append("  }\n");
    }

    private static String label(String name) {
        return "L_" + Identifiers.snakeCase(name);
    }

    private static String declaration(Term.Parameter parameter, Identifiers locals) {
        String type = parameter.kind().type;
        if (parameter.kind() == Term.Kind.LABEL) {
            return type + "& " + locals.of(parameter, label(parameter.name()));
        }
        return (parameter.isArray() ? "const " + type + "* " : type + " ")
                + locals.of(parameter, CppScope.free(parameter.name()));
    }

    private String member(Term.Variable variable) {
        return members.of(
                variable,
                CppScope.free(isOfBothKinds(variable) ? "v_" + variable.name() : variable.name()));
    }

    private boolean isOfBothKinds(Term.Variable variable) {
        return variable.kind() == Term.Kind.VECTOR_REGISTER
                && lengths.containsKey(new Term.Variable(Term.Kind.REGISTER, variable.name()));
    }

    private String text(Line line, Identifiers locals) {
        String text = line.text(term -> spell(term, locals));
        for (Helper helper : line.callees()) {
            text = text.replace(helper.mark(), nameOf(helper));
        }
        return Idioms.restored(text);
    }

    private String spell(Term term, Identifiers locals) {
        if (term.base() instanceof Reg register) {
            return register instanceof XReg x ? CppScope.hotSpotName(x) : register.toString();
        }
        if (term.base() instanceof Table table) {
            return "Table(" + arrayOf.apply(table) + ")";
        }
        if (term.base() instanceof Lmul lmul) {
            return "Assembler::" + lmul;
        }
        if (term.base() instanceof Term.Unused) {
            return term.kind().nothing + (term.isArray() ? "s" : "");
        }
        if (term.base().equals(Term.ZERO)) {
            return Math.abs((long) term.offset()) < LEAST_HEXADECIMAL
                    ? sum("", term)
                    : (term.offset() < 0 ? "(int32_t)" : "")
                            + "0x"
                            + Integer.toHexString(term.offset());
        }
        String name =
                term.base() instanceof Term.Choice choice
                        ? "(" + text(choice.expression(), locals) + ")"
                        : locals.of(term.base(), "");
        if (term.kind() == Term.Kind.NUMBER || term.isArray()) {
            return sum(name, term);
        }
        boolean isIndexed =
                switch (term.base()) {
                    case Term.Parameter parameter -> parameter.isArray();
                    case Term.Choice choice -> choice.isArray();
                    default -> lengths.getOrDefault(term.base(), 1) > 1;
                };
        return isIndexed ? name + "[" + sum("", term) + "]" : name;
    }

    private static String sum(String base, Term term) {
        String step = (Math.abs(term.step()) == 1 ? "" : Math.abs(term.step()) + " * ") + "i";
        String sum =
                base
                        + (term.offset() == 0
                                ? ""
                                : (term.offset() < 0 ? " - " : " + ")
                                        + Math.abs((long) term.offset()))
                        + (term.step() == 0 ? "" : (term.step() < 0 ? " - " : " + ") + step);
        return sum.isEmpty() ? "0" : sum.replaceFirst("^ \\+ ", "").replaceFirst("^ - ", "-");
    }

    /** Broken between the parts of a list or a choice, or in a comment anywhere. */
    static String wrapped(String row) {
        String indent = row.substring(0, row.length() - row.stripLeading().length());
        boolean isComment = row.strip().startsWith("//");
        String next =
                "\n" + indent + (isComment ? "// " : row.strip().matches("[\\d{].*") ? "" : "    ");
        return indent
                + WordUtils.wrap(
                        row.strip(),
                        COLUMNS - next.length() + 1,
                        next,
                        false,
                        isComment ? " " : "(?<=,|[|]{2}| :) ")
                + "\n";
    }

    String text(String name) {
        StringBuilder text = new StringBuilder("class " + name + " : public GeneratedStubs {\n");
        text.append(
                "  // The registers by their uses, and the offsets of scratch memory. A variant"
                        + " sets those that it has elsewhere.\n");
        lengths.keySet().stream()
                .collect(
                        groupingBy(
                                Term.Variable::kind,
                                TreeMap::new,
                                mapping(this::initialized, toList())))
                .forEach(
                        (kind, all) ->
                                CppScope.declare(kind.type + " ", all)
                                        .forEach(row -> text.append(wrapped("  " + row))));
        // A helper may still read such an array, to pass its elements on.
        int longest = Collections.max(lengths.values());
        for (Term.Kind kind : List.of(Term.Kind.REGISTER, Term.Kind.VECTOR_REGISTER)) {
            if (functions.toString().matches("(?s).*\\b" + kind.nothing + "s\\b.*")) {
                text.append("  %s %ss[%d];\n".formatted(kind.type, kind.nothing, longest));
            }
        }
        return text + "\n public:" + functions + "};\n";
    }

    private String initialized(Term.Variable variable) {
        int length = lengths.getOrDefault(variable, 1);
        String values =
                IntStream.range(0, length)
                        .mapToObj(
                                i ->
                                        defaults.getOrDefault(
                                                new Term(variable, i, 0, false),
                                                Term.of(new Term.Unused(variable.kind()))))
                        .map(value -> spell(value, members))
                        .collect(joining(", "));
        return member(variable)
                + (length > 1 ? "[" + length + "] = {" + values + "}" : " = " + values);
    }
}
