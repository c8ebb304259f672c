package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Code;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.asm.Insn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** What a CPU must have to run exported code, which is often less than what it was made for. */
final class Needs {
    private Needs() {}

    /** The least CPU that runs what {@code generator} gives for {@code cpu}. */
    static Cpu of(Function<Cpu, Code> generator, Cpu cpu) {
        var binary = generator.apply(cpu).link();
        Set<Extension> used = EnumSet.noneOf(Extension.class);
        for (Insn insn : binary.instructions()) {
            Extension extension = insn.op().extension();
            if (extension != null) {
                used.add(extension);
            }
        }
        boolean misaligned = false;
        if (cpu.fastMisaligned()) {
            byte[] aligned = generator.apply(cpu.withFastMisaligned(false)).link().bytes();
            misaligned = !Arrays.equals(binary.bytes(), aligned);
        }
        return new Cpu(used, cpu.vlen(), misaligned);
    }

    static String inWords(Cpu needs) {
        List<String> parts = new ArrayList<>(List.of("rv64g"));
        needs.extensions().forEach(extension -> parts.add(extension.isaName()));
        if (needs.fastMisaligned()) {
            parts.add("fast misaligned scalar access");
        }
        return String.join(", ", parts);
    }
}
