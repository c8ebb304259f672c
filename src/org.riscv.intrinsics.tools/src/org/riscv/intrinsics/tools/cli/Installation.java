package org.riscv.intrinsics.tools.cli;

import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.tools.setup.ToolException;

import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where rvi's own files are. Jars are found on the class path, so every kind of build works. */
public final class Installation {
    private Installation() {}

    /** The checkout, for the commands and tests that work on sources. */
    public static Path home() {
        String home = System.getProperty("rvi.home");
        if (home == null) {
            throw new ToolException("this needs a checkout: run it with ./rvi, or set -Drvi.home");
        }
        return Path.of(home).normalize();
    }

    public static boolean isCheckout() {
        return System.getProperty("rvi.home") != null;
    }

    /** The script that is the rvi command, in a checkout or in the package. */
    public static Path launcher() {
        return !isCheckout()
                ? productJar().resolveSibling("../bin/rvi").normalize()
                : home().resolve("rvi");
    }

    /** The jar that a user's JVM loads. */
    public static Path productJar() {
        return jarWith("org/riscv/intrinsics/asm/Cpu.class");
    }

    /** The jar that mode graal reads from beside that one. */
    public static Path graalJar() {
        return jarWith("org/riscv/intrinsics/graal/plugins/GraalPipeline.class");
    }

    /** The version in the manifest of the product's jar. */
    public static String version() {
        String version = Cpu.class.getPackage().getImplementationVersion();
        if (version == null) {
            throw new ToolException("the manifest of rvi.jar names no version");
        }
        return version;
    }

    public static Path compilerJar() {
        return jarWith("jdk/graal/compiler/core/GraalCompiler.class");
    }

    /** The jars that Graal itself depends on. */
    public static List<Path> graalLibraries() {
        return Stream.of(
                        "org/graalvm/collections/EconomicMap.class",
                        "org/graalvm/word/WordBase.class",
                        "com/oracle/truffle/compiler/TruffleCompiler.class")
                .map(Installation::jarWith)
                .toList();
    }

    /** The jar or folder that a class was loaded from. */
    public static Path locationOf(Class<?> type) {
        return path(type.getProtectionDomain().getCodeSource().getLocation());
    }

    private static Path jarWith(String resource) {
        URL url = Installation.class.getClassLoader().getResource(resource);
        try {
            if (url != null && url.openConnection() instanceof JarURLConnection connection) {
                return path(connection.getJarFileURL()).toRealPath();
            }
        } catch (IOException e) {
            throw new ToolException("cannot read " + url, e);
        }
        throw new ToolException("no jar on the class path holds " + resource);
    }

    private static Path path(URL url) {
        try {
            return Path.of(url.toURI());
        } catch (URISyntaxException e) {
            throw new ToolException("not a file: " + url, e);
        }
    }
}
