package org.riscv.intrinsics.tools.machine;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.lab.Operation;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Debian;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Outcome;
import org.riscv.intrinsics.tools.setup.RiscvJdk;
import org.riscv.intrinsics.tools.setup.TempFolder;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A riscv64 JVM to launch, for commands and tests alike.
 *
 * <pre>{@code
 * Outcome outcome = RiscvJvm.on("k1", Mode.GRAAL).eager().options("-Drvi.log=true").run(Main.class);
 * }</pre>
 */
public final class RiscvJvm {
    private final Profile profile;
    private final Mode mode;
    private final List<String> options = new ArrayList<>();
    private @Nullable RiscvJdk jdk;
    private boolean poisoned;
    private Duration timeout = Duration.ofMinutes(5);

    private RiscvJvm(Profile profile, Mode mode) {
        this.profile = profile;
        this.mode = mode;
    }

    public static RiscvJvm on(Profile profile, Mode mode) {
        return new RiscvJvm(profile, mode);
    }

    public static RiscvJvm on(String cpu, Mode mode) {
        return on(Profile.parse(cpu), mode);
    }

    public Profile profile() {
        return profile;
    }

    public Mode mode() {
        return mode;
    }

    /** Has every intrinsic in place before {@code main} starts. */
    public RiscvJvm eager() {
        return options("-Drvi.eager=true");
    }

    /** Adds JVM options, after those of the mode. */
    public RiscvJvm options(String... more) {
        options.addAll(List.of(more));
        return this;
    }

    /** Uses this JDK in place of the toolchain's. */
    public RiscvJvm jdk(RiscvJdk chosen) {
        jdk = chosen;
        return this;
    }

    public int version() {
        return jdk == null ? Jdk.USUAL : jdk.version();
    }

    /** Why its JDK can't have its mode, if so. */
    public Optional<String> misfit() {
        return mode.misfit(version());
    }

    /** See {@link Emulator#poisoned}. */
    public RiscvJvm poisoningAgnosticLanes() {
        poisoned = true;
        return this;
    }

    /** Changes the time limit of {@link #run}. */
    public RiscvJvm timeout(Duration limit) {
        timeout = limit;
        return this;
    }

    /** The options of the mode and those added: what a user gives to {@code java} on a board. */
    public List<String> flags() {
        if (misfit().isPresent()) {
            throw new ToolException(misfit().get());
        }
        List<String> flags = new ArrayList<>(mode.options(profile, version()));
        if (mode == Mode.GRAAL) {
            flags.addAll(LaunchOptions.keepingC2(options));
        }
        flags.addAll(options);
        return flags;
    }

    /** {@code java} with its options; add a main class and arguments. It has no time limit. */
    public Command command() {
        RiscvJdk chosen = jdk == null ? RiscvJdk.of(Debian.STABLE) : jdk;
        Path home = chosen.home();
        // With these first on its path, the launcher does not execute itself anew outside QEMU.
        String libraries = home.resolve("lib/server") + ":" + home.resolve("lib");
        Command java =
                new Emulator(profile, poisoned)
                        .dynamicCommand(chosen.root(), home.resolve("bin/java"), libraries);
        if (!Host.isRiscv64()) {
            // The default way runs a riscv64 helper program, which the host cannot execute.
            java.with("-Djdk.lang.Process.launchMechanism=FORK");
        } else if (!profile.isNative()) {
            java.with("-Drvi.cpu=" + profile.cpu().isa());
        }
        return java.with(profile.jvmOptions(), flags());
    }

    /** Runs a class, with its own jar or folder and the lab's as the class path, for its output. */
    public Outcome run(Class<?> main, String... arguments) {
        Path own = Installation.locationOf(main);
        String classPath = own + File.pathSeparator + Installation.locationOf(Operation.class);
        try (var patch = TempFolder.create("patch")) {
            Command java = command().timeout(timeout);
            if (mode == Mode.GRAAL) {
                java.with(ModulePaths.patching(main, own, patch.folder()));
            }
            return java.with("-cp", classPath, main.getName(), List.of(arguments)).capture();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
