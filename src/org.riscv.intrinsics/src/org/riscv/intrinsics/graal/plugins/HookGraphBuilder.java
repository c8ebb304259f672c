package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.core.common.type.TypeReference;
import jdk.graal.compiler.java.BytecodeParser;
import jdk.graal.compiler.java.GraphBuilderPhase;
import jdk.graal.compiler.nodes.ConstantNode;
import jdk.graal.compiler.nodes.PiNode;
import jdk.graal.compiler.nodes.StructuredGraph;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.graphbuilderconf.GraphBuilderConfiguration;
import jdk.graal.compiler.nodes.graphbuilderconf.GraphBuilderContext;
import jdk.graal.compiler.nodes.graphbuilderconf.InlineInvokePlugin;
import jdk.graal.compiler.nodes.graphbuilderconf.IntrinsicContext;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugins;
import jdk.graal.compiler.nodes.graphbuilderconf.NodePlugin;
import jdk.graal.compiler.nodes.java.LoadFieldNode;
import jdk.graal.compiler.nodes.spi.CoreProviders;
import jdk.graal.compiler.nodes.util.ConstantFoldUtil;
import jdk.graal.compiler.phases.OptimisticOptimizations;
import jdk.graal.compiler.phases.common.inlining.info.InlineInfo;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.JavaTypeProfile;
import jdk.vm.ci.meta.ResolvedJavaField;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;

import org.jspecify.annotations.Nullable;

import java.lang.foreign.MemorySegment;
import java.util.Set;

/** The phase that parses a hook into a graph. */
final class HookGraphBuilder extends GraphBuilderPhase {
    private HookGraphBuilder(GraphBuilderConfiguration config) {
        super(config);
    }

    /** Parses every path, whatever the profile says, so that the code holds for all later calls. */
    static HookGraphBuilder with(InvocationPlugins invocationPlugins) {
        GraphBuilderConfiguration.Plugins plugins =
                new GraphBuilderConfiguration.Plugins(invocationPlugins);
        Policy policy = new Policy();
        plugins.appendInlineInvokePlugin(policy);
        plugins.appendNodePlugin(policy);
        return new HookGraphBuilder(
                GraphBuilderConfiguration.getDefault(plugins)
                        .withEagerResolving(true)
                        .withUnresolvedIsError(true)
                        .withBytecodeExceptionMode(
                                GraphBuilderConfiguration.BytecodeExceptionMode.OmitAll));
    }

    @Override
    public GraphBuilderPhase copyWithConfig(GraphBuilderConfiguration config) {
        return new HookGraphBuilder(config);
    }

    @Override
    protected Instance createInstance(
            CoreProviders providers,
            GraphBuilderConfiguration config,
            OptimisticOptimizations optimistic,
            IntrinsicContext context) {
        return new Instance(providers, config, optimistic, context) {
            @Override
            protected BytecodeParser createBytecodeParser(
                    StructuredGraph graph,
                    BytecodeParser parent,
                    ResolvedJavaMethod method,
                    int entryBci,
                    IntrinsicContext intrinsic) {
                return new HookParser(this, graph, parent, method, entryBci, intrinsic);
            }
        };
    }

    /** Inlines the small checks and getters on the way to a kernel, and folds constant fields. */
    private static final class Policy implements InlineInvokePlugin, NodePlugin {
        private static final Set<String> INLINED =
                Set.of(
                        "checkFromIndexSize",
                        "checkIndex",
                        "requireNonNull",
                        "min",
                        "position",
                        "limit",
                        "remaining",
                        "hasRemaining",
                        "hasArray",
                        "array",
                        "arrayOffset",
                        "getBufferAddress",
                        "acquireSession",
                        "releaseSession",
                        "session",
                        "sessionImpl");

        @Override
        public @Nullable InlineInfo shouldInlineInvoke(
                GraphBuilderContext context, ResolvedJavaMethod method, ValueNode[] arguments) {
            boolean isHelper =
                    method.isStatic()
                            && method.isPrivate()
                            && method.getDeclaringClass()
                                    .equals(context.getGraph().method().getDeclaringClass());
            return (isHelper || INLINED.contains(method.getName())) && method.hasBytecodes()
                    ? InlineInfo.createStandardInlineInfo(method)
                    : null;
        }

        @Override
        public boolean handleLoadStaticField(GraphBuilderContext context, ResolvedJavaField field) {
            ConstantNode constant =
                    ConstantFoldUtil.tryConstantFold(
                            context.getConstantFieldProvider(),
                            context.getConstantReflection(),
                            context.getMetaAccess(),
                            field,
                            null,
                            context.getOptions(),
                            null);
            if (constant != null) {
                context.addPush(field.getJavaKind(), constant);
            }
            return constant != null;
        }

        /**
         * The one cast in a hook is that of a buffer's segment, to the only class that may
         * implement it.
         */
        @Override
        public boolean handleCheckCast(
                GraphBuilderContext context,
                ValueNode object,
                ResolvedJavaType type,
                JavaTypeProfile profile) {
            Class<?>[] permitted = MemorySegment.class.getPermittedSubclasses();
            ResolvedJavaType segment = context.getMetaAccess().lookupJavaType(MemorySegment.class);
            boolean isSegment =
                    object instanceof LoadFieldNode load && segment.equals(load.field().getType());
            if (!isSegment
                    || permitted.length != 1
                    || !type.equals(context.getMetaAccess().lookupJavaType(permitted[0]))) {
                throw context.bailout("a cast to " + type.toJavaName() + " can't be compiled");
            }
            context.addPush(
                    JavaKind.Object,
                    PiNode.create(
                            object,
                            StampFactory.object(
                                    TypeReference.createTrustedWithoutAssumptions(type))));
            return true;
        }

        @Override
        public boolean handleNewArray(
                GraphBuilderContext context, ResolvedJavaType elementType, ValueNode length) {
            if (elementType.getJavaKind() != JavaKind.Byte) {
                throw context.bailout("only byte[] can be allocated");
            }
            ((HookParser) context).newBytes(length);
            return true;
        }
    }
}
