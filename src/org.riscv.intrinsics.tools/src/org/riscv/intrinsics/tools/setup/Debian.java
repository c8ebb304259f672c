package org.riscv.intrinsics.tools.setup;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A release of Debian whose riscv64 JDK and libraries can run here. Each is set up on first use.
 */
public enum Debian {
    /** Debian 13: the first with a riscv64 JDK 25, and with a QEMU that has vector crypto. */
    STABLE("trixie", "sysroot-2", "openjdk-25-jdk-headless"),
    /** It moves, so its JDK is the newest that it has. */
    TESTING(
            "testing",
            "sysroot-testing-1",
            "?or(?name(^openjdk-2[89]-jre-headless$),?name(^openjdk-[3-9].-jre-headless$))");

    private static final String LIBRARIES = "libssl3t64,zlib1g,libgcrypt20,libdeflate0";

    private final String suite;
    private final String entry;
    private final String jdkPackages;

    Debian(String suite, String entry, String jdkPackages) {
        this.suite = suite;
        this.entry = entry;
        this.jdkPackages = jdkPackages;
    }

    /** The root of its files. A riscv64 host's own files stand for the stable release. */
    public Path root() {
        if (Host.isRiscv64() && this == TESTING) {
            throw new ToolException("Debian testing runs only under QEMU");
        }
        return Host.isRiscv64()
                ? Path.of("/")
                : Cache.ofUser()
                        .entry(
                                entry,
                                "the riscv64 JDK and libraries of Debian " + this,
                                root -> unpackRoot(root, jdkPackages, LIBRARIES));
    }

    public Path jdk() {
        Path folder = root().resolve("usr/lib/jvm");
        if (Host.isRiscv64()) {
            return Host.jdk();
        }
        try (Stream<Path> jdks = Files.list(folder)) {
            return jdks.filter(jdk -> jdk.toString().matches(".*/java-\\d\\d-openjdk-riscv64"))
                    .max(Comparator.naturalOrder())
                    .orElseThrow(
                            () -> new ToolException("Debian " + this + " has no JDK for riscv64"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Unpacks jtreg, which is Java alone, with its libraries. */
    public void unpackJtreg(Path root) throws IOException {
        unpackRoot(root, "jtreg8");
    }

    /** Makes a root for QEMU of some packages. */
    void unpackRoot(Path root, String... packages) throws IOException {
        unpack("riscv64", root, packages);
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
    void unpack(String architecture, Path root, String... packages) {
        Command.of(Apt.program("mmdebstrap", "mmdebstrap", "debian-archive-keyring"))
                .with("--variant=extract", "--mode=chrootless", "--architectures=" + architecture)
                .with(Stream.of(packages).map(names -> "--include=" + names).toList())
                // A mirror's copy of testing may be past its date. Signatures are checked all the
                // same.
                .with("--aptopt=Acquire::Check-Valid-Until " + (this == STABLE), suite, root)
                .capture(Debian::showStep)
                .orThrow();
    }

    private static void showStep(String line) {
        if (line.matches("I: (running apt|downloading|extracting).*")) {
            Progress.say("  " + line.substring("I: ".length()));
        }
    }
}
