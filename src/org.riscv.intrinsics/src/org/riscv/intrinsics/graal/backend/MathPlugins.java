package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.lir.gen.ArithmeticLIRGeneratorTool.RoundingMode;
import jdk.graal.compiler.nodes.NodeView;
import jdk.graal.compiler.nodes.ValueNode;
import jdk.graal.compiler.nodes.calc.CopySignNode;
import jdk.graal.compiler.nodes.calc.FusedMultiplyAddNode;
import jdk.graal.compiler.nodes.calc.MaxNode;
import jdk.graal.compiler.nodes.calc.MinNode;
import jdk.graal.compiler.nodes.calc.RoundFloatToIntegerNode;
import jdk.graal.compiler.nodes.calc.RoundNode;
import jdk.graal.compiler.nodes.graphbuilderconf.GraphBuilderContext;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugins;
import jdk.graal.compiler.replacements.nodes.BinaryMathIntrinsicNode;
import jdk.graal.compiler.replacements.nodes.BinaryMathIntrinsicNode.BinaryOperation;
import jdk.graal.compiler.replacements.nodes.UnaryMathIntrinsicNode;
import jdk.graal.compiler.replacements.nodes.UnaryMathIntrinsicNode.UnaryOperation;
import jdk.vm.ci.meta.JavaKind;
import jdk.vm.ci.meta.ResolvedJavaMethod;

import org.jspecify.annotations.Nullable;

import java.lang.reflect.Type;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;

/** The methods of {@link Math} that Graal leaves to each back end. */
final class MathPlugins {
    private MathPlugins() {}

    static void register(InvocationPlugins plugins) {
        for (JavaKind kind : List.of(JavaKind.Float, JavaKind.Double)) {
            add(plugins, kind, "fma", 3, in -> new FusedMultiplyAddNode(in[0], in[1], in[2]));
            add(plugins, kind, "copySign", 2, in -> new CopySignNode(in[0], in[1]));
            add(plugins, kind, "round", 1, in -> new RoundFloatToIntegerNode(in[0]));
        }
        Map.of("rint", RoundingMode.NEAREST, "floor", RoundingMode.DOWN, "ceil", RoundingMode.UP)
                .forEach(
                        (name, mode) ->
                                add(
                                        plugins,
                                        JavaKind.Double,
                                        name,
                                        1,
                                        in -> RoundNode.create(in[0], mode)));
        for (JavaKind kind :
                List.of(JavaKind.Int, JavaKind.Long, JavaKind.Float, JavaKind.Double)) {
            add(plugins, kind, "min", 2, in -> MinNode.create(in[0], in[1], NodeView.DEFAULT));
            add(plugins, kind, "max", 2, in -> MaxNode.create(in[0], in[1], NodeView.DEFAULT));
        }
        callHotSpots(plugins);
    }

    /**
     * The interpreter calls HotSpot's own functions for these. It never initialises the classes
     * that their bytecodes use, so code made from those would deoptimise without end.
     */
    private static void callHotSpots(InvocationPlugins plugins) {
        for (String name : List.of("sin", "cos", "tan", "exp", "log", "log10")) {
            UnaryOperation function = UnaryOperation.valueOf(name.toUpperCase(Locale.ROOT));
            add(
                    plugins,
                    JavaKind.Double,
                    name,
                    1,
                    in -> UnaryMathIntrinsicNode.create(in[0], function));
        }
        add(
                plugins,
                JavaKind.Double,
                "pow",
                2,
                in -> BinaryMathIntrinsicNode.create(in[0], in[1], BinaryOperation.POW));
    }

    private static void add(
            InvocationPlugins plugins,
            JavaKind kind,
            String name,
            int count,
            Function<ValueNode[], ValueNode> node) {
        Type[] parameters = Collections.nCopies(count, kind.toJavaClass()).toArray(new Type[0]);
        plugins.register(
                Math.class,
                new InvocationPlugin(name, parameters) {
                    @Override
                    public boolean execute(
                            GraphBuilderContext context,
                            ResolvedJavaMethod method,
                            @Nullable Receiver none,
                            ValueNode[] arguments) {
                        context.addPush(
                                method.getSignature().getReturnKind(), node.apply(arguments));
                        return true;
                    }
                });
    }
}
