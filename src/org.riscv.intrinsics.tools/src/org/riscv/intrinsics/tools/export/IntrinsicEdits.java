package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.binding.Addition;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Source;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;

/**
 * The edits of HotSpot's shared code by which C2 reaches the stubs from more of the JDK's calls.
 */
final class IntrinsicEdits {
    private static final String SHARE = "src/hotspot/share/";
    private static final String NAMES = SHARE + "classfile/vmIntrinsics.hpp";
    private static final String CALLS = SHARE + "opto/library_call.cpp";

    private static final Map<String, String> ELEMENTS =
            Map.of("[B", "T_BYTE", "[S", "T_SHORT", "[I", "T_INT", "[J", "T_LONG");

    private final JdkTree tree;

    IntrinsicEdits(JdkTree tree) {
        this.tree = tree;
    }

    static Optional<Addition> additionOf(Algorithm algorithm) {
        return algorithm.part("patch", "Addition", IntrinsicEdits.class).map(IntrinsicEdits::make);
    }

    private static Addition make(Class<?> supplier) {
        try {
            return (Addition) ((Supplier<?>) supplier.getConstructor().newInstance()).get();
        } catch (ReflectiveOperationException e) {
            throw new ToolException(supplier + " can't be made", e);
        }
    }

    /** An overriding method hands its body, and with it the intrinsic, to a private one. */
    void devirtualize(Intrinsic intrinsic) {
        JdkMethod method = intrinsic.binding().method();
        String body = method.name() + "Body";
        if (new JavaSource(tree, method).moveBodyIfOverriding(body)) {
            MatchResult row = row(intrinsic);
            tree.replace(NAMES, row.start(2), row.end(2), body + "_name");
            declare(intrinsic, "  do_name(%1$s_name, \"%1$s\") \\\n".formatted(body));
        }
    }

    /** Its groups are the symbols of the class and of the method's name. */
    private MatchResult row(Intrinsic intrinsic) {
        return tree.find(NAMES, "do_intrinsic\\(" + intrinsic + ",\\s*(\\w+),\\s*(\\w+),");
    }

    private void declare(Intrinsic before, String lines) {
        tree.insert(NAMES, "^ *do_intrinsic\\(" + before + ",", lines);
    }

    void add(Addition addition) {
        Binding binding = addition.intrinsic().binding();
        JdkMethod method = binding.method();
        String id = addition.intrinsic().hotSpotName();
        String routine = binding.stub().orElseThrow().routine();
        String other = addition.beside().binding().stub().orElseThrow().routine();
        new JavaSource(tree, addition.wrapped()).wrap(addition.wrapper(), addition.members());
        declare(
                addition.beside(),
"""
  do_intrinsic(%1$s, %2$s, %3$s_name, %3$s_signature, %4$s) \\
   do_name(%3$s_name, "%5$s") \\
   do_signature(%3$s_signature, "%6$s") \\
"""
                        .formatted(
                                id,
                                row(addition.beside()).group(1),
                                routine,
                                method.isStatic() ? "F_S" : "F_R",
                                method.name(),
                                method.descriptor()));
        tree.insert(
                Slots.DECLARATIONS,
                "^ *do_stub\\(compiler, " + other + "\\)",
                "  do_stub(compiler, %1$s) \\\n  do_entry(compiler, %1$s, %1$s, %1$s) \\\n"
                        .formatted(routine));
        String otherCase = "^ *case vmIntrinsics::" + addition.beside() + ":";
        String ownCase = "  case vmIntrinsics::" + id + ":\n";
        tree.insert(SHARE + "classfile/vmIntrinsics.cpp", otherCase, ownCase);
        tree.insert(SHARE + "opto/c2compiler.cpp", otherCase, ownCase);
        tree.insert(CALLS, otherCase, ownCase + "    return inline_" + routine + "();\n");
        tree.insert(
                CALLS, "^(//-+.*\\n)?bool LibraryCallKit::inline_" + other + "\\(", call(binding));
        tree.insert(
                SHARE + "opto/library_call.hpp",
                "^ *bool inline_" + other + "\\(",
                "  bool inline_" + routine + "();\n");
        tree.insert(
                SHARE + "opto/escape.cpp",
                "^ *strcmp\\(.*\"" + other + "\"",
                " ".repeat(18)
                        + "strcmp(call->as_CallLeaf()->_name, \""
                        + routine
                        + "\") == 0 ||\n");
    }

    /** The member of C2 that builds the call of the stub. */
    private static String call(Binding binding) {
        List<String> names = new ArrayList<>();
        StringBuilder arguments = new StringBuilder();
        for (Binding.Passed passed : binding.passedToStub()) {
            String name = Identifiers.snakeCase(passed.argument().name()) + "_node";
            arguments.append(
                    "  Node* %s = %s;\n".formatted(name, node(binding.method(), passed.source())));
            arguments.append(
                    "  fields[TypeFunc::Parms + %d] = %s;\n"
                            .formatted(
                                    names.size(),
                                    passed.argument().isBuffer()
                                            ? "TypePtr::NOTNULL"
                                            : "TypeInt::INT"));
            names.add(name);
        }
        return
"""
bool LibraryCallKit::inline_%1$s() {
  address stub = StubRoutines::%1$s();
  if (stub == nullptr) return false;
%2$s
  const Type** fields = TypeTuple::fields(%3$d);
%4$s  const TypeFunc* type = TypeFunc::make(TypeTuple::make(TypeFunc::Parms + %3$d, fields),
                                        TypeTuple::make(TypeFunc::Parms, TypeTuple::fields(0)));
  make_runtime_call(RC_LEAF | RC_NO_FP, type, stub, "%1$s", TypePtr::BOTTOM,
                    %5$s);
  return true;
}

"""
                .formatted(
                        binding.stub().orElseThrow().routine(),
                        binding.method().isStatic()
                                ? ""
                                : "  null_check_receiver();\n  if (stopped()) return true;\n",
                        names.size(),
                        arguments,
                        String.join(", ", names));
    }

    private static String node(JdkMethod method, Source source) {
        String value = "argument(" + method.indexOf(source.parameter()) + ")";
        String type = method.typeOf(source.parameter());
        if (source.kind() == Source.Kind.PARAMETER && type.equals("I")) {
            return value;
        }
        if (!ELEMENTS.containsKey(type) || !source.path().isEmpty()) {
            throw new ToolException(
                    method
                            + " can't be added to HotSpot: "
                            + source.parameter()
                            + " is neither an array nor an int");
        }
        String start =
                source.isRange()
                        ? "argument(" + method.indexOf(source.offset()) + ")"
                        : "intcon(0)";
        return "array_element_address(must_be_not_null(%s, true), %s, %s)"
                .formatted(value, start, ELEMENTS.get(type));
    }
}
