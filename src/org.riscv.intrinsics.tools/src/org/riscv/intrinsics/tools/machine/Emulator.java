package org.riscv.intrinsics.tools.machine;

import org.riscv.intrinsics.asm.Extension;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.nio.file.Path;

/**
 * Runs riscv64 programs as a profile's CPU: in QEMU, or directly on a riscv64 host.
 *
 * @param poisoned whether agnostic vector lanes are set to ones, which QEMU otherwise leaves alone
 */
public record Emulator(Profile profile, boolean poisoned) {
    /** QEMU would report the host's release, and below 6.8.5 the JVM then leaves vectors off. */
    private static final String LINUX_RELEASE =
            System.getenv().getOrDefault("QEMU_UNAME", "6.12.0");

    public Emulator(Profile profile) {
        this(profile, false);
    }

    /** A statically linked program; add its arguments and a timeout, then run the command. */
    public Command command(Path program) {
        return Host.isRiscv64() ? direct(program) : qemu().with(program);
    }

    /** A program that loads libraries from under a root, and first from {@code libraryPath}. */
    public Command dynamicCommand(Path root, Path program, String libraryPath) {
        if (Host.isRiscv64()) {
            return direct(program);
        }
        return qemu().with("-L", root).with("-E", "LD_LIBRARY_PATH=" + libraryPath, program);
    }

    private Command direct(Path program) {
        if (!profile.isNative()) {
            RealCpu.requireAbleToPlay(profile);
        }
        return Command.of(program);
    }

    private Command qemu() {
        boolean ones = poisoned && profile.has(Extension.V);
        String lanes = ones ? ",rvv_ta_all_1s=true,rvv_ma_all_1s=true" : "";
        return Command.of(Toolchain.qemu(), "-r", LINUX_RELEASE, "-cpu", profile.qemuCpu() + lanes);
    }
}
