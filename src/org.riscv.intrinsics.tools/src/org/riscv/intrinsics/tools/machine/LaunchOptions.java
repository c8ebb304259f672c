package org.riscv.intrinsics.tools.machine;

import org.riscv.intrinsics.tools.cli.Installation;

import java.io.File;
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
    static List<String> all() {
        StringJoiner graalPath = new StringJoiner(File.pathSeparator);
        graalPath.add(Installation.compilerJar().toString());
        Installation.graalLibraries().forEach(library -> graalPath.add(library.toString()));
        return List.of(
                "-XX:+UnlockExperimentalVMOptions",
                "-XX:+EnableJVMCI",
                "-XX:+UseJVMCICompiler",
                // The compiler is created before main, where it can act on -Drvi.eager.
                "-XX:+EagerJVMCI",
                // The queue is long with what Graal makes hot, which must not raise thresholds.
                "-XX:Tier4LoadFeedback=100000",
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
    }

    /** What to add to the user's options, if those choose a collector that Graal can't serve. */
    static List<String> keepingC2(List<String> options) {
        boolean unserved =
                options.stream().anyMatch(one -> one.matches("-XX:\\+Use(Z|Shenandoah|Epsilon)GC"));
        return unserved ? List.of("-XX:-UseJVMCICompiler") : List.of();
    }
}
