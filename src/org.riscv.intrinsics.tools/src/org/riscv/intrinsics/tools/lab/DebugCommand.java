package org.riscv.intrinsics.tools.lab;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.kernel.Contract;
import org.riscv.intrinsics.tools.lab.call.Call;
import org.riscv.intrinsics.tools.lab.check.Checker;
import org.riscv.intrinsics.tools.lab.check.KernelBuild;
import org.riscv.intrinsics.tools.lab.check.Program;
import org.riscv.intrinsics.tools.lab.check.SavedCase;
import org.riscv.intrinsics.tools.lab.debug.Gdb;
import org.riscv.intrinsics.tools.lab.debug.StepTrace;
import org.riscv.intrinsics.tools.machine.CrashSite;
import org.riscv.intrinsics.tools.machine.Profile;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToIntFunction;

/** {@code rvi debug}. */
@CommandLine.Command(
        name = "debug",
        description = "Run a kernel's failing case under gdb, or trace it.")
public final class DebugCommand extends LabCommand {
    private static final int USUAL_BYTES = 64;

    @Parameters(
            paramLabel = "KERNEL",
            description =
                    "Its case is the one that check last saved. After -- come gdb's own options.")
    List<String> words = List.of();

    @Option(names = "--case", paramLabel = "FILE", description = "Another saved case.")
    @Nullable Path file;

    @Option(
            names = "--cpu",
            paramLabel = "CPU",
            description = "In place of a saved case, a usual call on this CPU.")
    @Nullable String cpu;

    @Option(
            names = "--size",
            paramLabel = "BYTES",
            description = "Likewise, of so many bytes. Default: 64.")
    @Nullable Integer size;

    @Option(
            names = "--trace",
            description = "Print each instruction with what it changed, with no debugger.")
    boolean traces;

    @Option(
            names = "--crash",
            paramLabel = "LOG",
            description =
                    "Only say in which kernel, label and line of Java a JVM's hs_err log ends.")
    @Nullable Path crashLog;

    /** Runs gdb on the user's terminal. */
    ToIntFunction<Command> terminal = Command::passThrough;

    @Override
    int run() throws IOException {
        if (crashLog != null) {
            return locate(crashLog);
        }
        SavedCase saved = chosenCase();
        Program program = Checker.program(saved, catalog);
        long wrong = saved.difference() == null ? 0 : saved.difference().address();
        try {
            if (!traces) {
                return Gdb.debug(program, wrong, words.stream().skip(1).toList(), terminal);
            }
            StepTrace.print(program, wrong, this::print);
            return 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ToolException("interrupted", e);
        }
    }

    private int locate(Path log) throws IOException {
        if (!Files.isRegularFile(log)) {
            throw new ToolException("--crash " + log + ": no such file");
        }
        List<Cpu> cpus =
                Targets.profiles(Objects.requireNonNullElse(cpu, Targets.ALL)).stream()
                        .map(Profile::cpu)
                        .toList();
        Optional<String> site = CrashSite.in(log, catalog, cpus);
        print(
                site.orElse(
                        "The instructions in that log are no kernel's, for "
                                + (cpu == null
                                        ? "any profile; try --cpu with the board's ISA."
                                        : cpu + ".")));
        return site.isPresent() ? 0 : 1;
    }

    private SavedCase chosenCase() {
        if (words.isEmpty() && file == null) {
            throw new ToolException("name a kernel, or give --case or --crash");
        }
        if (file != null) {
            SavedCase saved = SavedCase.read(file);
            if (cpu != null
                    || size != null
                    || !(words.isEmpty() || saved.kernels().getFirst().equals(words.getFirst()))) {
                throw new ToolException(
                        "--case names the kernel, "
                                + saved.kernels().getFirst()
                                + ", the CPU and the size; give no others");
            }
            return saved;
        }
        Targets.Target target = targets().single(words.getFirst(), cpu);
        Path latest = SavedCase.fileOf(target.kernel().name());
        if (cpu == null && size == null && Files.exists(latest)) {
            Progress.say("running the case in " + latest);
            return SavedCase.read(latest);
        }
        int bytes = Objects.requireNonNullElse(size, USUAL_BYTES);
        if (bytes < 0 || bytes > Call.MAX_LENGTH) {
            throw new ToolException(
                    "--size must be from 0 to " + Call.MAX_LENGTH + ", not " + bytes);
        }
        Contract contract = target.kernel().contract();
        int length =
                contract.hasLength() || contract.isSized()
                        ? Math.ceilDiv(bytes, contract.unit()) * contract.unit()
                        : contract.unit();
        return SavedCase.usual(new KernelBuild(target.kernel(), target.profile().cpu()), length);
    }
}
