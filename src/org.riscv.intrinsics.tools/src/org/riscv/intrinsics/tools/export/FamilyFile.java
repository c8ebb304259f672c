package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import org.apache.commons.text.WordUtils;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.asm.XReg;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The C++ file of one algorithm's stubs in a patch: tables, helpers, variants, and the choice. */
final class FamilyFile {
    static final String HEADER = "generatedStubs_riscv.hpp";

    /** What HotSpot's macros may overwrite, and where it goes if that is free. */
    private static final List<XReg> SCRATCH = List.of(XReg.T0, XReg.T1);

    private static final List<Integer> SPARE = List.of(7, 28, 29, 30, 31, 17, 16, 15, 14, 13);

    private final List<PatchedStub> stubs;
    private final Slots slots;
    private final Identifiers arrays = new Identifiers();
    private final IdentityHashMap<Variant, List<Statement>> bodies = new IdentityHashMap<>();
    private final StringBuilder text = new StringBuilder();

    private FamilyFile(List<PatchedStub> stubs, Slots slots) {
        this.stubs = stubs;
        this.slots = slots;
    }

    static SourceFile of(List<PatchedStub> stubs, Slots slots) {
        return new SourceFile(
                "generatedStubs_riscv_" + stubs.getFirst().family() + ".cpp",
                new FamilyFile(stubs, slots).write());
    }

    /** What all the files share. Its first line says what was asked for, so that exports add up. */
    static SourceFile header(String request, List<PatchedStub> stubs) {
        String declarations =
                stubs.stream()
                        .map(
                                stub ->
                                        "  static address generate_"
                                                + stub.routine()
                                                + "(StubCodeGenerator* cgen);\n")
                        .collect(joining());
        return new SourceFile(
                HEADER,
                """
                %s

                #ifndef CPU_RISCV_GENERATEDSTUBS_RISCV_HPP
                #define CPU_RISCV_GENERATEDSTUBS_RISCV_HPP

                #include "asm/macroAssembler.hpp"
                #include "memory/allStatic.hpp"
                #include "runtime/stubCodeGenerator.hpp"

                // Each generator takes the first of its variants that suits the CPU, and returns null if
                // none does. A variant is named for the CPU that it was scheduled for.
                class GeneratedStubs : AllStatic {
                 public:
                %s
                  template <typename T, size_t N>
                  static void emit_table(MacroAssembler* masm, Label& label, const T (&table)[N]) {
                    masm->align(%d);
                    masm->bind(label);
                    for (size_t i = 0; i < sizeof(table); i++) {
                      masm->emit_int8(((const uint8_t*)table)[i]);
                    }
                  }
                };

                #endif // CPU_RISCV_GENERATEDSTUBS_RISCV_HPP
                """
                        .formatted(request, declarations, Table.ALIGNMENT));
    }

    private String write() {
        List<Variant> variants = stubs.stream().flatMap(stub -> stub.variants().stream()).toList();
        variants.forEach(
                one -> bodies.put(one, offScratch(Statement.allOf(one.code(), method -> true))));
        List<Helpers.Helper> helpers =
                Helpers.extract(variants.reversed().stream().map(bodies::get).toList());
        text.append(
                """
                #include "asm/macroAssembler.inline.hpp"
                #include "%s"
                #include "runtime/javaThread.hpp"
                #include "runtime/stubRoutines.hpp"
                #include "runtime/vm_version.hpp"

                #define __ masm->
                #define BIND(label) bind(label); __ block_comment(#label ":")

                // The instructions are in the order that a scheduler gave them for one core. Code stays flat
                // where that order differs from round to round, since a loop would give it up.
                //
                // Some kernels need every register, t0 and t1 too. No statement here is a macro that would
                // overwrite those, and each variant's size is checked to keep it so.
                """
                        .formatted(HEADER));
        variants.stream()
                .flatMap(one -> one.code().tables().stream())
                .distinct()
                .forEach(this::table);
        Set<String> written = new HashSet<>();
        for (PatchedStub stub : stubs) {
            for (Variant variant : stub.variants().reversed()) {
                List<Statement> body = Objects.requireNonNull(bodies.get(variant));
                helpersOf(body, helpers, written);
                variant(stub, variant, body);
            }
            choice(stub);
        }
        return text.toString();
    }

    /** Moves t0 and t1 to registers that the code does not use, as long as there are any. */
    private static List<Statement> offScratch(List<Statement> statements) {
        Set<Integer> used =
                statements.stream()
                        .flatMap(one -> one.operands().stream())
                        .filter(XReg.class::isInstance)
                        .map(one -> ((XReg) one).number())
                        .collect(toSet());
        Iterator<Integer> free = SPARE.stream().filter(number -> !used.contains(number)).iterator();
        Map<Integer, XReg> moved = new HashMap<>();
        for (XReg scratch : SCRATCH) {
            if (used.contains(scratch.number()) && free.hasNext()) {
                moved.put(scratch.number(), XReg.of(free.next()));
            }
        }
        UnaryOperator<Object> move =
                operand ->
                        operand instanceof XReg x && moved.containsKey(x.number())
                                ? moved.get(x.number()).as(x.isNamed() ? x.name() : "tmp")
                                : operand;
        return statements.stream()
                .map(one -> one.with(one.operands().stream().map(move).toList()))
                .collect(toCollection(ArrayList::new));
    }

