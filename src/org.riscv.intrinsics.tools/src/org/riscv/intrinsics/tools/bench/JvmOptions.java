package org.riscv.intrinsics.tools.bench;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.cli.TextFile;
import org.riscv.intrinsics.tools.machine.CpuOption;
import org.riscv.intrinsics.tools.machine.JdkOption;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.ModeOptions;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The options that choose the JVM to measure, as a picocli mixin. */
public final class JvmOptions {
    @Mixin private final CpuOption cpu = new CpuOption();
    @Mixin private final ModeOptions modeOptions = new ModeOptions();
    @Mixin private final JdkOption jdk = new JdkOption();

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(
            names = "--java",
            paramLabel = "JAVA",
            description = "Any HotSpot's java, or its folder, run as it is. The mode is then c2.")
    private @Nullable String java;

    @Option(
            names = {"-J", "--jvm-option"},
            paramLabel = "OPTION",
            description = "An option for the measured JVM, as in -J-Xmx2g.")
    private List<String> options = List.of();

    private final Map<Mode, Jvm> chosen = new EnumMap<>(Mode.class);

    public boolean given(String option) {
        return command.commandLine().getParseResult().hasMatchedOption(option);
    }

    public Mode mode() {
        return java == null || given("--mode") ? modeOptions.mode() : Mode.C2;
    }

    public Jvm jvm(Mode mode) {
        return chosen.computeIfAbsent(mode, this::choose);
    }

    private Jvm choose(Mode mode) {
        RiscvJvm riscv = modeOptions.apply(jdk.jvm(cpu.profile(), mode));
        Jvm jvm = java == null ? Jvm.of(riscv) : foreign(java, riscv);
        return new Jvm(jvm.launcher(), jvm.flags(), mode, jvm.emulated() || onEmulatedBoard())
                .with(options);
    }

    private Jvm foreign(String name, RiscvJvm riscv) {
        if (given("--cpu") || given("--jdk")) {
            throw new ToolException("--java runs a JVM as it is, so it excludes --cpu and --jdk");
        }
        Jvm jvm = new Jvm(List.of(program(name).toString()), riscv.flags(), riscv.mode(), false);
        String architecture = jvm.property("os.arch");
        if (architecture.isEmpty()) {
            throw new ToolException("--java " + name + " does not answer as a JVM does");
        }
        if (riscv.mode().usesKernels() && !architecture.equals("riscv64")) {
            throw new ToolException(
                    "mode %s needs a riscv64 JVM, and %s is for %s"
                            .formatted(riscv.mode(), name, architecture));
        }
        String version = jvm.property("java.specification.version").replaceFirst("^1\\.", "");
        Optional<String> misfit = riscv.mode().misfit(Integer.parseInt(version));
        if (misfit.isPresent()) {
            throw new ToolException(misfit.get());
        }
        boolean emulated = !family(architecture).equals(family(System.getProperty("os.arch")));
        return new Jvm(jvm.launcher(), jvm.flags(), jvm.mode(), emulated);
    }

    /** A 64-bit machine runs its own 32-bit programs with no emulator. */
    private static String family(String architecture) {
        return architecture.replaceAll("^(i.86|x86.*)$", "amd64").replaceAll("^arm$", "aarch64");
    }

    private static Path program(String name) {
        Path given = Path.of(name);
        Path file = Files.isDirectory(given) ? given.resolve("bin/java") : given;
        if (Files.isRegularFile(file) && Files.isExecutable(file)) {
            return file.toAbsolutePath();
        }
        return Host.find(name)
                .filter(unused -> !name.contains("/"))
                .map(Path::toAbsolutePath)
                .orElseThrow(
                        () -> new ToolException("--java " + name + ": no such program or JDK"));
    }

    /** Whether this whole system runs on QEMU's RISC-V machine. */
    private static boolean onEmulatedBoard() {
        Path board = Path.of("/proc/device-tree/compatible");
        return Files.isReadable(board) && TextFile.read(board).contains("riscv-virtio");
    }
}
