package org.riscv.intrinsics.tools.cli;

import org.riscv.intrinsics.asm.Binary;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Label;
import org.riscv.intrinsics.asm.Listing;
import org.riscv.intrinsics.asm.Origin;

import java.util.Map;

/** Says where an instruction comes from. */
public final class Origins {
    private Origins() {}

    /** An instruction as its author wrote it, and where. */
    public static String describe(Insn insn) {
        Origin origin = insn.origin();
        return insn.text(Listing::nameOf) + (origin == null ? "" : "  at " + lineOf(origin.line()));
    }

    /** The same for one of some code's, with its distance from the label before it. */
    public static String describe(Binary code, int index) {
        int offset = index * Insn.BYTES;
        String place =
                code.labels().entrySet().stream()
                        .filter(label -> label.getValue() <= offset)
                        .max(
                                Map.Entry.<Label, Integer>comparingByValue()
                                        .thenComparing(label -> label.getKey().name()))
                        .map(label -> label.getKey().name() + "+" + (offset - label.getValue()))
                        .orElse("entry+" + offset);
        return describe(code.instructions().get(index)) + ", " + place;
    }

    public static String lineOf(StackTraceElement frame) {
        return frame.getFileName() + ":" + frame.getLineNumber();
    }
}
