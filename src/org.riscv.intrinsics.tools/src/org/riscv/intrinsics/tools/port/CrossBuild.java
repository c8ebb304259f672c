package org.riscv.intrinsics.tools.port;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import org.riscv.intrinsics.binding.Jdk;
import org.riscv.intrinsics.tools.export.JdkTree;
import org.riscv.intrinsics.tools.setup.Apt;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A copy of the user's tree with the patch in it, and HotSpot's build of it for riscv64. */
final class CrossBuild {
    private static final Duration REPORT_EVERY = Duration.ofSeconds(30);
    private static final int LOG_LINES = 25;

    private final JdkTree tree;
    private final Path copy;
    private final Path build;
    private final String level;

    /** The level is {@code release} or {@code fastdebug}. Each has a build of its own. */
    CrossBuild(JdkTree tree, Path folder, String level) {
        this.tree = tree;
        this.copy = folder.resolve("source");
        this.build = folder.resolve("build-" + level);
        this.level = level;
    }

    Path source() {
        return copy;
    }

    /** A file is written only if it differs, so that make rebuilds no more than it must. */
    void updateCopy() throws IOException {
        Map<String, String> files = new TreeMap<>(tree.edited());
        if (tree.version() != Jdk.USUAL) {
            // HotSpot's build runs only small tools on the boot JDK, for which ours will do.
            String numbers = Files.readString(tree.top().resolve(JdkTree.NUMBERS), ISO_8859_1);
            files.put(
                    JdkTree.NUMBERS,
                    numbers.replace("BOOT_VERSIONS=\"", "BOOT_VERSIONS=\"" + Jdk.USUAL + " "));
        }
        Files.createDirectories(copy);
        Command.of(
                        Apt.program("rsync", "rsync"),
                        "--recursive",
                        "--links",
                        "--perms",
                        "--checksum",
                        "--delete")
                .with("--exclude=/.git", "--exclude=/build", "--exclude=/test/*/")
                .with(files.keySet().stream().map(file -> "--exclude=/" + file).toList())
                .with(tree.top().toAbsolutePath() + "/", copy)
                .capture()
                .orThrow();
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = copy.resolve(file.getKey());
            if (!Files.exists(path)
                    || !Files.readString(path, ISO_8859_1).equals(file.getValue())) {
                Files.writeString(path, file.getValue(), ISO_8859_1);
            }
        }
    }

    /** Builds what is stale, and gives the library. */
    Path libjvm() throws IOException, InterruptedException {
        Files.createDirectories(build);
        if (!Files.exists(build.resolve("Makefile"))) {
            configure();
        }
        Progress.say(
                "building the " + level + " libjvm.so; the log is " + build.resolve("make.log"));
        run(
                Command.of(
                        Apt.program("make", "make"),
                        "hotspot",
                        "CONF_CHECK=auto",
                        "JOBS=" + Runtime.getRuntime().availableProcessors()),
                "make.log");
        return build.resolve("support/modules_libs/java.base/server/libjvm.so");
    }

    /** Configure wants the headers of the desktop's libraries, though HotSpot uses none. */
    private void configure() throws IOException, InterruptedException {
        Apt.program("riscv64-linux-gnu-g++", "g++-riscv64-linux-gnu");
        for (String program : List.of("g++", "autoconf", "make", "zip", "unzip", "file")) {
            Apt.program(program, program);
        }
        Path headers = build.resolve("unused-headers");
        for (String header : List.of("cups/cups.h", "fontconfig/fontconfig.h")) {
            Files.createDirectories(headers.resolve(header).getParent());
            Files.writeString(headers.resolve(header), "#error HotSpot was not to need this\n");
        }
        Progress.say("configuring a " + level + " build for riscv64");
        run(
                Command.of("bash", copy.resolve("configure"), "--openjdk-target=riscv64-linux-gnu")
                        .with("--with-boot-jdk=" + Host.jdk(), "--with-debug-level=" + level)
                        .with("--with-native-debug-symbols=none", "--disable-warnings-as-errors")
                        .with(
                                "--enable-headless-only",
                                "--with-freetype=bundled",
                                "--with-zlib=bundled")
                        .with(
                                Stream.of("cups", "fontconfig", "alsa")
                                        .map(name -> "--with-" + name + "-include=" + headers)
                                        .toList()),
                "configure.out");
    }

    private void run(Command command, String logName) throws IOException, InterruptedException {
        Path log = build.resolve(logName);
        long start = System.currentTimeMillis();
        Process process = command.in(build).logTo(log).start();
        try {
            while (!process.waitFor(REPORT_EVERY.toSeconds(), TimeUnit.SECONDS)) {
                Progress.say(
                        "  "
                                + compiledSince(start)
                                + " files compiled; a whole build has about 1200");
            }
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
        if (process.exitValue() != 0) {
            List<String> lines = Files.readAllLines(log, ISO_8859_1);
            throw new ToolException(
                    "the build failed; this is the end of "
                            + log
                            + ":\n"
                            + String.join(
                                    "\n",
                                    lines.subList(
                                            Math.max(0, lines.size() - LOG_LINES), lines.size())));
        }
    }

    private long compiledSince(long time) {
        File[] files = build.resolve("hotspot/variant-server/libjvm/objs").toFile().listFiles();
        return Stream.ofNullable(files)
                .flatMap(Stream::of)
                .filter(file -> file.getName().endsWith(".o") && file.lastModified() >= time)
                .count();
    }
}
