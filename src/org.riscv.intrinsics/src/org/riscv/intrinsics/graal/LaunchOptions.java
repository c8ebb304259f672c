package org.riscv.intrinsics.graal;

import org.riscv.intrinsics.hotspot.Hook;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** The JVM options of mode {@code graal}. It loads no class of Graal's or JVMCI's. */
public final class LaunchOptions {
    static final String COMPILER_NAME = "rvi";

    private static final String MODULE = "org.riscv.intrinsics";
    private static final String GRAAL = "jdk.graal.compiler";

    /**
     * Graal exports its packages to named friends only. These are the ones that this module uses.
     */
    static final List<String> GRAAL_PACKAGES =
            List.of(
                    "asm",
                    "code",
                    "core",
                    "core.common",
                    "core.common.alloc",
                    "core.common.calc",
                    "core.common.cfg",
                    "core.common.memory",
                    "core.common.spi",
                    "core.common.type",
                    "core.gen",
                    "core.phases",
                    "core.riscv64",
                    "core.target",
                    "debug",
                    "graph",
                    "graph.iterators",
                    "hotspot",
                    "hotspot.meta",
                    "hotspot.nodes",
                    "hotspot.riscv64",
                    "hotspot.stubs",
                    "hotspot.word",
                    "java",
                    "lir",
                    "lir.asm",
                    "lir.framemap",
                    "lir.gen",
                    "lir.phases",
                    "nodeinfo",
                    "nodes",
                    "nodes.calc",
                    "nodes.cfg",
                    "nodes.extended",
                    "nodes.gc",
                    "nodes.graphbuilderconf",
                    "nodes.java",
                    "nodes.memory",
                    "nodes.memory.address",
                    "nodes.spi",
                    "nodes.type",
                    "nodes.util",
                    "options",
                    "phases",
                    "phases.common",
                    "phases.tiers",
                    "phases.util",
                    "vector.architecture");

    private LaunchOptions() {}

    /** The options, none of which touches the class path. */
    public static List<String> of(Path productJar, Path compilerJar, List<Path> graalLibraries) {
        StringJoiner modulePath = new StringJoiner(File.pathSeparator);
        modulePath.add(productJar.toAbsolutePath().toString());
        for (Path library : graalLibraries) {
            modulePath.add(library.toAbsolutePath().toString());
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
                                "-Djvmci.Compiler=" + COMPILER_NAME,
                                "--upgrade-module-path=" + compilerJar.toAbsolutePath(),
                                "--module-path=" + modulePath,
                                "--add-modules=" + MODULE,
                                "--enable-native-access=" + MODULE,
                                "--add-exports=java.base/jdk.internal.misc=" + GRAAL + "," + MODULE,
                                "--add-exports=jdk.internal.vm.ci/jdk.vm.ci.services=" + MODULE,
                                "--add-exports=jdk.internal.vm.ci/jdk.vm.ci.runtime=" + MODULE));
        for (String name : GRAAL_PACKAGES) {
            options.add("--add-exports=" + GRAAL + "/" + GRAAL + "." + name + "=" + MODULE);
        }
        // C1 would inline the small hooks into their callers, and so go round the kernels.
        options.add("-XX:CompileCommand=quiet");
        for (Hook hook : Hook.values()) {
            options.add(
                    "-XX:CompileCommand=dontinline,"
                            + hook.className().replace('.', '/')
                            + "."
                            + hook.methodName()
                            + hook.descriptor());
        }
        return options;
    }
}
