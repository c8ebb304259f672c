package org.riscv.intrinsics.graal.backend;

import static jdk.graal.compiler.core.common.spi.ForeignCallDescriptor.CallSideEffect.HAS_SIDE_EFFECT;

import jdk.graal.compiler.hotspot.GraalHotSpotVMConfig;
import jdk.graal.compiler.hotspot.meta.HotSpotForeignCallDescriptor;
import jdk.graal.compiler.hotspot.meta.HotSpotHostForeignCallsProvider;
import jdk.graal.compiler.nodes.NamedLocationIdentity;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.extended.ForeignCallNode;
import jdk.graal.compiler.nodes.graphbuilderconf.GraphBuilderContext;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugins;
import jdk.graal.compiler.replacements.InvocationPluginHelper;
import jdk.graal.compiler.word.Word;
import jdk.vm.ci.hotspot.HotSpotCallingConventionType;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.jspecify.annotations.Nullable;

import java.math.BigInteger;
import java.util.Arrays;

/**
 * Calls the stubs that HotSpot has made for {@code BigInteger}'s products, on the CPUs for which it
 * makes them. Graal has ops of other back ends for those.
 */
final class HotSpotStubs {
    private HotSpotStubs() {}

    static void register(
            InvocationPlugins plugins,
            GraalHotSpotVMConfig config,
            HotSpotHostForeignCallsProvider calls) {
        add(
                plugins,
                config,
                calls,
                "multiplyToLen",
                "implMultiplyToLen",
                4,
                int[].class,
                int.class,
                int[].class,
                int.class,
                int[].class);
        add(
                plugins,
                config,
                calls,
                "squareToLen",
                "implSquareToLen",
                2,
                int[].class,
                int.class,
                int[].class,
                int.class);
    }

    /**
     * The stub takes the method's arguments, and the method returns the one that is the product.
     */
    private static void add(
            InvocationPlugins plugins,
            GraalHotSpotVMConfig config,
            HotSpotHostForeignCallsProvider calls,
            String stub,
            String method,
            int product,
            Class<?>... parameters) {
        long address = config.getFieldValue("StubRoutines::_" + stub, Long.class, "address");
        if (address == 0) {
            return;
        }
        Class<?>[] passed = parameters.clone();
        Arrays.setAll(passed, i -> parameters[i].isArray() ? Word.class : parameters[i]);
        HotSpotForeignCallDescriptor descriptor =
                new HotSpotForeignCallDescriptor(
                        HotSpotForeignCallDescriptor.Transition.LEAF_NO_VZERO,
                        HAS_SIDE_EFFECT,
                        NamedLocationIdentity.getArrayLocation(JavaKind.Int),
                        stub,
                        void.class,
                        passed);
        calls.registerForeignCall(descriptor, address, HotSpotCallingConventionType.NativeCall);
        plugins.register(
                BigInteger.class,
                new InvocationPlugin.InlineOnlyInvocationPlugin(method, parameters) {
                    @Override
                    public boolean execute(
                            GraphBuilderContext context,
                            ResolvedJavaMethod callee,
                            @Nullable Receiver none,
                            ValueNode[] arguments) {
                        try (InvocationPluginHelper helper =
                                new InvocationPluginHelper(context, callee)) {
                            ValueNode[] values = arguments.clone();
                            for (int i = 0; i < values.length; i++) {
                                if (parameters[i].isArray()) {
                                    values[i] = helper.arrayStart(values[i], JavaKind.Int);
                                }
                            }
                            context.addPush(JavaKind.Object, arguments[product]);
                            context.add(new ForeignCallNode(descriptor, values));
                        }
                        return true;
                    }
                });
    }
}
