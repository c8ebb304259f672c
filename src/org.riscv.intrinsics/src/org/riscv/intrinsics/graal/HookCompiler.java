package org.riscv.intrinsics.graal;

import jdk.vm.ci.code.CompilationRequest;
import jdk.vm.ci.code.CompilationRequestResult;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotCompilationRequestResult;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.hotspot.HotSpotVMConfigAccess;
import jdk.vm.ci.runtime.JVMCICompiler;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.SupportedJvm;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The JVM's top-tier compiler. It compiles hooks, and the methods that {@code -Drvi.compile} names.
 * It declines every other, which C1 then keeps. Graal is not started, nor any of its classes
 * loaded, until there is something to compile.
 */
final class HookCompiler implements JVMCICompiler {
    private static final List<String> COLLECTORS =
            List.of("UseG1GC", "UseParallelGC", "UseSerialGC");

    private static final int TOP_TIER = 4;

    private final HotSpotJVMCIRuntime jvmci;

    /**
     * From JVMCI's name of each class that has a hook to its family. Empty once all are declined.
     */
    private volatile Map<String, Class<?>> families = Map.of();

    private final Selection selection = new Selection(System.getProperty("rvi.compile", ""));

    private @Nullable Installer installer;

    HookCompiler(HotSpotJVMCIRuntime jvmci) {
        this.jvmci = jvmci;
    }

    synchronized void start(boolean eager) {
        try {
            SupportedJvm.require();
            HotSpotVMConfigAccess config = new HotSpotVMConfigAccess(jvmci.getConfigStore());
            requireCollector(config);
            if (!eager) {
                requireTopTier(config);
            }
            Map<String, Class<?>> byClass = new HashMap<>();
            for (Intrinsic intrinsic : Catalog.intrinsics()) {
                for (JdkMethod hook : intrinsic.hooks()) {
                    byClass.put(
                            "L" + hook.className().replace('.', '/') + ";",
                            Catalog.algorithmOf(intrinsic).family());
                }
            }
            families = byClass;
            if (eager) {
                installer().installAll();
            }
        } catch (Declined e) {
            declineAll(e);
        }
    }

    /** The other collectors need barriers on loads, or polls at returns. */
    private static void requireCollector(HotSpotVMConfigAccess config) throws Declined {
        for (String flag : COLLECTORS) {
            if (config.getFlag(flag, Boolean.class, false)) {
                return;
            }
        }
        throw new Declined("mode graal needs the G1, Parallel or Serial collector");
    }

    /** Without it, HotSpot never asks this compiler for anything. */
    private static void requireTopTier(HotSpotVMConfigAccess config) throws Declined {
        long stop = config.getFlag("TieredStopAtLevel", Long.class);
        String why = null;
        if (!config.getFlag("UseJVMCICompiler", Boolean.class)) {
            why = "-XX:-UseJVMCICompiler";
        } else if (!config.getFlag("UseCompiler", Boolean.class)) {
            why = "-XX:-UseCompiler";
        } else if (stop < TOP_TIER && config.getFlag("TieredCompilation", Boolean.class)) {
            why = "-XX:TieredStopAtLevel=" + stop;
        } else if (config.getFlag("CompilationMode", String.class).equals("quick-only")) {
            why = "-XX:CompilationMode=quick-only";
        }
        if (why != null) {
            throw new Declined("with " + why + ", HotSpot asks Graal to compile nothing");
        }
    }

    @Override
    public CompilationRequestResult compileMethod(CompilationRequest request) {
        HotSpotCompilationRequest asked = (HotSpotCompilationRequest) request;
        String className = request.getMethod().getDeclaringClass().getName();
        Class<?> family = families.get(className);
        try {
            if (family != null && installFamily(family, asked)) {
                return HotSpotCompilationRequestResult.success(0);
            }
            if (!families.isEmpty() && selection.has(className)) {
                return installer().compile(asked);
            }
        } catch (Declined e) {
            declineAll(e);
        }
        return HotSpotCompilationRequestResult.failure("rvi compiles only its intrinsics", false);
    }

    private synchronized boolean installFamily(Class<?> family, HotSpotCompilationRequest request)
            throws Declined {
        return !families.isEmpty() && installer().installFamily(family, request);
    }

    private synchronized Installer installer() throws Declined {
        if (installer == null) {
            try {
                installer = new Installer(jvmci);
            } catch (RuntimeException | Error e) {
                throw new Declined("Graal did not start", e);
            }
        }
        return installer;
    }

    private void declineAll(Declined why) {
        families = Map.of();
        Log.declinedAll(why.getMessage() + "; the program runs without Graal");
    }

    /** An unsupported collector gets a line from {@link #start}, not a JVM that refuses to run. */
    @Override
    public boolean isGCSupported(int collector) {
        return true;
    }
}
