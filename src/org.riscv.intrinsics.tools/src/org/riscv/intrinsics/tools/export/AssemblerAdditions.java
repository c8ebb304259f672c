package org.riscv.intrinsics.tools.export;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import org.riscv.intrinsics.asm.Field;
import org.riscv.intrinsics.asm.Op;

import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Adds to HotSpot's assembler the instructions that it lacks, by name and from their fields. */
final class AssemblerAdditions {
    private static final String FILE = JdkTree.RISCV + "assembler_riscv.hpp";
    private static final String SECTION = "instructions";
    private static final String END = "^\\s*// The maximum range of a branch";
    private static final int MASK_BIT = 25;

    /** Where the fields of the specification's R and vector formats start. */
    private static final int[] BOUNDS = {0, 7, 12, 15, 20, 25, 26, 32};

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
                        .collect(joining("\n"));
        tree.section(FILE, END, SECTION, text);
    }

    private static String method(JdkTree tree, Op op) {
        if (!MacroAssembler.methodOf(op).equals(op.mnemonic().replace('.', '_'))) {
            throw tree.misfit(FILE, "it lacks " + MacroAssembler.methodOf(op));
        }
        StringJoiner parameters = new StringJoiner(", ");
        StringBuilder body = new StringBuilder();
        int variable = op.format().isMaskable() ? 1 << MASK_BIT : 0;
        for (Field field : op.format().fields()) {
            int low = Integer.numberOfTrailingZeros(field.mask());
            String name =
                    field.name().charAt(0) + field.name().substring(1).toLowerCase(Locale.ROOT);
            variable |= field.mask();
            switch (field) {
                case RD, RS1, RS2, VD, VS1, VS2 -> {
                    parameters.add((name.startsWith("V") ? "VectorRegister " : "Register ") + name);
                    body.append("    patch_reg((address)&insn, %d, %s);\n".formatted(low, name));
                }
                case SIMM5, UIMM5, SHIFT5, SHIFT6 -> {
                    int bits = Integer.bitCount(field.mask());
                    parameters.add("int32_t imm");
                    body.append(
                            "    guarantee(is_%s%d(imm), \"imm is invalid\");\n"
                                    .formatted(field == Field.SIMM5 ? "simm" : "uimm", bits));
                    body.append(
                            patch(
                                    low + bits - 1,
                                    low,
                                    "(uint32_t)imm & 0x%x".formatted((1 << bits) - 1)));
                }
                case UIMM6 -> {
                    parameters.add("int32_t imm");
                    body.append(patch(19, 15, "(uint32_t)imm & 0x1f"))
                            .append(patch(26, 26, "(uint32_t)imm >> 5"));
                }
                default -> throw tree.misfit(FILE, "it lacks " + op.mnemonic());
            }
        }
        if (op.format().isMaskable()) {
            parameters.add("VectorMask vm = unmasked");
            body.append(patch(MASK_BIT, MASK_BIT, "vm"));
        }
        return "  // %s, of %s\n  void %s(%s) {\n    unsigned insn = 0;\n%s%s    emit(insn);\n  }\n"
                .formatted(
                        op.mnemonic(),
                        Objects.requireNonNull(op.extension()).isaName(),
                        MacroAssembler.methodOf(op),
                        parameters,
                        fixedFields(op, variable),
                        body);
    }

    private static String fixedFields(Op op, int variable) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i + 1 < BOUNDS.length; i++) {
            int low = BOUNDS[i];
            while (low < BOUNDS[i + 1] && (variable >>> low & 1) != 0) {
                low++;
            }
            int width = BOUNDS[i + 1] - low;
            if (width > 0) {
                String bits =
                        Long.toBinaryString(
                                1L << width | (op.bits() >>> low & ((1L << width) - 1)));
                text.append(patch(low + width - 1, low, "0b" + bits.substring(1)));
            }
        }
        return text.toString();
    }

    private static String patch(int high, int low, String value) {
        return "    patch((address)&insn, %d, %d, %s);\n".formatted(high, low, value);
    }
}
