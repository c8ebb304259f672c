package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import org.apache.commons.lang3.StringUtils;
import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Op;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Adds to HotSpot's assembler the instructions that it lacks, by name and from their fields. */
final class AssemblerAdditions {
    private static final String FILE = JdkTree.RISCV + "assembler_riscv.hpp";
    private static final String SECTION = "instructions";
    private static final String END = "^\\s*// The maximum range of a branch";
    private static final int MASK_BIT = 25;

    /**
     * Where the fields of the specification's vector formats start. The R format joins the last
     * two.
     */
    private static final List<Integer> BOUNDS = List.of(0, 7, 12, 15, 20, 25, 26, 32);

    private static final String EMITTER =
"""
  // The fields of the vector formats. In the R format, the last two are funct7.
  void emit_fields(unsigned opcode, unsigned rd, unsigned funct3, unsigned rs1, unsigned rs2, unsigned vm,
                   unsigned funct6) {
    emit(opcode | rd << 7 | funct3 << 12 | rs1 << 15 | rs2 << 20 | vm << 25 | funct6 << 26);
  }

""";

    private AssemblerAdditions() {}

    static void apply(JdkTree tree, Stream<Op> used) {
        tree.section(FILE, END, SECTION, "");
        Set<String> present =
                Pattern.compile("(?:INSN\\w*\\(\\s*|void\\s+)(\\w+)")
                        .matcher(
                                tree.read(FILE)
                                        + tree.read(JdkTree.RISCV + "macroAssembler_riscv.hpp"))
                        .results()
                        .map(one -> one.group(1))
                        .collect(toSet());
        String text =
                used.distinct()
                        .sorted()
                        .filter(
                                op ->
                                        op.extension() != null
                                                && !present.contains(MacroAssembler.methodOf(op)))
                        .map(op -> method(tree, op))
                        .collect(joining());
        tree.section(FILE, END, SECTION, text.isEmpty() ? "" : EMITTER + text);
    }

    private static String method(JdkTree tree, Op op) {
        if (!MacroAssembler.methodOf(op).equals(op.mnemonic().replace('.', '_'))) {
            throw tree.misfit(FILE, "it lacks " + MacroAssembler.methodOf(op));
        }
        StringJoiner parameters = new StringJoiner(", ");
        SortedMap<Integer, String> fields = new TreeMap<>();
        for (int i = 0; i + 1 < BOUNDS.size(); i++) {
            int width = BOUNDS.get(i + 1) - BOUNDS.get(i);
            int bits = op.bits() >>> BOUNDS.get(i) & ((1 << width) - 1);
            fields.put(
                    BOUNDS.get(i), "0b" + Integer.toBinaryString(1 << width | bits).substring(1));
        }
        String check = "";
        for (Field field : op.format().fields()) {
            int low = Integer.numberOfTrailingZeros(field.mask());
            String name = StringUtils.capitalize(field.name().toLowerCase(Locale.ROOT));
            switch (field) {
                case RD, RS1, RS2, VD, VS1, VS2 -> {
                    parameters.add((name.startsWith("V") ? "VectorRegister " : "Register ") + name);
                    fields.put(low, name + "->raw_encoding()");
                }
                case SIMM5, UIMM5, SHIFT5, SHIFT6, UIMM6 -> {
                    int bits = Integer.bitCount(field.mask());
                    parameters.add("int32_t imm");
                    check =
                            "    guarantee(is_%s%d(imm), \"imm is invalid\");\n"
                                    .formatted(field == Field.SIMM5 ? "simm" : "uimm", bits);
                    fields.put(low, "imm & 0x1f");
                    if (field == Field.SHIFT6 || field == Field.UIMM6) {
                        fields.merge(
                                Integer.SIZE - 1 - Integer.numberOfLeadingZeros(field.mask()),
                                " | imm >> 5",
                                String::concat);
                    }
                }
                default -> throw tree.misfit(FILE, "it lacks " + op.mnemonic());
            }
        }
        if (op.format().isMaskable()) {
            parameters.add("VectorMask vm = unmasked");
            fields.put(MASK_BIT, "vm");
        }
        return "  void %s(%s) { // %s\n%s    emit_fields(%s);\n  }\n"
                .formatted(
                        MacroAssembler.methodOf(op),
                        parameters,
                        Objects.requireNonNull(op.extension()).isaName(),
                        check,
                        String.join(", ", fields.values()));
    }
}
