package org.riscv.intrinsics.jit;

import static org.junit.Assert.assertEquals;

import org.riscv.intrinsics.api.Matrix;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The base of tests that have Graal compile a method on riscv64, and hold it to what the method did
 * before. All such tests share one emulated JVM for each configuration.
 */
public abstract class CompilerTestBase {
    private static final Map<String, CompilingJvm> JVMS = new HashMap<>();

    private static List<Object[]> configurations() {
        return Matrix.of(
                List.of("rv64gcv_zba_zbb_zbs_zicond_zicclsm -XX:+UseG1GC"),
                List.of(
                        "u74 -XX:+UseSerialGC -XX:-UseCompressedOops -ea:jdk.graal..."
                                + " -Ddebug.jdk.graal.jvmciConfigCheck=ignore",
                        "rv64gc -XX:+UseParallelGC -XX:+UseCompactObjectHeaders"
                                + " -XX:HeapBaseMinAddress=64g"));
    }

    /**
     * Tests the static method of this name in the test's class. Its result, the class of what it
     * throws and what it leaves in its arrays must all be the same.
     *
     * @param arguments serializable values, or none for every combination of its types' edge values
     */
    protected final void test(String method, Object... arguments) {
        ask(new Differential.Request(getClass(), method, true, arguments));
    }

    /** Runs a static void method there, which compiles what it likes and fails by throwing. */
    protected final void run(String method, Object... arguments) {
        ask(new Differential.Request(getClass(), method, false, arguments));
    }

    private static void ask(Differential.Request request) {
        for (Object[] configuration : configurations()) {
            String key = configuration[0] + " " + configuration[1];
            CompilingJvm jvm =
                    JVMS.compute(
                            key,
                            (unused, old) ->
                                    old != null && old.isAlive() ? old : new CompilingJvm(key));
            assertEquals(key, "", jvm.ask(request));
        }
    }
}
