package org.riscv.intrinsics.tools.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A temporary folder, deleted when it is closed or when the user interrupts the command. */
public record TempFolder(Path folder) implements AutoCloseable {
    private static final Set<Path> OPEN = ConcurrentHashMap.newKeySet();

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(TempFolder::discard)));
    }

    public static TempFolder create(String purpose) throws IOException {
        Path folder = Files.createTempDirectory("rvi-" + purpose);
        OPEN.add(folder);
        return new TempFolder(folder);
    }

    @Override
    public void close() {
        discard(folder);
    }

    private static void discard(Path folder) {
        try {
            Folders.delete(folder);
            OPEN.remove(folder);
        } catch (IOException e) {
            Progress.say("cannot delete " + folder + ": " + e);
        }
    }
}
