package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.java.BytecodeParser;
import jdk.graal.compiler.nodes.FixedWithNextNode;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.graphbuilderconf.GraphBuilderContext;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.binding.JdkMethod;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The plugin of a hook, which is a {@link FastPath}. It applies at each {@link CallSite}, and at
 * the {@link MethodEntry} of the hook itself.
 */
final class HookPlugin extends OwnPlugin {
    private final JdkMethod method;
    private final Kernels kernels;
    private final FastPath.Fallback fallback;
    private final Consumer<FastPath> body;

    HookPlugin(
            JdkMethod method, Kernels kernels, FastPath.Fallback fallback, Consumer<FastPath> body)
            throws Declined {
        super(method.name(), parametersOf(method.find()));
        this.method = method;
        this.kernels = kernels;
        this.fallback = fallback;
        this.body = body;
    }

    private static Type[] parametersOf(Method method) {
        List<Type> types = new ArrayList<>(List.of(method.getParameterTypes()));
        if (!Modifier.isStatic(method.getModifiers())) {
            types.addFirst(InvocationPlugin.Receiver.class);
        }
        return types.toArray(new Type[0]);
    }

    JdkMethod method() {
        return method;
    }

    FastPath.Fallback fallback() {
        return fallback;
    }

    FastPath build(Site site, FixedWithNextNode start, List<ValueNode> arguments) {
        FastPath path = new FastPath(site, start, method, kernels, arguments);
        body.accept(path);
        return path;
    }

    /** A method handle's call has other arguments in the bytecode, so it can't be made anew. */
    @Override
    public boolean execute(
            GraphBuilderContext context,
            ResolvedJavaMethod callee,
            @Nullable Receiver receiver,
            ValueNode[] arguments) {
        if (fallback == FastPath.Fallback.ALWAYS
                || context.getMethod()
                        .getDeclaringClass()
                        .getName()
                        .startsWith("Ljava/lang/invoke/")) {
            return false;
        }
        if (receiver != null) {
            arguments[0] = receiver.get(true);
        }
        new CallSite((BytecodeParser) context, callee).replace(this, List.of(arguments));
        return true;
    }
}
