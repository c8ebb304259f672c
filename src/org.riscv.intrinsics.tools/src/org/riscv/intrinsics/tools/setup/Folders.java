package org.riscv.intrinsics.tools.setup;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;

/** Operations on whole folders. None follows a symbolic link. */
public final class Folders {
    private Folders() {}

    /** The folder and all that is in it, parents first, or nothing if it does not exist. */
    public static List<Path> walk(Path folder) throws IOException {
        if (!Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            return List.of();
        }
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.sorted().toList();
        }
    }

    /** The regular files below a folder, in order. */
    public static List<Path> files(Path folder) throws IOException {
        return walk(folder).stream().filter(Files::isRegularFile).toList();
    }

    /** Copies a file over any other, and makes the folders that its new place lacks. */
    public static void copy(Path file, Path target) throws IOException {
        Files.createDirectories(target.resolveSibling(""));
        Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING);
    }

    public static void delete(Path folder) throws IOException {
        for (Path path : walk(folder).reversed()) {
            Files.delete(path);
        }
    }
}
