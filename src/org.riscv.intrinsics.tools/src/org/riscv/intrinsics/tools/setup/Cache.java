package org.riscv.intrinsics.tools.setup;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/**
 * The folder, shared by all checkouts, that holds what was downloaded. An entry is made under a
 * lock and renamed into place, so it is either whole or absent.
 */
public record Cache(Path root) {
    /** File locks exclude other processes only; this excludes other threads. */
    private static final Object MAKING = new Object();

    /** Fills an empty folder, which is then moved: nothing in it may hold the folder's own path. */
    public interface Filler {
        void fill(Path folder) throws IOException;
    }

    /** {@code $RVI_CACHE}, or {@code rvi} in the user's cache folder. */
    public static Cache ofUser() {
        String home = variable("HOME", System.getProperty("user.home"));
        String caches = variable("XDG_CACHE_HOME", home + "/.cache");
        return new Cache(Path.of(variable("RVI_CACHE", caches + "/rvi")).toAbsolutePath());
    }

    /** Returns an entry's folder, made first if it is absent. */
    public Path entry(String name, String description, Filler filler) {
        Path entry = root.resolve(name);
        if (Files.isDirectory(entry)) {
            return entry;
        }
        synchronized (MAKING) {
            try {
                Files.createDirectories(root);
                try (var lock = FileChannel.open(root.resolve(name + ".lock"), CREATE, WRITE)) {
                    if (lock.tryLock() == null) {
                        Progress.say("waiting for another rvi that sets up " + description);
                        lock.lock();
                    }
                    if (!Files.isDirectory(entry)) {
                        Progress.say("setting up " + description + " in " + entry);
                        make(name, filler);
                    }
                }
            } catch (IOException e) {
                throw new ToolException("cannot set up " + description + ": " + e, e);
            }
        }
        return entry;
    }

    /** Each attempt has its own folder, since a killed one may have left a child still writing. */
    private void make(String name, Filler filler) throws IOException {
        Path attempts = root.resolve(name + ".partial");
        Folders.delete(attempts);
        Path folder = attempts.resolve(Long.toString(ProcessHandle.current().pid()));
        try {
            filler.fill(Files.createDirectories(folder));
            Files.move(folder, root.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Folders.delete(attempts);
        }
    }

    private static String variable(String name, String fallback) {
        String value = System.getenv(name);
        return value == null || value.isEmpty() ? fallback : value;
    }
}
