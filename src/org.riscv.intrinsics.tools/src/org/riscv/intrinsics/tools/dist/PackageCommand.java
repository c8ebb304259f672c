package org.riscv.intrinsics.tools.dist;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.tools.bench.BenchJar;
import org.riscv.intrinsics.tools.build.Build;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.Host;
import org.riscv.intrinsics.tools.setup.TempFolder;
import org.riscv.intrinsics.tools.setup.ToolException;

import picocli.CommandLine;
import picocli.CommandLine.Option;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.Callable;

/** {@code rvi package}. */
@CommandLine.Command(
        name = "package",
        description =
                "Build an archive with bin/rvi, the jars and the docs, which runs from any folder.")
public final class PackageCommand implements Callable<Integer> {
    private static final List<String> DOCUMENTS =
            List.of("README.md", "CHANGELOG.md", "LICENSE", "docs");

    @Option(
            names = "--out",
            paramLabel = "DIR",
            description = "The folder to write to. Default: target in the checkout.")
    private @Nullable Path out;

    @Override
    public Integer call() throws IOException {
        Path home = Installation.home();
        Path folder = (out == null ? home.resolve("target") : out).toAbsolutePath();
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new ToolException("--out: " + folder + " is not a folder");
        }
        String name = "rvi-" + Installation.version();
        Path archive = folder.resolve(name + ".tar.gz");
        Path work = Files.createTempDirectory(Files.createDirectories(folder), ".rvi-package");
        try {
            layOut(home, work.resolve(name));
            Command.of("tar", "--create", "--gzip", "--file=partial", "--sort=name")
                    .with("--owner=0", "--group=0", "--numeric-owner", "--mode=go=rX", name)
                    .in(work)
                    .capture()
                    .orThrow();
            Files.move(work.resolve("partial"), archive, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Folders.delete(work);
        }
        System.out.println(archive);
        return 0;
    }

    private static void layOut(Path home, Path root) throws IOException {
        Path lib = root.resolve("lib");
        Path launcher = root.resolve("bin/rvi");
        Folders.copy(home.resolve("scripts/packaged-rvi.sh"), launcher);
        Command.of("chmod", "+x", launcher).capture().orThrow();
        Folders.copy(home.resolve("scripts/host-jdk.sh"), lib.resolve("host-jdk.sh"));
        try (TempFolder scratch = TempFolder.create("package")) {
            Build build = Build.afresh(home, scratch.folder());
            for (Path jar : build.productJars()) {
                Folders.copy(jar, lib.resolve(jar.getFileName()));
            }
            Command pack = Command.of(Host.jdk().resolve("bin/jar"), "--create");
            pack.with("--file", lib.resolve("rvi-tools.jar"));
            build.toolClasses().forEach(classes -> pack.with("-C", classes, "."));
            pack.capture().orThrow();
            build.copyRuntimeLibraries(lib);
        }
        Folders.copy(BenchJar.path(), root.resolve(BenchJar.IN_PACKAGE));
        for (String document : DOCUMENTS) {
            for (Path file : Folders.files(home.resolve(document))) {
                Folders.copy(file, root.resolve(home.relativize(file)));
            }
        }
    }
}
