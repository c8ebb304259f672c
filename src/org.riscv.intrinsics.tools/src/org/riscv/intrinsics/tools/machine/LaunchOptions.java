package org.riscv.intrinsics.tools.machine;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.tools.cli.Installation;

import java.io.File;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;

/** The JVM options of mode {@code graal}. */
final class LaunchOptions {
    static final String MODULE = "org.riscv.intrinsics";

    /** What Graal requires of the JDK, which a program that is itself a module might leave out. */
    static final String GRAAL_NEEDS =
            "java.logging,jdk.internal.vm.ci,jdk.management,jdk.unsupported";

    private LaunchOptions() {}

    /** The options, none of which touches the class path. */
    static List<String> all() {
        StringJoiner graalPath = new StringJoiner(File.pathSeparator);
        graalPath.add(Installation.compilerJar().toString());
        Installation.graalLibraries().forEach(library -> graalPath.add(library.toString()));
        Set<String> options = new LinkedHashSet<>();
        Collections.addAll(
                options,
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:+EnableJVMCI",
                "-XX:+UseJVMCICompiler",
                // The compiler is created before main, where it can act on -Drvi.eager.
                "-XX:+EagerJVMCI",
                "-Djvmci.Compiler=rvi",
                "-Drvi.graal.path=" + graalPath,
                "--module-path=" + Installation.productJar(),
                "--add-modules=" + MODULE + "," + GRAAL_NEEDS,
                "--enable-native-access=" + MODULE,
                "--add-opens=java.base/jdk.internal.misc=" + MODULE,
                "--add-exports=java.base/jdk.internal.access=" + MODULE,
                "--add-exports=java.base/jdk.internal.foreign.abi=" + MODULE,
                "--add-exports=java.base/jdk.internal.loader=" + MODULE,
                "--add-exports=jdk.internal.vm.ci/jdk.vm.ci.services=" + MODULE,
                "--add-exports=jdk.internal.vm.ci/jdk.vm.ci.runtime=" + MODULE);
        // C1 would inline the small hooks into their callers, and so go round the kernels.
        options.add("-XX:CompileCommand=quiet");
        for (Intrinsic intrinsic : Catalog.intrinsics()) {
            for (JdkMethod hook : intrinsic.hooks()) {
                String method = hook.className().replace('.', '/') + "." + hook.name();
                options.add("-XX:CompileCommand=dontinline," + method + hook.descriptor());
            }
        }
        return List.copyOf(options);
    }
}
