package org.riscv.intrinsics.tools.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The outside programs that the tools use. Each is set up when it is first asked for. */
public final class Toolchain {
    private static final String LLVM_VERSION = "22";

    private Toolchain() {}

    /**
     * One of LLVM's programs, such as {@code llvm-mc}, {@code llvm-mca} or {@code llvm-objdump}.
     */
    public static Path llvm(String program) {
        return Apt.program(program + "-" + LLVM_VERSION, "llvm-" + LLVM_VERSION);
    }

    /** What builds other people's sources. */
    public static Path clang() {
        return Apt.program("clang-" + LLVM_VERSION, "clang-" + LLVM_VERSION);
    }

    public static Path linker() {
        return Apt.program("ld.lld-" + LLVM_VERSION, "lld-" + LLVM_VERSION);
    }

    /** A Maven command that runs on the host's JDK 25. */
    public static Command maven() {
        return Command.of(Apt.program("mvn", "maven"), "--batch-mode", "--no-transfer-progress")
                .env("JAVA_HOME", Host.jdk());
    }

    /** The static {@code qemu-riscv64}. */
    public static Path qemu() {
        return Cache.ofUser()
                .entry("qemu-10", "QEMU 10", Toolchain::unpackQemu)
                .resolve("qemu-riscv64");
    }

    private static void unpackQemu(Path folder) throws IOException {
        String architecture = Command.of("dpkg", "--print-architecture").capture().out().strip();
        Path root = folder.resolve("root");
        Debian.STABLE.unpack(architecture, root, "qemu-user");
        Files.copy(root.resolve("usr/bin/qemu-riscv64"), folder.resolve("qemu-riscv64"));
        Folders.delete(root);
    }
}