    private void table(Table table) {
        text.append('\n').append(comment(table.definition()));
        text.append(
                "static const uint%d_t %s[] = {\n"
                        .formatted(table.elementBytes() * Byte.SIZE, arrayOf(table)));
        SourceLayout.rows(table).forEach(row -> text.append("  ").append(row).append(",\n"));
        text.append("};\n");
    }

    private String arrayOf(Table table) {
        return arrays.of(table, Identifiers.snakeCase("table_" + table.name()));
    }

    /** Writes those that a body calls, each before its first caller. */
    private void helpersOf(
            List<Statement> body, List<Helpers.Helper> helpers, Set<String> written) {
        for (Statement statement : body) {
            for (Helpers.Helper helper :
                    statement.form().startsWith("emit_") ? helpers : List.<Helpers.Helper>of()) {
                if (statement.form().startsWith(helper.name() + "(")
                        && written.add(helper.name())) {
                    helpersOf(helper.body(), helpers, written);
                    CppScope scope = new CppScope();
                    String parameters =
                            helper.parameters().stream()
                                    .map(one -> ", " + scope.parameter(one))
                                    .collect(joining());
                    text.append('\n');
                    function(
                            helper.name() + "(MacroAssembler* masm" + parameters + ")",
                            scope,
                            scope.lines(Loops.roll(helper.body())));
                }
            }
        }
    }

    private void variant(PatchedStub stub, Variant variant, List<Statement> body) {
        CppScope scope = new CppScope();
        List<String> lines = new ArrayList<>(List.of("DEBUG_ONLY(address start = __ pc();)"));
        lines.addAll(scope.lines(Loops.roll(body)));
        lines.add(
                "assert(__ pc() - start == %d, \"a statement emitted other than one instruction\");"
                        .formatted(variant.code().link().instructions().size() * Insn.BYTES));
        variant.code()
                .tables()
                .forEach(
                        table ->
                                lines.add(
                                        "GeneratedStubs::emit_table(masm, %s, %s);"
                                                .formatted(scope.name(table), arrayOf(table))));
        String kernels = variant.kernels().stream().map(Kernel::name).collect(joining(" and "));
        text.append('\n')
                .append(
                        comment(
                                "From "
                                        + kernels
                                        + ", for "
                                        + Needs.inWords(variant.needs())
                                        + "."));
        function(stub.routine() + "_" + variant.suffix() + "(MacroAssembler* masm)", scope, lines);
    }

    private void function(String signature, CppScope scope, List<String> lines) {
        text.append("static void ").append(signature).append(" {\n");
        Stream.concat(scope.declarations().stream(), lines.stream())
                .forEach(line -> text.append(line.isEmpty() ? "" : "  ").append(line).append('\n'));
        text.append("}\n");
    }

    private void choice(PatchedStub stub) {
        StringBuilder choice = new StringBuilder();
        for (Variant variant : stub.variants()) {
            String test = String.join(" && ", CpuFlags.tests(variant.needs()));
            choice.append(test.isEmpty() ? "" : "\n      " + test + " ? ")
                    .append(test.isEmpty() ? "\n      " : "");
            choice.append(stub.routine())
                    .append('_')
                    .append(variant.suffix())
                    .append(test.isEmpty() ? "" : " :");
        }
        boolean servesAll = CpuFlags.tests(stub.variants().getLast().needs()).isEmpty();
        Binding binding = stub.binding();
        text.append('\n')
                .append(comment(binding.contract().about()))
                .append(
                        """
                        //
                        // Inputs:
                        %s
                        //
                        // Output:
                        //   %s
                        address GeneratedStubs::generate_%s(StubCodeGenerator* cgen) {
                          void (*variant)(MacroAssembler*) =%s;
                        %s  MacroAssembler* masm = cgen->assembler();
                          __ align(CodeEntryAlignment);
                          StubCodeMark mark(cgen, %s);
                          address start = __ pc();
                          Assembler::IncompressibleScope scope(masm);
                          variant(masm);
                          return start;
                        }
                        """
                                .formatted(
                                        ExportedStub.inputs(binding),
                                        ExportedStub.output(binding),
                                        stub.routine(),
                                        choice + (servesAll ? "" : " nullptr"),
                                        servesAll
                                                ? ""
                                                :
"""
  if (variant == nullptr) {
    return nullptr;
  }
""",
                                        slots.idOf(stub)));
    }

    private static String comment(String words) {
        return words.isEmpty() ? "" : "// " + WordUtils.wrap(words, 110, "\n// ", false) + "\n";
    }
}
