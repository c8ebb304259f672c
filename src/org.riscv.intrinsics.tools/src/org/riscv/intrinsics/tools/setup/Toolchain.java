package org.riscv.intrinsics.tools.setup;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The outside programs that the tools use. Each is set up when it is first asked for. */
public final class Toolchain {
    private static final String LLVM_VERSION = "22";

    /** Debian 13: the first with a riscv64 JDK 25, and with a QEMU that has vector crypto. */
    private static final String DEBIAN_SUITE = "trixie";

    private static final String RISCV_PACKAGES = "openjdk-25-jdk-headless,libssl3t64,zlib1g";

    private Toolchain() {}

    /**
     * One of LLVM's programs, such as {@code llvm-mc}, {@code llvm-mca} or {@code llvm-objdump}.
     */
    public static Path llvm(String program) {
        return Apt.program(program + "-" + LLVM_VERSION, "llvm-" + LLVM_VERSION);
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

    /** The root of the riscv64 libraries, with OpenSSL and zlib in usr/lib/riscv64-linux-gnu. */
    public static Path sysroot() {
        if (Host.isRiscv64()) {
            return Path.of("/");
        }
        return Cache.ofUser()
                .entry("sysroot-1", "the riscv64 JDK 25 and libraries", Toolchain::unpackSysroot);
    }

    /** The riscv64 JDK 25. */
    public static Path riscvJdk() {
        return Host.isRiscv64()
                ? Host.jdk()
                : sysroot().resolve("usr/lib/jvm/java-25-openjdk-riscv64");
    }

    private static void unpackQemu(Path folder) throws IOException {
        String architecture = Command.of("dpkg", "--print-architecture").capture().out().strip();
        Path root = folder.resolve("root");
        unpack(architecture, "qemu-user", root);
        Files.copy(root.resolve("usr/bin/qemu-riscv64"), folder.resolve("qemu-riscv64"));
        Folders.delete(root);
    }

    private static void unpackSysroot(Path root) throws IOException {
        unpack("riscv64", RISCV_PACKAGES, root);
        // QEMU looks for every absolute path here first, so these would hide the host's own.
        for (String name : List.of("dev", "home", "proc", "root", "run", "sys", "tmp", "var")) {
            Folders.delete(root.resolve(name));
        }
        if (!Files.exists(root.resolve("lib"))) {
            Files.createSymbolicLink(root.resolve("lib"), Path.of("usr/lib"));
        }
        makeLinksRelative(root);
    }

    /** Links whose target is not in the sysroot, such as the trust store, go on to the host's. */
    static void makeLinksRelative(Path root) throws IOException {
        for (Path link : Folders.walk(root)) {
            if (Files.isSymbolicLink(link) && Files.readSymbolicLink(link).isAbsolute()) {
                Path target = Path.of(root.toString(), Files.readSymbolicLink(link).toString());
                if (Files.exists(target) || Files.isSymbolicLink(target)) {
                    Files.delete(link);
                    Files.createSymbolicLink(
                            link, requireNonNull(link.getParent()).relativize(target));
                }
            }
        }
    }

    /** Unpacks signed packages and what they depend on, running none of their scripts. */
    private static void unpack(String architecture, String packages, Path root) {
        Command.of(Apt.program("mmdebstrap", "mmdebstrap", "debian-archive-keyring"))
                .with("--variant=extract", "--mode=chrootless", "--architectures=" + architecture)
                .with("--include=" + packages, DEBIAN_SUITE, root)
                .capture(Toolchain::showStep)
                .orThrow();
    }

    private static void showStep(String line) {
        if (line.matches("I: (running apt|downloading|extracting).*")) {
            Progress.say("  " + line.substring("I: ".length()));
        }
    }
}
