package org.riscv.intrinsics.gate;

import java.lang.instrument.Instrumentation;

/**
 * The entry point of {@code -javaagent:rvi.jar}. A JVM aborts if it can't load that class, so this
 * one alone is compiled for Java 8, and it names no other class of the jar's.
 */
public final class Gate {
    private static final String AGENT = "org.riscv.intrinsics.c2.Agent";

    private Gate() {}

    /** Starts the agent, or says in one line why not. */
    public static void premain(String arguments, Instrumentation instrumentation) {
        try {
            Class.forName(AGENT)
                    .getMethod("start", Instrumentation.class)
                    .invoke(null, instrumentation);
        } catch (UnsupportedClassVersionError e) {
            decline("this JVM is older than JDK 21");
        } catch (ReflectiveOperationException | LinkageError e) {
            decline("the agent did not start: " + e);
        }
    }

    private static void decline(String why) {
        System.err.println("rvi: declined all intrinsics: " + why);
    }
}
