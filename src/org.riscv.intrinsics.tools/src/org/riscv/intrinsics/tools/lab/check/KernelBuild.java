package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Kernel;
import org.riscv.intrinsics.kernel.KernelCode;

import java.nio.ByteBuffer;
import java.util.Map;

/** A kernel with all that decides its code: the CPU, and any parameters that are set. */
public record KernelBuild(Kernel kernel, Cpu cpu, Map<String, Integer> settings) {
    public KernelBuild(Kernel kernel, Cpu cpu) {
        this(kernel, cpu, Map.of());
    }

    public KernelCode generate() {
        return kernel.generate(cpu, settings, false);
    }

    /** The same code, in which each instruction knows its line of Java. */
    KernelCode generateWithOrigins() {
        return kernel.generate(cpu, settings, true);
    }

    /**
     * Instructions and tables, for telling builds apart. Empty if the generator throws; the checker
     * says why.
     */
    public ByteBuffer machineCode() {
        try {
            return ByteBuffer.wrap(generate().code().link().bytes());
        } catch (RuntimeException refusal) {
            return ByteBuffer.allocate(0);
        }
    }
}
