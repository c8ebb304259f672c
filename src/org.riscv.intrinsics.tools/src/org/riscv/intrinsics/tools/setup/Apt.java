package org.riscv.intrinsics.tools.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** Installs programs of the host from Debian's packages. */
public final class Apt {
    private static final Duration LOCK_WAIT = Duration.ofMinutes(15);
    private static final Duration RETRY = Duration.ofSeconds(3);

    private Apt() {}

    /** Returns a program from the PATH, after installing its packages if it is not there. */
    public static synchronized Path program(String name, String... packages) {
        if (Host.find(name).isEmpty()) {
            install(name, List.of(packages));
        }
        return Host.find(name)
                .orElseThrow(() -> new ToolException(name + " is installed but not on the PATH"));
    }

    /**
     * Unpacks packages, with those that they need and this machine lacks. No service is started.
     */
    public static void unpack(Path folder, String... packages) throws IOException {
        Path archives = folder.resolve("archives");
        Files.createDirectories(archives.resolve("partial"));
        if (Host.isRoot()) {
            aptGet(List.of("update"));
        }
        aptGet(
                        List.of(
                                "install",
                                "-y",
                                "--no-install-recommends",
                                "--download-only",
                                "--reinstall",
                                "-oDebug::NoLocking=1",
                                "-oDir::Cache::archives=" + archives,
                                List.of(packages)))
                .orThrow();
        for (Path archive : Folders.files(archives)) {
            if (archive.toString().endsWith(".deb")) {
                Command.of("dpkg", "--extract", archive, folder).capture().orThrow();
            }
        }
        Folders.delete(archives);
    }

    private static void install(String program, List<String> packages) {
        String names = String.join(" ", packages);
        if (Host.find("apt-get").isEmpty()) {
            throw new ToolException(
                    program + " is missing; put it on the PATH (Debian has it in " + names + ")");
        }
        if (!Host.isRoot()) {
            throw new ToolException(needsRoot(program, packages));
        }
        Progress.say("installing " + names + " with apt-get");
        // One dead source fails the update, while the install may still find its packages.
        aptGet(List.of("update"));
        aptGet(List.of("install", "-y", "--no-install-recommends", packages)).orThrow();
    }

    /** Names all that any command needs, so that the user has to become root only once. */
    static String needsRoot(String program, List<String> packages) {
        Set<String> all = new LinkedHashSet<>(packages);
        all.addAll(
                List.of(
                        "maven",
                        "llvm-22",
                        "clang-22",
                        "lld-22",
                        "mmdebstrap",
                        "shellcheck",
                        "python3-pip"));
        return program
                + " is missing, and installing it needs root. Run this, then try again:\n"
                + "  sudo sh -c 'apt-get update; apt-get install -y "
                + String.join(" ", all)
                + "'";
    }

    /** Retries while another apt holds a lock: apt's own option to wait covers only dpkg's. */
    private static Outcome aptGet(List<Object> arguments) {
        long deadline = System.nanoTime() + LOCK_WAIT.toNanos();
        for (int attempt = 0; ; attempt++) {
            Outcome outcome =
                    Command.of("apt-get", "-q", arguments)
                            .env("DEBIAN_FRONTEND", "noninteractive")
                            .env("LC_ALL", "C")
                            .capture();
            if (!outcome.err().contains("Could not get lock") || System.nanoTime() > deadline) {
                return outcome;
            }
            if (attempt == 0) {
                Progress.say("waiting for another apt to finish");
            }
            LockSupport.parkNanos(RETRY.toNanos());
        }
    }
}
