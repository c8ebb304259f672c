package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;

import org.graalvm.collections.EconomicMap;
import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.hotspot.JdkLayout;
import org.riscv.intrinsics.hotspot.Log;
import org.riscv.intrinsics.hotspot.UserOptions;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Brings in an algorithm's plugins when Graal first meets one of its classes, and logs each
 * intrinsic's fate once.
 */
final class Installer {
    private final HotSpotJVMCIRuntime jvmci;
    private final Kernels kernels;
    private final PluginSet plugins;

    /** From JVMCI's name of each class that has hooks to their family. It never changes. */
    private final EconomicMap<String, Class<?>> families = EconomicMap.create();

    private final Set<Class<?>> met = new HashSet<>();
    private final Map<String, JdkMethod> newHooks = new LinkedHashMap<>();

    Installer(HotSpotJVMCIRuntime jvmci, Kernels kernels) {
        this.jvmci = jvmci;
        this.kernels = kernels;
        this.plugins = new PluginSet(kernels);
        for (Intrinsic intrinsic : Catalog.intrinsics()) {
            for (JdkMethod hook : intrinsic.hooks()) {
                families.put(hook.classDescriptor(), Catalog.algorithmOf(intrinsic).family());
            }
        }
    }

    /** This project's plugin for a method, if it has one that is switched on. */
    @Nullable InvocationPlugin lookUp(ResolvedJavaMethod method) {
        meet(method.getDeclaringClass());
        InvocationPlugin plugin = plugins.of(method);
        ClassLoader loader =
                plugin == null
                        ? null
                        : jvmci.getMirror(method.getDeclaringClass()).getClassLoader();
        return loader == null || loader.equals(getClass().getClassLoader()) ? plugin : null;
    }

    void meet(ResolvedJavaType type) {
        Class<?> family = families.get(type.getName());
        if (family != null) {
            install(family);
        }
    }

    /** Those of all algorithms, or only of those that have no hooks to be met by. */
    void installAll(boolean withHooks) {
        for (Algorithm algorithm : Catalog.algorithms()) {
            if (algorithm.intrinsics().isEmpty() != withHooks) {
                install(algorithm.family());
            }
        }
    }

    /** The hooks that have been installed since this was last asked. */
    synchronized List<JdkMethod> takeNewHooks() {
        List<JdkMethod> taken = List.copyOf(newHooks.values());
        newHooks.clear();
        return taken;
    }

    private synchronized void install(Class<?> family) {
        if (!met.add(family)) {
            return;
        }
        for (Algorithm algorithm : Catalog.algorithms()) {
            if (algorithm.family() == family) {
                PluginSet offered = new PluginSet(kernels);
                algorithm.part("graal", "Plugins", PluginSet.class).ifPresent(offered::addOwn);
                plugins.takeSnippets(offered);
                algorithm.intrinsics().forEach(intrinsic -> install(intrinsic, offered));
            }
        }
    }

    private void install(Intrinsic intrinsic, PluginSet own) {
        String kernel;
        try {
            UserOptions.current().requireEnabled(intrinsic);
            kernel = kernels.nameFor(intrinsic);
        } catch (Declined e) {
            Log.declined(intrinsic, String.valueOf(e.getMessage()));
            return;
        }
        try {
            JdkLayout.require(intrinsic);
            plugins.take(intrinsic, own);
            intrinsic.hooks().forEach(hook -> newHooks.put(hook.toString(), hook));
            Log.installed(intrinsic, kernel);
        } catch (Declined e) {
            Log.failed(intrinsic, String.valueOf(e.getMessage()));
        } catch (RuntimeException | LinkageError e) {
            Log.failed(intrinsic, "its plugin failed: " + e);
        }
    }
}
