package org.riscv.intrinsics.tools.port;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;
import org.riscv.intrinsics.tools.setup.Apt;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.RiscvJdk;
import org.riscv.intrinsics.tools.setup.TempFolder;

import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Debian's JDK of the tree's release, with the new {@code libjvm.so} and the tree's edited classes.
 * Its modules are unpacked, as in a JDK's own build folder, so that classes can be replaced.
 */
final class GraftedJdk {
    /** As jlink left this class, it would look for the packed modules. The tree's own does not. */
    static final String MODULES_MAP =
            "src/java.base/share/classes/jdk/internal/module/SystemModulesMap.java";

    private GraftedJdk() {}

    static RiscvJdk of(int version, Path home, Path libjvm, List<Path> sources) throws IOException {
        RiscvJdk stock = RiscvJdk.of(version);
        if (!Files.isDirectory(home)) {
            Progress.say("unpacking JDK " + version + " into " + home);
            unpack(stock.home(), home);
        }
        Files.copy(libjvm, home.resolve("lib/server/libjvm.so"), REPLACE_EXISTING);
        if (!sources.isEmpty()) {
            compile(stock, sources, home.resolve("modules/java.base"));
        }
        return new RiscvJdk(home, stock.root());
    }

    private static void unpack(Path stock, Path home) throws IOException {
        Path partial = Path.of(home + ".partial");
        Folders.delete(partial);
        Command.of(
                        Apt.program("rsync", "rsync"),
                        "--recursive",
                        "--perms",
                        "--copy-links",
                        "--ignore-missing-args")
                .with(
                        "--exclude=/lib/modules",
                        "--exclude=*.jsa",
                        "--exclude=/jmods",
                        "--exclude=/man",
                        "--exclude=/docs")
                .with(dangling(stock), stock + "/", partial)
                .capture()
                .orThrow();
        try (FileSystem image =
                FileSystems.newFileSystem(
                        URI.create("jrt:/"), Map.of("java.home", stock.toString()))) {
            for (Path file : Folders.files(image.getPath("/modules"))) {
                Folders.copy(file, partial.resolve(file.toString().substring(1)));
            }
        }
        // Only packed modules can be hashed, and an attribute of an unknown name is ignored.
        Path base = partial.resolve("modules/java.base/module-info.class");
        Files.writeString(
                base,
                Files.readString(base, ISO_8859_1).replace("ModuleHashes", "UnusedHashes"),
                ISO_8859_1);
        Files.move(partial, home);
    }

    /** Debian's JDK has links into packages that are not there. */
    private static List<String> dangling(Path stock) throws IOException {
        return Folders.walk(stock).stream()
                .filter(file -> !Files.exists(file))
                .map(file -> "--exclude=/" + stock.relativize(file))
                .toList();
    }

    /** By that JDK's own javac, which alone reads its classes. */
    private static void compile(RiscvJdk stock, List<Path> sources, Path classes)
            throws IOException {
        Path stamp = classes.resolveSibling("../edited-classes");
        StringBuilder state = new StringBuilder();
        for (Path source : sources) {
            state.append(source).append(' ').append(Files.getLastModifiedTime(source)).append('\n');
        }
        if (Files.exists(stamp) && Files.readString(stamp).contentEquals(state)) {
            return;
        }
        Progress.say("compiling " + sources.size() + " of the JDK's classes");
        try (var scratch = TempFolder.create("classes")) {
            List<Path> copies = new ArrayList<>();
            for (Path source : sources) {
                copies.add(Files.copy(source, scratch.folder().resolve(source.getFileName())));
            }
            RiscvJvm.on("u74", Mode.C2)
                    .jdk(stock)
                    .command()
                    .with(
                            "-XX:TieredStopAtLevel=1",
                            "-m",
                            "jdk.compiler/com.sun.tools.javac.Main",
                            "-nowarn",
                            "-g",
                            "-XDstringConcat=inline")
                    .with("--patch-module", "java.base=" + scratch.folder(), "-d", classes, copies)
                    .capture()
                    .orThrow();
        }
        Files.writeString(stamp, state);
    }
}
