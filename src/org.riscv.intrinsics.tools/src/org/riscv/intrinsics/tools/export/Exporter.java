package org.riscv.intrinsics.tools.export;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Kernel;

import java.util.List;

/** One of the formats of {@code rvi export}. */
interface Exporter {
    /** The kernels of {@code --all} on this CPU. */
    List<Kernel> all(Cpu cpu);

    /** The files for some kernels, which all run on this CPU. */
    List<SourceFile> export(List<Kernel> kernels, Cpu cpu);
}
