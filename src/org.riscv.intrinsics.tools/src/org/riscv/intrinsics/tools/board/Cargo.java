package org.riscv.intrinsics.tools.board;

import org.apache.commons.io.FileUtils;
import org.riscv.intrinsics.tools.bench.BenchJar;
import org.riscv.intrinsics.tools.cli.Digest;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The files that a command needs on the board. Those that it has from earlier are not sent. */
final class Cargo {
    private static final int MOST_FILES = 100_000;
    private static final String HOME = ".rvi/home/";

    private final Map<String, Path> byDigest = new LinkedHashMap<>();
    private final Map<String, String> digestsByPlace = new LinkedHashMap<>();

    /** Adds the rvi that is running, laid out as the package is. */
    void addTools(Path scratch, boolean withBenchmarks) throws IOException {
        boolean isCheckout = Installation.isCheckout();
        Path launcher =
                isCheckout
                        ? Installation.home().resolve("scripts/packaged-rvi.sh")
                        : Installation.launcher();
        add(launcher, HOME + "bin/rvi");
        add(
                launcher.resolveSibling(isCheckout ? "host-jdk.sh" : "../lib/host-jdk.sh"),
                HOME + "lib/host-jdk.sh");
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            Path path = Path.of(entry);
            Path jar = Files.isDirectory(path) ? packed(path, scratch) : path;
            add(jar, HOME + "lib/" + jar.getFileName());
        }
        if (withBenchmarks) {
            add(BenchJar.path(), HOME + BenchJar.IN_PACKAGE);
        }
    }

    /** With a fixed date, so that the same classes give the same jar. */
    private static Path packed(Path classes, Path scratch) {
        Path jar = scratch.resolve(classes.getFileName() + ".jar");
        Command.of(
                        Host.jdk().resolve("bin/jar"),
                        "--create",
                        "--date=2000-01-01T00:00:00Z",
                        "--file",
                        jar,
                        "-C",
                        classes,
                        ".")
                .capture()
                .orThrow();
        return jar;
    }

    /** Adds a file, or all that is in a folder. */
    void add(Path source, String place) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
            files = all.filter(Files::isRegularFile).limit(MOST_FILES + 1).toList();
        }
        if (files.size() > MOST_FILES) {
            throw new ToolException(
                    source + " has over " + MOST_FILES + " files, too many to copy to a board");
        }
        for (Path file : files) {
            String digest = Digest.of(file);
            byDigest.put(digest, file);
            digestsByPlace.put(Path.of(place).resolve(source.relativize(file)).toString(), digest);
        }
    }

    void deliver(Link link) throws IOException {
        link.step("lacking", byDigest.keySet());
        Set<String> lacking = Set.copyOf(List.of(link.line().split(" ", -1)));
        Map<String, Path> wanted = new LinkedHashMap<>(byDigest);
        wanted.keySet().retainAll(lacking);
        if (!wanted.isEmpty()) {
            long bytes = wanted.values().stream().mapToLong(file -> file.toFile().length()).sum();
            Progress.say("copying " + FileUtils.byteCountToDisplaySize(bytes) + " to the board");
        }
        for (Map.Entry<String, Path> file : wanted.entrySet()) {
            link.send(file.getKey(), file.getValue());
        }
        for (Map.Entry<String, String> file : digestsByPlace.entrySet()) {
            link.step("place", file.getValue(), file.getKey());
        }
    }
}
