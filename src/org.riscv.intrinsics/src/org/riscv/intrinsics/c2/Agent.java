package org.riscv.intrinsics.c2;

import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.PrivateLoader;
import org.riscv.intrinsics.hotspot.SupportedJvm;

import java.lang.instrument.Instrumentation;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What {@code -javaagent:rvi.jar} runs on a JVM that can load it. Whatever goes wrong, the program
 * runs on.
 */
public final class Agent {
    private static final String PRODUCT = "org.riscv.intrinsics.";

    /** The agent may be named twice, as on the command line and in the environment. */
    private static boolean started;

    private Agent() {}

    /** Starts the rest in a class loader of its own, which alone may see the JDK's insides. */
    public static void start(Instrumentation instrumentation) {
        if (started) {
            return;
        }
        started = true;
        try {
            SupportedJvm.require();
            ClassLoader loader =
                    PrivateLoader.of(
                            ClassLoader.getPlatformClassLoader(),
                            PRODUCT + "asm.",
                            PRODUCT + "cpu.",
                            PRODUCT + "schedule.",
                            PRODUCT + "kernel.",
                            PRODUCT + "binding.",
                            PRODUCT + "algorithm.",
                            PRODUCT + "hotspot.",
                            PRODUCT + "c2.");
            Set<Module> ours = Set.of(loader.getUnnamedModule());
            Map<String, Set<Module>> exports =
                    Map.of("jdk.internal.misc", ours, "jdk.internal.access", ours);
            instrumentation.redefineModule(
                    Object.class.getModule(), Set.of(), exports, Map.of(), Set.of(), Map.of());
            @SuppressWarnings("unchecked") // This loader's Startup would be another class.
            Consumer<Instrumentation> startup =
                    (Consumer<Instrumentation>)
                            loader.loadClass(PRODUCT + "c2.Startup").getConstructor().newInstance();
            startup.accept(instrumentation);
        } catch (Declined e) {
            Log.declinedAll(String.valueOf(e.getMessage()));
        } catch (ReflectiveOperationException | RuntimeException | LinkageError e) {
            Log.declinedAll("the agent did not start: " + e);
        }
    }
}
