package org.riscv.intrinsics.c2;

import jdk.internal.access.JavaLangAccess;
import jdk.internal.access.SharedSecrets;

import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.Native;

import java.lang.instrument.Instrumentation;
import java.lang.module.ModuleDescriptor;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Checks the JVM, and then installs the stubs: at once if eager, and else beside the starting
 * program.
 */
public final class Startup implements Consumer<Instrumentation> {
    private static final String FFI = "org.riscv.intrinsics.hotspot.ffi";
    private static final List<String> FFI_NEEDS =
            List.of(
                    "jdk.internal.access",
                    "jdk.internal.foreign.abi",
                    "jdk.internal.loader",
                    "jdk.internal.misc");

    @Override
    public void accept(Instrumentation instrumentation) {
        AotCache.reportIfDropped();
        try {
            Map<Algorithm, Extras> extras = Extras.find();
            Symbols symbols = Symbols.find(extras.values());
            StubTable table = new StubTable(symbols);
            table.requireC2();
            boolean eager = Boolean.getBoolean("rvi.eager");
            Task task =
                    new Task(
                            symbols,
                            table,
                            extras,
                            instrumentation,
                            new CompilerHold(symbols, eager));
            if (eager) {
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

    private record Task(
            Symbols symbols,
            StubTable table,
            Map<Algorithm, Extras> extras,
            Instrumentation instrumentation,
            CompilerHold hold)
            implements Runnable {
        void begin() throws Declined {
            try {
                for (Extras own : extras.values()) {
                    own.beforeMain(instrumentation);
                }
                Thread thread = new Thread(this, "rvi stubs");
                thread.setDaemon(true);
                thread.start();
            } catch (OutOfMemoryError noThread) {
                run();
            } catch (Declined | RuntimeException | LinkageError e) {
                hold.release();
                throw e;
            }
        }

        @Override
        public void run() {
            try {
                allowDowncalls();
                new StubInstaller(symbols, table, extras).installAll(instrumentation);
                for (String function : Symbols.FREE_MEMORY) {
                    if (symbols.has(function)) {
                        Native.call(symbols.address(function), 0);
                    }
                }
            } catch (Declined e) {
                Log.declinedAll(String.valueOf(e.getMessage()));
            } catch (RuntimeException | Error e) {
                Log.declinedAll("the agent failed: " + e);
            } finally {
                hold.release();
            }
        }
    }
}
