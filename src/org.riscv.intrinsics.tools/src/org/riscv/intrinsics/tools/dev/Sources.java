package org.riscv.intrinsics.tools.dev;

import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Some or all of the project's own source files, by language. */
record Sources(Path home, List<Path> files) {
    private static final List<String> ROOTS =
            List.of("src", "bench", "mx.intrinsics", "scripts", "rvi", ".ci");

    /** The files in the given files and folders, or every one if none is given. */
    static Sources in(List<Path> given) throws IOException {
        Path home = Installation.home();
        List<Path> roots = new ArrayList<>();
        for (Path path : given) {
            if (!Files.exists(path)) {
                throw new ToolException("no such file or folder: " + path);
            }
            roots.add(path.toRealPath());
        }
        List<Path> files = new ArrayList<>();
        for (String root : ROOTS) {
            files.addAll(Folders.files(home.resolve(root)));
        }
        files.removeIf(file -> home.relativize(file).toString().contains("/target/"));
        files.removeIf(file -> !roots.isEmpty() && roots.stream().noneMatch(file::startsWith));
        return new Sources(home, files);
    }

    List<Path> java() {
        return endingIn(".java");
    }

    /** The Java files of the product and the tools, which the type checkers look at. */
    List<Path> mainJava() {
        Path tests = home.resolve("src/org.riscv.intrinsics.test");
        return java().stream().filter(file -> !file.startsWith(tests)).toList();
    }

    List<Path> python() {
        return endingIn(".py");
    }

    List<Path> shell() {
        List<Path> commands = List.of(home.resolve("rvi"), home.resolve(".ci/run"));
        return files.stream()
                .filter(file -> commands.contains(file) || file.toString().endsWith(".sh"))
                .toList();
    }

    private List<Path> endingIn(String suffix) {
        return files.stream().filter(file -> file.toString().endsWith(suffix)).toList();
    }
}
