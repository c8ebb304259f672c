package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.PermanentBailoutException;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.graal.compiler.replacements.Snippets;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.graalvm.collections.EconomicMap;
import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.hotspot.UserOptions;
import org.riscv.intrinsics.kernel.Argument;
import org.riscv.intrinsics.kernel.Contract;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Some of this project's invocation plugins. A binding gives one by itself. An algorithm's {@code
 * Consumer<PluginSet>} may add others, and replace those.
 */
public final class PluginSet {
    private final Kernels kernels;
    private final Map<String, Hook> hooks = new HashMap<>();

    /** By JVMCI's name of their class. Compilations read it meanwhile, so it is only replaced. */
    private volatile EconomicMap<String, List<InvocationPlugin>> byClass = EconomicMap.create();

    /** For each method that algorithms share, their bindings by the class of their receivers. */
    private final Map<String, Map<String, Binding>> shared = new HashMap<>();

    private record Hook(FastPath.Fallback fallback, Consumer<FastPath> body) {}

    PluginSet(Kernels kernels) {
        this.kernels = kernels;
    }

    /** Sets the plugin of one of an intrinsic's hooks. */
    public void add(JdkMethod method, FastPath.Fallback fallback, Consumer<FastPath> body) {
        hooks.put(method.toString(), new Hook(fallback, body));
    }

    /**
     * Has a static {@code @Snippet} take the place of each call of the JDK's static method with the
     * same signature, unless the user has switched HotSpot's intrinsic of this name off.
     */
    public void addSnippet(
            String hotSpotName,
            String className,
            String method,
            Class<? extends Snippets> owner,
            String snippet) {
        if (UserOptions.current().whySwitchedOff(hotSpotName) == null) {
            put("L" + className.replace('.', '/') + ";", new SnippetPlugin(method, owner, snippet));
        }
    }

    /**
     * Lets snippets run a contract's kernel by calling a static native method. It takes the
     * contract's arguments in their order, and a buffer as an {@code Object} and a {@code long}
     * offset into it.
     */
    public void addKernel(Class<? extends Snippets> owner, String name, Contract contract) {
        put(owner.descriptorString(), new KernelCallPlugin(name, contract, kernels));
    }

    @SuppressWarnings("unchecked")
    void addOwn(Class<?> own) {
        try {
            ((Consumer<PluginSet>) own.getConstructor().newInstance()).accept(this);
        } catch (ReflectiveOperationException e) {
            throw new PermanentBailoutException(e, "%s can't be made", own);
        }
    }

    void takeSnippets(PluginSet own) {
        for (String className : own.byClass.getKeys()) {
            own.byClass.get(className).forEach(plugin -> put(className, plugin));
        }
    }

    /** Adds a plugin for each of the intrinsic's hooks, or for none. */
    void take(Intrinsic intrinsic, PluginSet own) throws Declined {
        if (intrinsic.isShared()) {
            share(intrinsic.binding());
            return;
        }
        Map<String, Hook> all = new HashMap<>();
        for (Binding binding : intrinsic.bindings()) {
            FastPath.Fallback fallback =
                    Operands.isSelective(binding)
                            ? FastPath.Fallback.USUAL
                            : FastPath.Fallback.RARE;
            all.put(
                    binding.method().toString(),
                    new Hook(fallback, path -> new Operands(path, binding).run()));
        }
        all.putAll(own.hooks);
        List<HookPlugin> made = new ArrayList<>();
        for (JdkMethod method : intrinsic.hooks()) {
            Hook hook = Objects.requireNonNull(all.get(method.toString()), method.name());
            made.add(new HookPlugin(method, kernels, hook.fallback(), hook.body()));
        }
        made.forEach(plugin -> put(plugin.method().classDescriptor(), plugin));
    }

    /** One plugin serves all who share its method. They are one family, so they come together. */
    private void share(Binding binding) throws Declined {
        JdkMethod method = binding.method();
        Map<String, Binding> bindings =
                shared.computeIfAbsent(method.toString(), unused -> new LinkedHashMap<>());
        if (bindings.isEmpty()) {
            put(
                    method.classDescriptor(),
                    new HookPlugin(
                            method,
                            kernels,
                            FastPath.Fallback.USUAL,
                            path -> dispatch(path, bindings)));
        }
        Argument state = binding.contract().find(Argument.Role.STATE).orElseThrow();
        bindings.put(binding.sourceOf(state).path().getFirst().className(), binding);
    }

    private static void dispatch(FastPath path, Map<String, Binding> bindings) {
        Map<String, Runnable> ways = new LinkedHashMap<>();
        bindings.forEach(
                (receiver, binding) -> ways.put(receiver, () -> new Operands(path, binding).run()));
        path.byReceiver(ways);
    }

    private void put(String className, InvocationPlugin plugin) {
        EconomicMap<String, List<InvocationPlugin>> all = EconomicMap.create(byClass);
        List<InvocationPlugin> siblings = new ArrayList<>(all.get(className, List.of()));
        siblings.add(plugin);
        all.put(className, siblings);
        byClass = all;
    }

    @Nullable InvocationPlugin of(ResolvedJavaMethod method) {
        List<InvocationPlugin> siblings = byClass.get(method.getDeclaringClass().getName());
        if (siblings != null) {
            for (InvocationPlugin plugin : siblings) {
                if (plugin.name.equals(method.getName())
                        && plugin.isStatic == method.isStatic()
                        && method.getSignature()
                                .toMethodDescriptor()
                                .startsWith(plugin.argumentsDescriptor)) {
                    return plugin;
                }
            }
        }
        return null;
    }
}
