package org.riscv.intrinsics.c2;

import jdk.internal.access.JavaLangAccess;
import jdk.internal.access.SharedSecrets;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.hotspot.CpuProbe;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.UserOptions;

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
            Task task =
                    new Task(
                            Extras.find(Catalog.atStart()),
                            instrumentation,
                            Boolean.getBoolean("rvi.eager"));
            if (task.eager()) {
                task.run();
            } else {
                task.begin();
            }
        } catch (Declined e) {
            Log.declinedAll(String.valueOf(e.getMessage()));
        }
    }

    /** Whether there was a thread to be had. */
    static boolean startBeside(Runnable work, String name) {
        try {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            thread.start();
            return true;
        } catch (OutOfMemoryError noThread) {
            return false;
        }
    }

    /** Only a named module can have native access without the whole class path getting it too. */
    private static void allowDowncalls() throws Declined {
        JavaLangAccess access = SharedSecrets.getJavaLangAccess();
        ModuleDescriptor descriptor =
                ModuleDescriptor.newOpenModule(FFI).packages(Set.of(FFI)).build();
        Module module = access.defineModule(Startup.class.getClassLoader(), descriptor, null);
        Module base = Object.class.getModule();
        access.addReads(module, base);
        for (String name : FFI_NEEDS) {
            access.addExports(base, name, module);
        }
        try {
            // What it returns differs among the JDKs.
            JavaLangAccess.class
                    .getMethod("addEnableNativeAccess", Module.class)
                    .invoke(access, module);
        } catch (ReflectiveOperationException e) {
            throw new Declined("this JDK gives the agent no native access", e);
        }
    }

    private record Task(
            Map<Algorithm, Extras> extras, Instrumentation instrumentation, boolean eager)
            implements Runnable {
        /**
         * The search for symbols is slow, so it runs beside the program. But even the shortest
         * program is told of a JVM whose options have taken C2 away.
         */
        void begin() throws Declined {
            if (UserOptions.current().mayLackC2()) {
                new StubTable(Symbols.find(extras.values())).requireC2();
            }
            for (Extras own : extras.values()) {
                own.beforeMain(instrumentation);
            }
            if (!startBeside(this, "rvi stubs")) {
                new Task(extras, instrumentation, true).run();
            }
        }

        @Override
        public void run() {
            try {
                install(Symbols.find(extras.values()));
            } catch (Declined e) {
                Log.declinedAll(String.valueOf(e.getMessage()));
            } catch (RuntimeException | Error e) {
                Log.declinedAll("the agent failed: " + e);
            }
        }

        private void install(Symbols symbols) throws Declined {
            StubTable table = new StubTable(symbols);
            table.requireC2();
            CompilerHold hold = new CompilerHold(symbols, eager);
            Cpu cpu;
            try {
                allowDowncalls();
                cpu = CpuProbe.cpu(UserOptions.current());
                Log.badOptions();
                new StubInstaller(symbols, table, cpu, instrumentation)
                        .install(eager ? Catalog.algorithms() : Catalog.atStart(), eager);
                symbols.freeMemory();
            } finally {
                hold.release();
            }
            if (!eager) {
                Thread.currentThread().setName("rvi first uses");
                new FirstUses(symbols, new StubInstaller(symbols, table, cpu, instrumentation))
                        .serve();
            }
        }
    }
}
