package org.riscv.intrinsics.tools.lab.check;

import java.util.Map;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;

/** A kernel with all that decides its code: the CPU, and any parameters that are set. */
public record KernelBuild(Kernel kernel, Cpu cpu, Map<String, Integer> settings) {
    public KernelBuild(Kernel kernel, Cpu cpu) {
        this(kernel, cpu, Map.of());
    }

    public KernelCode generate() {
        return kernel.generate(cpu, settings, false);
    }

    /** The same code, in which each instruction knows its line of Java. */
    public KernelCode generateWithOrigins() {
        return kernel.generate(cpu, settings, true);
    }

    public KernelBuild on(Cpu other) {
        return new KernelBuild(kernel, other, settings);
    }
}
