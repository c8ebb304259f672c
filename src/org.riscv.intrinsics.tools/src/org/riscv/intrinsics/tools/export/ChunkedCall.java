package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.binding.Length;
import org.riscv.intrinsics.hotspot.Chunks;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A method of the JDK that C2 turns into a call of a stub, and that can be given any length. A stub
 * never polls for a safepoint, so the method gets a wrapper that cuts the input.
 */
record ChunkedCall(Binding binding) {
    static final String SUFFIX = "InChunks";

    static List<ChunkedCall> of(List<Intrinsic> intrinsics) {
        return intrinsics.stream()
                .map(Intrinsic::binding)
                .filter(binding -> !binding.length().isConstant() && !binding.isCutByCallers())
                // Of bindings that share a method, any one's wrapper serves all.
                .collect(
                        Collectors.toMap(
                                binding -> binding.method().toString(),
                                binding -> binding,
                                (first, unused) -> first,
                                LinkedHashMap::new))
                .values()
                .stream()
                .map(ChunkedCall::new)
                .toList();
    }

    JdkMethod method() {
        return binding.method();
    }

    List<String> parameters() {
        return JavaSource.parametersOf(method());
    }

    void applyTo(JdkTree tree) {
        new JavaSource(tree, method()).wrap(method().name() + SUFFIX, wrapper());
    }

    /** The wrapper's Java source. */
    String wrapper() {
        Length rule = binding.length();
        String name = method().name();
        String call = name + "(" + String.join(", ", parameters()) + ");";
        String offset = rule.isRelative() ? rule.offset() : "0";
        String declaration = method().declaration().replace(name + "(", name + SUFFIX + "(");
        String left = rule.parameter() + term(" - ", offset) + term(" + ", rule.bias());
        String chunk = "chunk" + term(" + ", offset) + term(" - ", rule.bias());
        List<String> lines = new ArrayList<>();
        lines.add(
                "// The step is not a constant, or C2 would count the loop and drop its safepoint"
                        + " poll.");
        lines.add("private " + declaration + " {");
        lines.add("    int left = " + left + ";");
        if (binding.returnsLength()) {
            lines.add("    int done = 0;");
        }
        lines.add("    do {");
        lines.add("        int chunk = Math.min(left, " + (Chunks.BYTES >> rule.shift()) + ");");
        lines.add("        " + rule.parameter() + " = " + chunk + ";");
        String result = binding.returnsLength() ? "done" : binding.sum();
        String assignment = binding.returnsLength() && !rule.isRelative() ? " += " : " = ";
        lines.add("        " + (result.isEmpty() ? "" : result + assignment) + call);
        if (binding.returnsLength() && rule.isRelative()) {
            // The method may also serve classes whose blocks have another size.
            lines.add("        chunk = done - " + offset + ";");
        }
        for (String each : binding.offsets()) {
            lines.add("        " + each + " += chunk" + term(" << ", rule.shift()) + ";");
        }
        lines.add("        left -= chunk;");
        lines.add("    } while (left > " + (rule.isRelative() ? rule.slack() : 0) + ");");
        if (!result.isEmpty()) {
            lines.add("    return " + result + ";");
        }
        lines.add("}");
        return String.join("\n", lines);
    }

    private static String term(String operator, Object operand) {
        return operand.toString().equals("0") ? "" : operator + operand;
    }
}
