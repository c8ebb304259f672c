package org.riscv.intrinsics.asm;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Linked machine code. Instruction {@code i} lies at byte {@code 4 * i}. */
public final class Binary {
    private final byte[] bytes;
    private final List<Insn> instructions;
    private final Map<Label, Integer> labels;

    Binary(byte[] bytes, List<Insn> instructions, Map<Label, Integer> labels) {
        this.bytes = bytes;
        this.instructions = List.copyOf(instructions);
        this.labels = labels;
    }

    /** The instructions, and after them any tables that were linked in. */
    public byte[] bytes() {
        return bytes.clone();
    }

    /** The instructions as the CPU sees them, with distances in place of labels. */
    public List<Insn> instructions() {
        return instructions;
    }

    public int offsetOf(Label label) {
        return Objects.requireNonNull(labels.get(label), label.name());
    }
}
