package org.riscv.intrinsics.tools.machine;

import org.riscv.intrinsics.algorithm.Catalog;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The JVM options of mode {@code graal}. */
final class LaunchOptions {
    static final String MODULE = "org.riscv.intrinsics";

    /** What Graal requires of the JDK, which a program that is itself a module might leave out. */
    static final String GRAAL_NEEDS =
            "java.logging,jdk.internal.vm.ci,jdk.management,jdk.unsupported";

    private LaunchOptions() {}

    /** The options, none of which touches the class path. */
    static List<String> of(Path productJar, Path compilerJar, List<Path> graalLibraries) {
        StringJoiner graalPath = new StringJoiner(File.pathSeparator);
        graalPath.add(compilerJar.toAbsolutePath().toString());
        for (Path library : graalLibraries) {
            graalPath.add(library.toAbsolutePath().toString());
        }
        List<String> options =
                new ArrayList<>(
                        List.of(
                                "-XX:+UnlockExperimentalVMOptions",
                                "-XX:+EnableJVMCI",
                                "-XX:+UseJVMCICompiler",
                                // The compiler is created before main, where it can act on
                                // -Drvi.eager.
                                "-XX:+EagerJVMCI",
                                "-Djvmci.Compiler=rvi",
                                "-Drvi.graal.path=" + graalPath,
                                "--module-path=" + productJar.toAbsolutePath(),
                                "--add-modules=" + MODULE + "," + GRAAL_NEEDS,
                                "--enable-native-access=" + MODULE,
                                "--add-opens=java.base/jdk.internal.misc=" + MODULE,
                                "--add-exports=java.base/jdk.internal.access=" + MODULE,
                                "--add-exports=java.base/jdk.internal.foreign.abi=" + MODULE,
                                "--add-exports=java.base/jdk.internal.loader=" + MODULE,
                                "--add-exports=jdk.internal.vm.ci/jdk.vm.ci.services=" + MODULE,
                                "--add-exports=jdk.internal.vm.ci/jdk.vm.ci.runtime=" + MODULE));
        // C1 would inline the small hooks into their callers, and so go round the kernels.
        options.add("-XX:CompileCommand=quiet");
        Catalog.intrinsics().stream()
                .flatMap(intrinsic -> intrinsic.hooks().stream())
                .map(
                        hook ->
                                hook.className().replace('.', '/')
                                        + "."
                                        + hook.name()
                                        + hook.descriptor())
                .distinct()
                .forEach(hook -> options.add("-XX:CompileCommand=dontinline," + hook));
        return options;
    }
}
