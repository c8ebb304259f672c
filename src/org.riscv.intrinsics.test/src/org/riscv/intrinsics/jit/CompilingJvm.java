package org.riscv.intrinsics.jit;

import static java.nio.charset.StandardCharsets.UTF_8;

import org.junit.Test;
import org.riscv.intrinsics.tools.cli.Installation;
import org.riscv.intrinsics.tools.machine.Mode;
import org.riscv.intrinsics.tools.machine.RiscvJvm;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** A riscv64 JVM that runs {@link Differential}. It ends when this JVM does, with its input. */
final class CompilingJvm {
    private static final int MINUTES = 3;

    private final Process process;
    private final BufferedReader answers;

    /** Takes a CPU's name, and then options for the JVM. */
    CompilingJvm(String configuration) {
        String[] words = configuration.split(" ");
        RiscvJvm jvm =
                RiscvJvm.on(words[0], Mode.GRAAL)
                        .options(Arrays.copyOfRange(words, 1, words.length));
        for (String name : List.of("runtime", "meta", "code", "hotspot")) {
            jvm.options("--add-exports=jdk.internal.vm.ci/jdk.vm.ci." + name + "=ALL-UNNAMED");
        }
        jvm.options(
                "-Xmx400m",
                "--add-opens=java.base/java.math=ALL-UNNAMED",
                "--enable-native-access=ALL-UNNAMED",
                "-Drvi.compile=" + Differential.class.getPackageName() + ",java.math.BigInteger",
                "-Djdk.graal.CompilationFailureAction=Print",
                "-Djdk.graal.SystemicCompilationFailureRate=0",
                // Else C1 might inline the method under test into the code that reflection makes.
                "-Djdk.reflect.useNativeAccessorOnly=true",
                "-XX:CompileCommand=quiet",
                "-XX:CompileCommand=dontinline,"
                        + Differential.class.getPackageName()
                        + ".*::call*");
        process = jvm.command().with("-cp", classPath(), Differential.class.getName()).start();
        answers = process.inputReader(UTF_8);
        Thread.ofPlatform()
                .daemon()
                .start(() -> process.errorReader(UTF_8).lines().forEach(System.err::println));
    }

    private static String classPath() {
        return Installation.locationOf(Differential.class)
                + File.pathSeparator
                + Installation.locationOf(Test.class);
    }

    boolean isAlive() {
        return process.isAlive();
    }

    /** What is wrong, with all that the JVM printed meanwhile, or an empty string. */
    String ask(Differential.Request request) {
        try {
            process.outputWriter(UTF_8).append(request.encode()).append('\n').flush();
            return CompletableFuture.supplyAsync(this::answer).get(MINUTES, TimeUnit.MINUTES);
        } catch (IOException | ExecutionException | InterruptedException | TimeoutException e) {
            process.destroyForcibly().onExit().join();
            throw new AssertionError("the JVM gave no answer", e);
        }
    }

    private String answer() {
        StringBuilder printed = new StringBuilder();
        for (String line : (Iterable<String>) answers.lines()::iterator) {
            if (line.equals(Differential.DONE)) {
                return printed.toString();
            }
            printed.append(line).append('\n');
        }
        return "the JVM ended:\n" + printed;
    }
}
