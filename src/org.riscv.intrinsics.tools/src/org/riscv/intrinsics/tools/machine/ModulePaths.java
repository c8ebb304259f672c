package org.riscv.intrinsics.tools.machine;

import java.io.File;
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
    private static final Set<String> WITH_VALUE =
            Set.of(
                    "-cp",
                    "-classpath",
                    "--class-path",
                    "--upgrade-module-path",
                    "--add-modules",
                    "--add-exports",
                    "--add-opens",
                    "--add-reads",
                    "--patch-module",
                    "--limit-modules",
                    "--enable-native-access",
                    "--source");

    private ModulePaths() {}

    /** Arguments for {@code java}, with the jar added to any module path before the main class. */
    static List<String> including(Path jar, List<String> arguments) {
        List<String> joined = new ArrayList<>(arguments);
        boolean isPath = false;
        boolean isValue = false;
        for (int i = 0; i < joined.size(); i++) {
            String word = joined.get(i);
            if (isPath || word.startsWith("--module-path=")) {
                joined.set(i, word + File.pathSeparator + jar);
            } else if (!isValue && endsOptions(word)) {
                break;
            }
            isPath = MODULE_PATH.contains(word);
            isValue = WITH_VALUE.contains(word);
        }
        return joined;
    }

    private static boolean endsOptions(String word) {
        return MAIN.contains(word)
                || word.startsWith("--module=")
                || !(word.startsWith("-") || word.startsWith("@"));
    }
}
