package org.riscv.intrinsics.graal;

import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.runtime.JVMCICompiler;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.hotspot.CpuProbe;
import org.riscv.intrinsics.hotspot.Declined;
import org.riscv.intrinsics.hotspot.Hook;
import org.riscv.intrinsics.hotspot.Intrinsic;
import org.riscv.intrinsics.hotspot.JdkLayout;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.UserOptions;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** Keeps track of which hooks are compiled, and logs each intrinsic's fate once. */
final class Installer {
    private static final int ENTRY = JVMCICompiler.INVOCATION_ENTRY_BCI;

    private final UserOptions options = UserOptions.current();

    private final JdkLayout layout = new JdkLayout();
    private final Pipeline pipeline;
    private final Map<Hook, InstalledCode> installed = new EnumMap<>(Hook.class);
    private final Set<Intrinsic> announced = EnumSet.noneOf(Intrinsic.class);
    private final Set<Intrinsic> declined = EnumSet.noneOf(Intrinsic.class);

    Installer(HotSpotJVMCIRuntime jvmci) throws Declined {
        Cpu cpu = CpuProbe.cpu(options);
        Log.badAesPolicy();
        JvmciRepair.apply();
        pipeline = GraalLoader.start(jvmci, cpu);
    }

    void installAll() {
        for (Intrinsic intrinsic : Intrinsic.values()) {
            install(intrinsic, null);
        }
    }

    /**
     * Installs those of a family's hooks that have no valid code.
     *
     * @return whether the requested method was one of them
     */
    boolean installFamily(String family, HotSpotCompilationRequest request) {
        Set<Intrinsic> intrinsics = EnumSet.noneOf(Intrinsic.class);
        for (Hook hook : Hook.values()) {
            if (hook.family().equals(family)) {
                intrinsics.add(hook.intrinsic());
            }
        }
        boolean served = false;
        for (Intrinsic intrinsic : intrinsics) {
            served |= install(intrinsic, request);
        }
        return served;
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
            layout.require(intrinsic);
            return true;
        } catch (Declined e) {
            Log.failed(intrinsic, String.valueOf(e.getMessage()));
            return false;
        }
    }

    private boolean compileHooks(Intrinsic intrinsic, @Nullable HotSpotCompilationRequest request) {
        boolean served = false;
        for (Hook hook : Hook.values()) {
            if (hook.intrinsic() != intrinsic) {
                continue;
            }
            InstalledCode code = installed.get(hook);
            HotSpotResolvedJavaMethod method = pipeline.method(hook);
            if (request != null
                    && request.getEntryBCI() == ENTRY
                    && request.getMethod().equals(method)) {
                installed.put(hook, pipeline.compile(hook, request));
                served = true;
            } else if (code == null || !code.isValid()) {
                installed.put(
                        hook,
                        pipeline.compile(hook, new HotSpotCompilationRequest(method, ENTRY, 0)));
            }
        }
        return served;
    }
}
