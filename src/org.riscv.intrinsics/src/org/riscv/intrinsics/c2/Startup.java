package org.riscv.intrinsics.c2;

import jdk.internal.access.JavaLangAccess;
import jdk.internal.access.SharedSecrets;

import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.Log;

import java.lang.module.ModuleDescriptor;
import java.util.List;
import java.util.Set;

/**
 * Checks the JVM, and then installs the stubs: at once if eager, and else beside the starting
 * program.
 *
 * <p>C2 builds a stub's address into the code that calls it, so whatever it compiled too early
 * would never use ours. It is therefore kept from compiling until the stubs are in place.
 */
public final class Startup implements Runnable {
    private static final String FFI = "org.riscv.intrinsics.hotspot.ffi";
    private static final List<String> FFI_NEEDS =
            List.of(
                    "jdk.internal.access",
                    "jdk.internal.foreign.abi",
                    "jdk.internal.loader",
                    "jdk.internal.misc");

    @Override
    public void run() {
        try {
            StubTable table = new StubTable(Symbols.find());
            table.requireC2();
            Task task = new Task(table, table.holdC2());
            if (Boolean.getBoolean("rvi.eager")) {
                task.run();
            } else {
                task.begin();
            }
        } catch (Declined e) {
            Log.declinedAll(String.valueOf(e.getMessage()));
        }
    }

    /** Only a named module can have native access without the whole class path getting it too. */
    private static void allowDowncalls() {
        JavaLangAccess access = SharedSecrets.getJavaLangAccess();
        ModuleDescriptor descriptor =
                ModuleDescriptor.newOpenModule(FFI).packages(Set.of(FFI)).build();
        Module module = access.defineModule(Startup.class.getClassLoader(), descriptor, null);
        Module base = Object.class.getModule();
        access.addReads(module, base);
        for (String name : FFI_NEEDS) {
            access.addExports(base, name, module);
        }
        access.addEnableNativeAccess(module);
    }

    private static final class Task implements Runnable {
        private final StubTable table;
        private final long[] thresholds;

        Task(StubTable table, long[] thresholds) {
            this.table = table;
            this.thresholds = thresholds;
        }

        void begin() {
            try {
                Thread thread = new Thread(this, "rvi stubs");
                thread.setDaemon(true);
                thread.start();
            } catch (OutOfMemoryError noThread) {
                run();
            }
        }

        @Override
        public void run() {
            try {
                allowDowncalls();
                new StubInstaller(table).installAll();
            } catch (Declined e) {
                Log.declinedAll(String.valueOf(e.getMessage()));
            } catch (RuntimeException | Error e) {
                Log.declinedAll("the agent failed: " + e);
            } finally {
                table.releaseC2(thresholds);
            }
        }
    }
}
