package org.riscv.intrinsics.tools;

import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.setup.Command;
import org.riscv.intrinsics.tools.setup.Host;

import java.time.Duration;

/** Starts programs of the test's own class path in a JVM of the host. */
public final class RviProcess {
    private RviProcess() {}

    /** The rvi command, as a user runs it. */
    public static Command rvi(Object... arguments) {
        return java(Rvi.class).with(arguments);
    }

    public static Command java(Class<?> main) {
        return java(System.getProperty("java.class.path"), main);
    }

    public static Command java(String classPath, Class<?> main) {
        return Command.of(Host.jdk().resolve("bin/java"), "-XX:TieredStopAtLevel=1")
                .with("--enable-native-access=ALL-UNNAMED", "-Drvi.home=" + Installation.home())
                .with("--add-exports=java.base/jdk.internal.access=ALL-UNNAMED")
                .with("--add-exports=java.base/jdk.internal.misc=ALL-UNNAMED")
                .with("-cp", classPath, main.getName())
                .timeout(Duration.ofMinutes(10));
    }
}
