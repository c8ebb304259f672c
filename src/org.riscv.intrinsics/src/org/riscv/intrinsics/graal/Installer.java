package org.riscv.intrinsics.graal;

import jdk.vm.ci.code.CompilationRequestResult;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotCompilationRequestResult;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.runtime.JVMCICompiler;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.hotspot.CpuProbe;
import org.riscv.intrinsics.hotspot.JdkLayout;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.UserOptions;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Keeps track of which hooks are compiled, and logs each intrinsic's fate once. */
final class Installer {
    private static final int ENTRY = JVMCICompiler.INVOCATION_ENTRY_BCI;

    private final UserOptions options = UserOptions.current();

    private final Pipeline pipeline;
    private final Map<JdkMethod, InstalledCode> installed = new HashMap<>();
    private final Set<Intrinsic> announced = new HashSet<>();
    private final Set<Intrinsic> declined = new HashSet<>();

    Installer(HotSpotJVMCIRuntime jvmci) throws Declined {
        Cpu cpu = CpuProbe.cpu(options);
        Log.badOptions();
        JvmciRepair.apply();
        pipeline = GraalLoader.start(jvmci, cpu);
    }

    void installAll() {
        for (Intrinsic intrinsic : Catalog.intrinsics()) {
            install(intrinsic, null);
        }
    }

    /**
     * Installs those of a family's hooks that have no valid code.
     *
     * @return whether the requested method was one of them
     */
    boolean installFamily(Class<?> family, HotSpotCompilationRequest request) {
        boolean served = false;
        for (Intrinsic intrinsic : Catalog.intrinsics()) {
            if (Catalog.algorithmOf(intrinsic).family() == family) {
                served |= install(intrinsic, request);
            }
        }
        return served;
    }

    /** Compiles a method that has no kernel. Whatever goes wrong, C1 keeps the method. */
    CompilationRequestResult compile(HotSpotCompilationRequest request) {
        try {
            return pipeline.compile(request);
        } catch (RuntimeException | Error e) {
            return HotSpotCompilationRequestResult.failure(e.toString(), false);
        }
    }

    private boolean install(Intrinsic intrinsic, @Nullable HotSpotCompilationRequest request) {
        if (declined.contains(intrinsic)) {
            return false;
        }
        try {
            options.requireEnabled(intrinsic);
            String kernel = pipeline.kernelName(intrinsic);
            if (!announced.contains(intrinsic) && !fits(intrinsic)) {
                declined.add(intrinsic);
                return false;
            }
            boolean served = compileHooks(intrinsic, request);
            if (announced.add(intrinsic)) {
                Log.installed(intrinsic, kernel);
            }
            return served;
        } catch (Declined e) {
            Log.declined(intrinsic, String.valueOf(e.getMessage()));
        } catch (RuntimeException | Error e) {
            Log.failed(intrinsic, "compiling it failed: " + e);
        }
        declined.add(intrinsic);
        return false;
    }

    private boolean fits(Intrinsic intrinsic) {
        try {
            JdkLayout.require(intrinsic);
            return true;
        } catch (Declined e) {
            Log.failed(intrinsic, String.valueOf(e.getMessage()));
            return false;
        }
    }

    private boolean compileHooks(Intrinsic intrinsic, @Nullable HotSpotCompilationRequest request) {
        boolean served = false;
        for (JdkMethod hook : intrinsic.hooks()) {
            InstalledCode code = installed.get(hook);
            HotSpotResolvedJavaMethod method = pipeline.method(hook);
            if (request != null
                    && request.getEntryBCI() == ENTRY
                    && request.getMethod().equals(method)) {
                installed.put(hook, pipeline.compile(intrinsic, hook, request));
                served = true;
            } else if (code == null || !code.isValid()) {
                installed.put(
                        hook,
                        pipeline.compile(
                                intrinsic, hook, new HotSpotCompilationRequest(method, ENTRY, 0)));
            }
        }
        return served;
    }
}
