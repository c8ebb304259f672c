package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.graphbuilderconf.GraphBuilderContext;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.binding.JdkMethod;

import java.lang.reflect.Type;
import java.util.List;
import java.util.function.Consumer;

/**
 * An invocation plugin whose replacement is a {@link FastPath}. Graal applies plugins to calls
 * only; {@link HookParser} also applies this kind to the method being compiled.
 */
final class KernelPlugin extends InvocationPlugin {
    private final JdkMethod method;
    private final Kernels kernels;
    private final FastPath.Fallback fallback;
    private final Consumer<FastPath> body;

    KernelPlugin(
            JdkMethod method,
            Type[] argumentTypes,
            Kernels kernels,
            FastPath.Fallback fallback,
            Consumer<FastPath> body) {
        super(method.name(), argumentTypes);
        this.method = method;
        this.kernels = kernels;
        this.fallback = fallback;
        this.body = body;
    }

    FastPath build(HookParser parser, List<ValueNode> arguments) {
        FastPath path = new FastPath(parser, method, kernels, fallback, arguments);
        body.accept(path);
        return path;
    }

    /** A plugin that needs the method's own bytecode leaves a call a call. */
    @Override
    public boolean execute(
            GraphBuilderContext context,
            ResolvedJavaMethod target,
            @Nullable Receiver receiver,
            ValueNode[] arguments) {
        if (fallback == FastPath.Fallback.COMPILE) {
            return false;
        }
        if (receiver != null) {
            arguments[0] = receiver.get(true);
        }
        HookParser parser = (HookParser) context;
        parser.finishCall(build(parser, List.of(arguments)));
        return true;
    }

    /** HotSpot calls most of these intrinsics unavailable, which must not drop the plugin. */
    @Override
    public boolean canBeDisabled() {
        return false;
    }
}
