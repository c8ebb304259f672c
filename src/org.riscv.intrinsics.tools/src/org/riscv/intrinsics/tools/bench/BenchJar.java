package org.riscv.intrinsics.tools.bench;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Progress;
import org.riscv.intrinsics.tools.setup.ToolException;
import org.riscv.intrinsics.tools.setup.Toolchain;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.zip.ZipFile;

/** The jar of bench/, built when it is first wanted and again after each change. */
public final class BenchJar {
    private static final String SERVER_CLASS = "org.riscv.intrinsics.bench.server.Main";

    private BenchJar() {}

    /** Where the package has it. It stays out of lib, which is the class path of the tools. */
    public static final String IN_PACKAGE = "share/benchmarks.jar";

    public static synchronized Path path() throws IOException {
        if (!Installation.isCheckout()) {
            return Installation.launcher().resolveSibling("../" + IN_PACKAGE).normalize();
        }
        Path bench = Installation.home().resolve("bench");
        Path out = Files.createDirectories(Installation.home().resolve("target/bench"));
        Path jar = out.resolve("benchmarks.jar");
        Path stamp = out.resolve("sources.digest");
        try (FileChannel lock = FileChannel.open(out.resolve("lock"), CREATE, WRITE)) {
            lock.lock();
            String digest = digest(bench);
            if (!Files.exists(jar)
                    || !Files.exists(stamp)
                    || !Files.readString(stamp).equals(digest)) {
                Progress.say("building " + jar);
                Folders.delete(bench.resolve("target"));
                Toolchain.maven().with("--quiet", "package").in(bench).capture().orThrow();
                // A rename leaves the old jar whole for a study that is still running from it.
                Files.move(bench.resolve("target/benchmarks.jar"), jar, ATOMIC_MOVE);
                Files.writeString(stamp, digest);
            }
        }
        return jar;
    }

    /** A user's own jar, once it is known to hold benchmarks and their harness. */
    public static Path checked(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            if (zip.getEntry("META-INF/BenchmarkList") == null) {
                throw new ToolException(
                        "--jar "
                                + jar
                                + " has no META-INF/BenchmarkList: build it with JMH's annotation"
                                + " processor");
            }
            return jar.toAbsolutePath();
        } catch (IOException e) {
            throw new ToolException("--jar " + jar + " can't be read as a jar: " + e, e);
        }
    }

    /** The server workload, with its options. */
    public static Command server(Jvm jvm, List<String> options) throws IOException {
        return jvm.command().with("-cp", path(), SERVER_CLASS, options);
    }

    private static String digest(Path bench) throws IOException {
        ByteArrayOutputStream content = new ByteArrayOutputStream();
        Files.copy(bench.resolve("pom.xml"), content);
        for (Path file : Folders.files(bench.resolve("src"))) {
            Files.copy(file, content);
        }
        return UUID.nameUUIDFromBytes(content.toByteArray()).toString();
    }
}
