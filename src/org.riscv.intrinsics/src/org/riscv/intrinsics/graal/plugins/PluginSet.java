package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.PermanentBailoutException;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugins;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.binding.Algorithm;
import org.riscv.intrinsics.binding.Binding;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;
import org.riscv.intrinsics.hotspot.UserOptions;

import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The plugins that one hook's compilation may use. */
public final class PluginSet {
    private final InvocationPlugins plugins = new InvocationPlugins();
    private final Kernels kernels;
    private final Map<String, Runnable> pending = new LinkedHashMap<>();

    private PluginSet(Kernels kernels) {
        this.kernels = kernels;
    }

    /**
     * One for each binding of the hook's algorithm that is in the hook's class and is switched on.
     * The algorithm's own {@code Consumer<PluginSet>} may then add some, and replace any.
     */
    static InvocationPlugins of(Intrinsic intrinsic, JdkMethod hook, Kernels kernels) {
        PluginSet set = new PluginSet(kernels);
        Algorithm algorithm = Catalog.algorithmOf(intrinsic);
        algorithm.intrinsics().stream()
                .filter(PluginSet::isOn)
                .flatMap(sibling -> sibling.bindings().stream())
                .filter(binding -> binding.method().className().equals(hook.className()))
                .forEach(set::add);
        algorithm.part("graal", "Plugins", PluginSet.class).ifPresent(set::addOwn);
        ByteCopyPlugin.register(set);
        set.pending.values().forEach(Runnable::run);
        return set.plugins;
    }

    private static boolean isOn(Intrinsic intrinsic) {
        try {
            UserOptions.current().requireEnabled(intrinsic);
            return true;
        } catch (Declined e) {
            return false;
        }
    }

    @SuppressWarnings("unchecked")
    private void addOwn(Class<?> own) {
        try {
            ((Consumer<PluginSet>) own.getConstructor().newInstance()).accept(this);
        } catch (ReflectiveOperationException e) {
            throw new PermanentBailoutException(e, "%s can't be made", own);
        }
    }

    private void add(Binding binding) {
        boolean selective = JdkMembers.orBailOut(() -> Operands.isSelective(binding));
        add(
                binding.method(),
                selective ? FastPath.Fallback.COMPILE : FastPath.Fallback.INTERPRET,
                path -> new Operands(path, binding).run());
    }

    /** Sets the plugin of a hook, or of a method that a hook calls. */
    public void add(JdkMethod method, FastPath.Fallback fallback, Consumer<FastPath> body) {
        pending.put(method.toString(), () -> register(method, fallback, body));
    }

    private void register(JdkMethod method, FastPath.Fallback fallback, Consumer<FastPath> body) {
        Method found = JdkMembers.orBailOut(method::find);
        List<Type> types = new ArrayList<>(List.of(found.getParameterTypes()));
        if (!method.isStatic()) {
            types.addFirst(InvocationPlugin.Receiver.class);
        }
        plugins.register(
                found.getDeclaringClass(),
                new KernelPlugin(method, types.toArray(new Type[0]), kernels, fallback, body));
    }
}
