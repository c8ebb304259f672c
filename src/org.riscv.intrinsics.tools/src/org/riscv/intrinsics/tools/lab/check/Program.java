package org.riscv.intrinsics.tools.lab.check;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.tools.lab.call.Call;
import org.riscv.intrinsics.tools.lab.harness.Quirk;
import org.riscv.intrinsics.tools.lab.harness.Routine;
import org.riscv.intrinsics.tools.lab.harness.Script;
import org.riscv.intrinsics.tools.setup.Command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** The calls of one case, and the CPU on which the harness is to make them. */
public record Program(Script script, Cpu cpu, Set<Quirk> quirks, List<Call> calls) {
    public List<Routine> routines() {
        return calls.stream().map(Call::routine).distinct().toList();
    }

    /** Writes the executable, and gives the command that runs it in QEMU with these options. */
    public Command in(Path folder, Object... options) throws IOException {
        return script.command(folder.resolve("harness"), cpu, quirks, options);
    }
}
