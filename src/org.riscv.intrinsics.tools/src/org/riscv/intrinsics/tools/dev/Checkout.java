package org.riscv.intrinsics.tools.dev;

import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Folders;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The project's own source files, as the formatter and the linters see them. */
record Checkout(Path home) {
    static Checkout current() {
        return new Checkout(Installation.home());
    }

    /** A version that pom.xml names in the property {@code TOOL.version}. */
    String version(String tool) throws IOException {
        String pom = Files.readString(home.resolve("pom.xml"));
        Matcher property = Pattern.compile("<" + tool + "\\.version>(.*?)<").matcher(pom);
        if (!property.find()) {
            throw new ToolException("pom.xml has no property " + tool + ".version");
        }
        return property.group(1);
    }

    List<Path> javaFiles() throws IOException {
        return Folders.files(home.resolve("src")).stream()
                .filter(file -> file.toString().endsWith(".java"))
                .filter(file -> !home.relativize(file).toString().contains("/target/"))
                .toList();
    }

    /** The Java files that differ from the upstream branch, or all if git cannot tell. */
    List<Path> changedJavaFiles() throws IOException {
        var changed = git("diff", "--name-only", "--merge-base", "@{upstream}").capture();
        if (!changed.succeeded()) {
            return javaFiles();
        }
        String added = git("ls-files", "--others", "--exclude-standard").capture().out();
        List<Path> paths = (changed.out() + added).lines().map(home::resolve).toList();
        return javaFiles().stream().filter(paths::contains).toList();
    }

    private Command git(Object... arguments) {
        return Command.of("git").with(arguments).in(home);
    }
}
