package org.riscv.intrinsics.tools.lab;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Insn;
import org.riscv.intrinsics.asm.Listing;
import org.riscv.intrinsics.kernel.KernelCode;
import org.riscv.intrinsics.kernel.Parameter;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.io.IOException;
import java.util.List;

/** {@code rvi disasm}. */
@CommandLine.Command(
        name = "disasm",
        description = {
            "List a kernel's code, with its labels, register names and comments,",
            "or what Graal makes of a Java method, with its infopoints."
        })
public final class DisasmCommand extends LabCommand {
    @Parameters(
            index = "0",
            paramLabel = "KERNEL",
            description = "A name from rvi list, or CLASS::METHOD.")
    String name = "";

    @Option(names = "--cpu", paramLabel = "CPU", description = CPU_HELP)
    @Nullable String cpu;

    @Option(names = "--class-path", paramLabel = "PATH", description = "Where to find the class.")
    @Nullable String classPath;

    @Parameters(
            index = "1..*",
            paramLabel = "ARGS",
            description = "After --, what java is to run, so that the method has a profile.")
    List<String> program = List.of();

    @Override
    int run() throws IOException {
        if (name.contains("::")) {
            Profile profile = cpu == null ? Profile.standard() : Profile.parse(cpu);
            print(new MethodListing(name, profile, classPath, program).text());
            return 0;
        }
        if (classPath != null || !program.isEmpty()) {
            throw new ToolException("name one kernel, or a method as CLASS::METHOD");
        }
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
