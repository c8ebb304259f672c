package org.riscv.intrinsics.tools.setup;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** The machine that the tools run on. */
public final class Host {
    private Host() {}

    /** Whether riscv64 programs run here as they are, with no emulator. */
    public static boolean isRiscv64() {
        return System.getProperty("os.arch").equals("riscv64");
    }

    public static boolean isRoot() {
        try {
            return Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The JDK that runs the tools. */
    public static Path jdk() {
        return Path.of(System.getProperty("java.home"));
    }

    /** Looks for a program on the PATH. */
    public static Optional<Path> find(String program) {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator))
                .filter(folder -> !folder.isEmpty())
                .map(folder -> Path.of(folder, program))
                .filter(path -> Files.isRegularFile(path) && Files.isExecutable(path))
                .findFirst();
    }
}
