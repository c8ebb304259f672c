package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.graphbuilderconf.GraphBuilderContext;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import java.lang.reflect.Type;

/** An invocation plugin of this project's. It applies only where the parser meets a call. */
abstract class OwnPlugin extends InvocationPlugin.InlineOnlyInvocationPlugin {
    OwnPlugin(String name, Type... parameters) {
        super(name, parameters);
    }

    /** HotSpot calls most of these intrinsics unavailable, which must not drop the plugin. */
    @Override
    public final boolean canBeDisabled() {
        return false;
    }

    /** Adds the node that stands for the whole call. */
    static void replaceCall(
            GraphBuilderContext context, ResolvedJavaMethod callee, ValueNode node) {
        JavaKind result = callee.getSignature().getReturnKind();
        if (result == JavaKind.Void) {
            context.add(node);
        } else {
            context.addPush(result, node);
        }
    }
}
