package org.riscv.intrinsics.graal.plugins;

import jdk.graal.compiler.core.common.type.AbstractObjectStamp;
import jdk.graal.compiler.core.common.type.Stamp;
import jdk.graal.compiler.core.common.type.StampFactory;
import jdk.graal.compiler.graph.NodeClass;
import jdk.graal.compiler.graph.NodeInputList;
import jdk.graal.compiler.nodeinfo.NodeCycles;
import jdk.graal.compiler.nodeinfo.NodeInfo;
import jdk.graal.compiler.nodeinfo.NodeSize;
import jdk.graal.compiler.nodes.AbstractStateSplit;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.graphbuilderconf.GraphBuilderContext;
import jdk.graal.compiler.nodes.memory.SingleMemoryKill;
import jdk.graal.compiler.nodes.spi.CoreProviders;
import jdk.graal.compiler.nodes.spi.Lowerable;
import jdk.graal.compiler.nodes.spi.LoweringTool;
import jdk.graal.compiler.options.OptionValues;
import jdk.graal.compiler.phases.util.Providers;
import jdk.graal.compiler.replacements.SnippetTemplate;
import jdk.graal.compiler.replacements.Snippets;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.graalvm.word.LocationIdentity;
import org.jspecify.annotations.Nullable;

import java.lang.reflect.Method;

/** Puts a {@code @Snippet} in the place of a call. */
final class SnippetPlugin extends OwnPlugin {
    private final Class<? extends Snippets> owner;
    private final String snippet;
    private @Nullable Templates templates;

    SnippetPlugin(String replaced, Class<? extends Snippets> owner, String snippet) {
        super(replaced, find(owner, snippet).getParameterTypes());
        this.owner = owner;
        this.snippet = snippet;
    }

    private static Method find(Class<?> owner, String snippet) {
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(snippet)) {
                return method;
            }
        }
        throw new IllegalArgumentException(owner + " has no snippet " + snippet);
    }

    @Override
    public boolean execute(
            GraphBuilderContext context,
            ResolvedJavaMethod callee,
            @Nullable Receiver none,
            ValueNode[] arguments) {
        for (ValueNode argument : arguments) {
            // With a null object, an offset is an address, and the memory there may go away.
            if (argument.stamp(NodeView.DEFAULT) instanceof AbstractObjectStamp object
                    && (object.type() == null || object.type().isJavaLangObject())) {
                return false;
            }
        }
        Stamp result =
                StampFactory.forDeclaredType(null, callee.getSignature().getReturnType(null), false)
                        .getTrustedStamp();
        replaceCall(context, callee, new SnippetNode(result, this, arguments));
        return true;
    }

    private synchronized Templates templates(OptionValues options, CoreProviders providers) {
        if (templates == null) {
            templates =
                    new Templates(options, (Providers) providers.getReplacements().getProviders());
        }
        return templates;
    }

    @Override
    public String toString() {
        return owner.getSimpleName() + "." + snippet;
    }

    private final class Templates extends SnippetTemplate.AbstractTemplates {
        private final SnippetTemplate.SnippetInfo info;

        Templates(OptionValues options, Providers providers) {
            super(options, providers);
            info = snippet(providers, owner, snippet);
        }
    }

    /** It is lowered before Graal orders memory accesses, so only the snippet's own will count. */
    @NodeInfo(
            nameTemplate = "Snippet {p#plugin}",
            cycles = NodeCycles.CYCLES_16,
            size = NodeSize.SIZE_64)
    private static final class SnippetNode extends AbstractStateSplit
            implements Lowerable, SingleMemoryKill {
        static final NodeClass<SnippetNode> TYPE = NodeClass.create(SnippetNode.class);

        @Input NodeInputList<ValueNode> arguments;
        private final SnippetPlugin plugin;

        SnippetNode(Stamp stamp, SnippetPlugin plugin, ValueNode[] arguments) {
            super(TYPE, stamp);
            this.plugin = plugin;
            this.arguments = new NodeInputList<>(this, arguments);
        }

        @Override
        public LocationIdentity getKilledLocationIdentity() {
            return LocationIdentity.any();
        }

        @Override
        public void lower(LoweringTool tool) {
            Templates templates = plugin.templates(getOptions(), tool);
            SnippetTemplate.Arguments bound =
                    new SnippetTemplate.Arguments(
                            templates.info, graph().getGuardsStage(), tool.getLoweringStage());
            for (int i = 0; i < arguments.size(); i++) {
                bound.add(templates.info.getParameterName(i), arguments.get(i));
            }
            templates
                    .template(tool, this, bound)
                    .instantiate(
                            tool.getMetaAccess(), this, SnippetTemplate.DEFAULT_REPLACER, bound);
        }
    }
}
