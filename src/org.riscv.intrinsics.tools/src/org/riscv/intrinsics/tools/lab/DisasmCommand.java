package org.riscv.intrinsics.tools.lab;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Listing;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.kernel.Parameter;

import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code rvi disasm}. */
@CommandLine.Command(
        name = "disasm",
        description = "List a kernel's code, with its labels, register names and comments.")
public final class DisasmCommand extends LabCommand {
    @Parameters(paramLabel = "KERNEL", description = "A name from rvi list.")
    String name = "";

    @Option(names = "--cpu", paramLabel = "CPU", description = CPU_HELP)
    @Nullable String cpu;

    @Override
    int run() {
        Targets.Target target = targets().single(name, cpu);
        KernelCode code = target.generate();
        int bytes = code.code().link().instructions().size() * Insn.BYTES;
        print(
                "# %s on %s: %d bytes of code, %d of scratch memory"
                        .formatted(code.kernel(), target.profile(), bytes, code.scratchBytes()));
        for (Parameter one : code.parameters()) {
            print("# %s = %d, of %s".formatted(one.name(), one.value(), one.candidates()));
        }
        print(Listing.of(code.code()));
        return 0;
    }
}
