package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;

import org.apache.commons.lang3.StringUtils;
import org.apache.commons.text.WordUtils;
import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.tools.export.fold.CallTree;
import org.riscv.intrinsics.tools.export.fold.Circuits;
import org.riscv.intrinsics.tools.export.fold.Folding;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;

/** The C++ file of one algorithm's stubs in a patch: tables, helpers, variants, and the choice. */
final class FamilyFile {
    static final String HEADER = "generatedStubs_riscv.hpp";

    private static final int INDICES_IN_ROW = 32;

    private final List<PatchedStub> stubs;
    private final Function<PatchedStub, String> idOf;
    private final List<Emission> emissions;
    private final Identifiers arrays = new Identifiers();
    private final Schedules schedules = new Schedules();
    private final VariantKinds kinds = new VariantKinds();
    private final StringBuilder text = new StringBuilder();

    /**
     * A variant's code, off the scratch registers as far as it can be.
     *
     * @param written as the generator's statements have it
     * @param scheduled as it is to run
     */
    record Emission(PatchedStub stub, Variant variant, Code written, Code scheduled) {
        static Emission of(PatchedStub stub, Variant variant) {
            UnaryOperator<Code> move = ScratchRegisters.avoidingThemIn(variant.code());
            return new Emission(
                    stub,
                    variant,
                    move.apply(
                            ExportedStub.asWritten(
                                    stub.binding(), variant.kernels(), variant.madeFor().cpu())),
                    move.apply(variant.code()));
        }
    }

    /** The function gives the C++ for a stub's id. */
    FamilyFile(List<PatchedStub> stubs, Function<PatchedStub, String> idOf) {
        this.stubs = stubs;
        this.idOf = idOf;
        emissions =
                stubs.stream()
                        .flatMap(
                                stub ->
                                        stub.variants().reversed().stream()
                                                .map(variant -> Emission.of(stub, variant)))
                        .toList();
        write();
    }

    SourceFile file() {
        return new SourceFile(
                "generatedStubs_riscv_" + stubs.getFirst().family() + ".cpp", text.toString());
    }

    List<Emission> emissions() {
        return emissions;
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
                request
                        + "\n"
                        + Resources.text(HEADER)
                                .replace("@GENERATORS@", declarations)
                                .replace("@ALIGNMENT@", Integer.toString(Table.ALIGNMENT)));
    }

    private void write() {
        text.append(
                """
                #include "asm/macroAssembler.inline.hpp"
                #include "%s"
                #include "runtime/javaThread.hpp"
                #include "runtime/stubRoutines.hpp"

                #define __ masm->
                #define BIND(label) bind(label), __ block_comment(#label ":")

                // The functions emit each algorithm in the order of its steps. The instructions then go into the
                // order that suits the CPU's core, by the plans that follow the functions.
                //
                // Some kernels need every register, t0 and t1 too. No statement here is a macro that would
                // overwrite those, and a plan's checksum would tell if one became so.
                """
                        .formatted(HEADER));
        emissions.stream()
                .flatMap(one -> one.written().tables().stream())
                .distinct()
                .forEach(this::table);
        List<CallTree> trees = new ArrayList<>();
        for (Emission emission : emissions) {
            schedules.add(
                    kinds.add(emission.stub(), emission.variant()),
                    emission.written(),
                    emission.scheduled());
            CallTree tree = new CallTree(kinds.of(emission.stub()), trees.size());
            Idioms.forFolding(Statement.allOf(emission.written(), method -> true))
                    .forEach(one -> tree.add(one.line(), one.origin()));
            trees.add(tree);
        }
        Folding.Result folded = Folding.of(trees, kinds);
        List<List<String>> circuits = folded.circuits();
        text.append(circuits.isEmpty() ? "" : "\n" + Circuits.TYPES);
        for (List<String> gates : circuits) {
            text.append(
                    "\nstatic const Gate circuit_%d[] = {\n%s};\n"
                            .formatted(
                                    circuits.indexOf(gates),
                                    GeneratorClass.wrapped("  " + String.join(", ", gates))));
        }
        GeneratorClass generator = new GeneratorClass(folded, this::arrayOf);
        text.append(
                String.join(
                        "\n",
                        "",
                        kinds.declaration(),
                        generator.text(className()),
                        schedules.text()));
        for (int i = 0; i < stubs.size(); i++) {
            choice(stubs.get(i), generator.nameOf(folded.stubs().get(i)));
        }
    }

    private String className() {
        return "Generated" + StringUtils.capitalize(stubs.getFirst().family()) + "Stubs";
    }

    private void table(Table table) {
        text.append('\n').append(comment(table.definition()));
        text.append(
                "static const uint%d_t %s[] = {\n"
                        .formatted(table.elementBytes() * Byte.SIZE, arrayOf(table)));
        rowsOf(table).forEach(row -> text.append("  ").append(row).append(",\n"));
        text.append("};\n");
    }

    /** Bytes that can all be indices are in decimal. */
    private static List<String> rowsOf(Table table) {
        byte[] bytes = table.bytes();
        List<Integer> numbers =
                IntStream.range(0, bytes.length).mapToObj(i -> (int) bytes[i]).toList();
        if (table.elementBytes() > 1
                || numbers.stream().anyMatch(one -> one < 0 || one >= INDICES_IN_ROW)) {
            return SourceLayout.rows(table);
        }
        return numbers.stream()
                .map(String::valueOf)
                .gather(Gatherers.windowFixed(INDICES_IN_ROW))
                .map(row -> String.join(", ", row))
                .toList();
    }

    private String arrayOf(Table table) {
        return arrays.of(table, Identifiers.snakeCase("table_" + table.name()));
    }

    private void choice(PatchedStub stub, String function) {
        StringBuilder cases = new StringBuilder();
        for (Variant variant : stub.variants()) {
            String test = String.join(" && ", CpuFlags.tests(variant.needs()));
            String kernels = variant.kernels().stream().map(Kernel::name).collect(joining(" and "));
            cases.append(
                    "      %s // %s\n"
                            .formatted(
                                    test.isEmpty()
                                            ? VariantKinds.of(variant) + ";"
                                            : test + " ? " + VariantKinds.of(variant) + " :",
                                    kernels));
        }
        Binding binding = stub.binding();
        text.append('\n')
                .append(comment(binding.contract().about()))
                .append(
                        """
                        // Inputs:
                        %s
                        // Output: %s
                        address GeneratedStubs::generate_%s(StubCodeGenerator* cgen) {
                          const int cpu =
                        %s  return generate(cgen, %s,
                                          &%s::%s, %s, cpu, plans, orders);
                        }
                        """
                                .formatted(
                                        ExportedStub.inputs(binding),
                                        ExportedStub.output(binding),
                                        stub.routine(),
                                        cases + (cases.indexOf(";") < 0 ? "      0;\n" : ""),
                                        idOf.apply(stub),
                                        className(),
                                        function,
                                        kinds.of(stub)));
    }

    private static String comment(String words) {
        return words.isEmpty() ? "" : "// " + WordUtils.wrap(words, 110, "\n// ", false) + "\n";
    }
}
