package org.riscv.intrinsics.tools.lab.check;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Assembler;
import org.riscv.intrinsics.asm.AssemblyException;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.kernel.KernelAssembler;
import org.riscv.intrinsics.lab.Content;
import org.riscv.intrinsics.lab.Fill;
import org.riscv.intrinsics.lab.Reference;
import org.riscv.intrinsics.tools.cli.Origins;
import org.riscv.intrinsics.tools.lab.call.Case;
import org.riscv.intrinsics.tools.lab.call.Placement;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A fault, in words for the kernel's author.
 *
 * @param example the smallest case found that shows it, or empty if no call is needed
 * @param instruction the guilty instruction with its line of Java, or empty if it is not known
 * @param saved that case, with all that running it again takes
 */
public record Finding(
        FaultKind kind,
        String message,
        String example,
        String instruction,
        @Nullable SavedCase saved) {
    public Finding(FaultKind kind, String message, String example, String instruction) {
        this(kind, message, example, instruction, null);
    }

    /** The generator threw: the assembler refused something, or the generator has a bug. */
    static Finding ofRefusal(RuntimeException refusal) {
        boolean isRefusal = refusal instanceof AssemblyException;
        String message = isRefusal ? String.valueOf(refusal.getMessage()) : refusal.toString();
        var frame = Stream.of(refusal.getStackTrace()).filter(Finding::isGenerator).findFirst();
        String origin = frame.map(Origins::lineOf).orElse("");
        return new Finding(FaultKind.REFUSED_CODE, message, "", origin);
    }

    /** All of it in one line. */
    public String line() {
        Stream<String> parts = Stream.of(kind.words(), message, example, instruction);
        return parts.filter(part -> !part.isEmpty()).collect(Collectors.joining("; "));
    }

    private static boolean isGenerator(StackTraceElement frame) {
        String name = frame.getClassName();
        return frame.getModuleName() == null
                && !name.startsWith(Assembler.class.getPackageName())
                && !name.equals(KernelAssembler.class.getName());
    }

    static String describe(Case example, List<KernelBuild> builds) {
        Contract contract = builds.getFirst().kernel().contract();
        Placement placement = example.placement();
        Content content = example.content();
        StringJoiner calls = new StringJoiner(" then ");
        for (Case.Step step : example.steps()) {
            String partner =
                    step.routine() == 0 ? "" : builds.get(step.routine()).kernel() + " with ";
            calls.add(partner + "length " + step.length());
        }
        List<String> parts = new ArrayList<>(List.of(calls.toString()));
        parts.add("input at offset " + placement.inOffset());
        if (contract.overlap() != Argument.Overlap.NONE) {
            parts.add(outputOf(placement));
        }
        if (placement.skewed()) {
            parts.add("key and state with their least alignment");
        }
        parts.addAll(Reference.of(contract).describe(content));
        if (content.fill() != Fill.RANDOM) {
            String data = content.fill() == Fill.ZEROS ? "0x00" : "0xff";
            parts.add("data all " + data + " and extreme state");
        }
        return String.join(", ", parts);
    }

    private static String outputOf(Placement placement) {
        if (!placement.overlaps()) {
            return "output at offset " + placement.outOffset();
        }
        int lead = placement.lead();
        String side = lead > 0 ? "before" : "after";
        return lead == 0
                ? "in place"
                : "output " + Math.abs(lead) + " bytes " + side + " the input";
    }
}
