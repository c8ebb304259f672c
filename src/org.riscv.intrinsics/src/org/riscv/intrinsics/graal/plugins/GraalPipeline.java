package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.GraalOptions;
import jdk.graal.compiler.hotspot.CompilationTask;
import jdk.graal.compiler.hotspot.HotSpotGraalCompiler;
import jdk.graal.compiler.hotspot.HotSpotGraalRuntimeProvider;
import jdk.graal.compiler.options.OptionValues;
import jdk.vm.ci.code.CompilationRequestResult;
import jdk.vm.ci.code.InstalledCode;
import jdk.vm.ci.hotspot.HotSpotCompilationRequest;
import jdk.vm.ci.hotspot.HotSpotCompilationRequestResult;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.hotspot.HotSpotResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.runtime.JVMCICompiler;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.graal.Pipeline;
import org.riscv.intrinsics.graal.backend.Additions;
import org.riscv.intrinsics.graal.backend.Platform;
import org.riscv.intrinsics.graal.backend.RiscvConfiguration;
import org.riscv.intrinsics.hotspot.ElfSymbols;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.hotspot.VmStructs;

import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Graal with this project's back end and plugins. */
public final class GraalPipeline implements Pipeline {
    private static final int ENTRY = JVMCICompiler.INVOCATION_ENTRY_BCI;
    private static final int TOP_TIER = 4;

    private final HotSpotJVMCIRuntime jvmci;
    private final Installer installer;
    private final HotSpotGraalCompiler compiler;
    private final HotSpotGraalRuntimeProvider runtime;
    private final FastPathCompiler fastPaths;

    /** Starts Graal. */
    public GraalPipeline(HotSpotJVMCIRuntime jvmci, Cpu cpu, Map<String, ElfSymbols.Symbol> symbols)
            throws Declined {
        VmStructs structs = new VmStructs(symbols);
        long state = structs.offsetOf("nmethod", "_state", "volatile signed char");
        this.jvmci = jvmci;
        this.installer = new Installer(jvmci, new Kernels(cpu, symbols));
        Additions additions =
                new Additions(
                        installer::lookUp, new MethodEntry.Phase(installer), new KernelPollPhase());
        this.compiler = RiscvConfiguration.start(jvmci, new Platform(cpu, (int) state), additions);
        this.runtime = compiler.getGraalRuntime();
        this.fastPaths = new FastPathCompiler(compiler);
    }

    @Override
    public void installAll(Predicate<String> selected) {
        installer.installAll(true);
        List<Method> whole = new ArrayList<>();
        Set<Class<?>> withNatives = new LinkedHashSet<>();
        for (JdkMethod hook : compileNewHooks(null)) {
            Method method = JdkMembers.orBailOut(hook::find);
            if (!selected.test(hook.classDescriptor())) {
                continue;
            }
            if (Modifier.isNative(method.getModifiers())) {
                withNatives.add(method.getDeclaringClass());
            } else if (quickPlugin(resolved(method)) == null) {
                whole.add(method);
            }
        }
        for (Class<?> owner : withNatives) {
            for (Method method : owner.getDeclaredMethods()) {
                if (Modifier.isPublic(method.getModifiers()) && method.getParameterCount() > 0) {
                    whole.add(method);
                }
            }
        }
        for (Method method : whole) {
            try {
                compileWithoutProfile(resolved(method));
            } catch (RuntimeException | Error e) {
                Log.warn(String.valueOf(e.getMessage()));
            }
        }
    }

    @Override
    public CompilationRequestResult compile(HotSpotCompilationRequest request, boolean selected) {
        HotSpotResolvedJavaMethod method = request.getMethod();
        installer.meet(method.getDeclaringClass());
        compileNewHooks(request);
        if (request.getEntryBCI() == ENTRY && method.hasCompiledCodeAtLevel(TOP_TIER)) {
            return HotSpotCompilationRequestResult.success(0);
        }
        if (!selected && !leadsToKernel(method)) {
            return Pipeline.leftToC1();
        }
        prepareForBytecode();
        CompilationRequestResult result = RiscvConfiguration.compile(compiler, request);
        compileNewHooks(null);
        return result;
    }

    @Override
    public InstalledCode compileAtOnce(Executable executable) {
        HotSpotResolvedJavaMethod method = resolved(executable);
        installer.meet(method.getDeclaringClass());
        compileNewHooks(null);
        if (method.hasCompiledCodeAtLevel(TOP_TIER)) {
            method.reprofile();
        }
        InstalledCode code = compileWithoutProfile(method);
        compileNewHooks(null);
        return code;
    }

    /** Whether it is a hook, or may call a native one. */
    private boolean leadsToKernel(ResolvedJavaMethod method) {
        for (ResolvedJavaMethod other : method.getDeclaringClass().getDeclaredMethods()) {
            if ((other.isNative() || other.equals(method)) && installer.lookUp(other) != null) {
                return true;
            }
        }
        return false;
    }

    /**
     * From now on the interpreter and C1 reach the kernels too, and stay out of the JDK's own code,
     * which may leak a key through the cache.
     */
    private List<JdkMethod> compileNewHooks(@Nullable HotSpotCompilationRequest request) {
        List<JdkMethod> hooks = installer.takeNewHooks();
        for (JdkMethod hook : hooks) {
            HotSpotResolvedJavaMethod method = resolved(JdkMembers.orBailOut(hook::find));
            HookPlugin plugin = quickPlugin(method);
            HotSpotCompilationRequest own =
                    request != null
                                    && request.getEntryBCI() == ENTRY
                                    && request.getMethod().equals(method)
                            ? request
                            : new HotSpotCompilationRequest(method, ENTRY, 0);
            try {
                if (plugin != null) {
                    fastPaths.compile(plugin, own);
                }
            } catch (RuntimeException | Error e) {
                Log.warn("compiling " + hook + " failed: " + e);
            }
        }
        return hooks;
    }

    /** The plugin of a method whose fast path can stand alone. */
    private @Nullable HookPlugin quickPlugin(ResolvedJavaMethod method) {
        return !method.isNative()
                        && installer.lookUp(method) instanceof HookPlugin plugin
                        && plugin.fallback() != FastPath.Fallback.ALWAYS
                ? plugin
                : null;
    }

    private InstalledCode compileWithoutProfile(HotSpotResolvedJavaMethod method) {
        prepareForBytecode();
        HotSpotCompilationRequest request = new HotSpotCompilationRequest(method, ENTRY, 0);
        CompilationTask task =
                new CompilationTask(
                        jvmci,
                        compiler,
                        request,
                        /* useProfilingInfo= */ false,
                        /* shouldRetainLocalVariables= */ false,
                        /* shouldUsePreciseUnresolvedDeopts= */ false,
                        /* eagerResolving= */ true,
                        /* installAsDefault= */ true);
        // The code must outlast the loading of classes.
        OptionValues options =
                new OptionValues(runtime.getOptions(), GraalOptions.OptAssumptions, false);
        String failure = task.runCompilation(options).getFailureMessage();
        if (failure != null) {
            throw new IllegalStateException(
                    "compiling " + method.format("%H.%n") + " failed: " + failure);
        }
        return task.getInstalledCode();
    }

    private void prepareForBytecode() {
        RiscvConfiguration.complete(jvmci, runtime);
        installer.installAll(false);
    }

    private HotSpotResolvedJavaMethod resolved(Executable method) {
        Native.UNSAFE.ensureClassInitialized(method.getDeclaringClass());
        return (HotSpotResolvedJavaMethod)
                runtime.getHostProviders().getMetaAccess().lookupJavaMethod(method);
    }
}
