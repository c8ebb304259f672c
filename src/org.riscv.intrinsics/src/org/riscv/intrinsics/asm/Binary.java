package org.riscv.intrinsics.asm;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Linked machine code. Instruction {@code i} lies at byte {@code 4 * i}.
 *
 * @param bytes the instructions, and after them any tables that were linked in
 * @param instructions as the CPU sees them, with distances in place of labels
 */
public record Binary(byte[] bytes, List<Insn> instructions, Map<Label, Integer> labels) {
    @Override
    public byte[] bytes() {
        return bytes.clone();
    }

    public int offsetOf(Label label) {
        return Objects.requireNonNull(labels.get(label), label.name());
    }
}
