package org.riscv.intrinsics.tools.machine;

import org.apache.commons.io.file.PathUtils;
import org.riscv.intrinsics.tools.cli.Installation;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * {@code java} keeps only the last module path, so a program's own must be joined with mode
 * graal's.
 */
final class ModulePaths {
    private static final Set<String> MODULE_PATH = Set.of("-p", "--module-path");
    private static final Set<String> MAIN = Set.of("-jar", "-m", "--module");
    private static final String WITH_VALUE =
            "-cp|-classpath|--class-path|--upgrade-module-path|--add-(modules|exports|opens|reads)"
                    + "|--patch-module|--limit-modules|--enable-native-access|--source";

    private ModulePaths() {}

    /** Arguments for {@code java}, with the jar added to any module path before the main class. */
    static List<String> including(Path jar, List<String> arguments) {
        List<String> joined = new ArrayList<>(arguments);
        for (int i = optionCount(arguments) - 1; i >= 0; i--) {
            String word = joined.get(i);
            if (word.startsWith("--module-path=")
                    || (i > 0 && MODULE_PATH.contains(joined.get(i - 1)))) {
                joined.set(i, word + File.pathSeparator + jar);
            }
        }
        return joined;
    }

    /** How many of the arguments for {@code java} are the JVM's own. */
    static int optionCount(List<String> arguments) {
        int count = 0;
        while (count < arguments.size() && !endsOptions(arguments.get(count))) {
            String word = arguments.get(count);
            count += MODULE_PATH.contains(word) || word.matches(WITH_VALUE) ? 2 : 1;
        }
        return Math.min(count, arguments.size());
    }

    /**
     * The options that let a class run whose package the product's module has too, as the JVM would
     * look for it only there. They patch the module with a copy of that package, made in a folder.
     */
    static List<String> patching(Class<?> main, Path location, Path folder) throws IOException {
        String name = main.getPackageName().replace('.', '/');
        try (FileSystem product = FileSystems.newFileSystem(Installation.productJar());
                FileSystem jar =
                        Files.isDirectory(location) ? null : FileSystems.newFileSystem(location)) {
            if (name.isEmpty() || !Files.exists(product.getPath(name))) {
                return List.of();
            }
            PathUtils.copyDirectory(
                    jar == null ? location.resolve(name) : jar.getPath(name),
                    Files.createDirectories(folder.resolve(name)));
            return List.of("--patch-module=" + LaunchOptions.MODULE + "=" + folder);
        }
    }

    private static boolean endsOptions(String word) {
        return MAIN.contains(word)
                || word.startsWith("--module=")
                || !(word.startsWith("-") || word.startsWith("@"));
    }
}
