package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.hotspot.meta.HotSpotProviders;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugins;
import jdk.graal.compiler.options.OptionValues;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;

/**
 * The project's invocation plugins, and Graal's own without those whose nodes this back end or this
 * CPU lacks.
 */
final class StockPlugins extends InvocationPlugins {
    /** The classes whose loops Graal has as ops of other back ends, or that our hooks are in. */
    private static final String[] LEFT_ALONE = {
        "Lcom/sun/crypto/",
        "Lsun/security/",
        "Ljava/util/zip/",
        "Lsun/nio/cs/",
        "Ljava/lang/StringCoding;",
        "Ljdk/internal/util/ArraysSupport;"
    };

    private static final String[] SMALL_OR_FLOATING = {
        "Boolean", "Byte", "Char", "Short", "Float", "Double"
    };

    private final InvocationPlugins ours = new InvocationPlugins();
    private final Cpu cpu;
    private final Additions additions;

    StockPlugins(InvocationPlugins all, Cpu cpu, Additions additions) {
        super(null, all);
        this.cpu = cpu;
        this.additions = additions;
        all.registerIntrinsificationPredicate(StockPlugins::isTheCompilers);
    }

    /** Adds the back end's own, once Graal can make foreign calls. */
    void complete(HotSpotProviders providers) {
        MathPlugins.register(ours);
        HotSpotStubs.register(ours, providers.getConfig(), providers.getForeignCalls());
    }

    /** HotSpot trusts only the JDK's own loaders with intrinsics, and snippets need Graal's. */
    static boolean isTheCompilers(ResolvedJavaType type) {
        ClassLoader loader = HotSpotJVMCIRuntime.runtime().getMirror(type).getClassLoader();
        return InvocationPlugins.class.getClassLoader().equals(loader)
                || StockPlugins.class.getClassLoader().equals(loader);
    }

    @Override
    public @Nullable InvocationPlugin lookupInvocation(
            ResolvedJavaMethod method,
            boolean decorators,
            boolean mayBeDisabled,
            OptionValues options) {
        InvocationPlugin own = additions.plugins().apply(method);
        if (own == null) {
            own = ours.lookupInvocation(method, options);
        }
        if (own != null) {
            return own;
        }
        InvocationPlugin plugin =
                super.lookupInvocation(method, decorators, mayBeDisabled, options);
        return plugin != null && suits(method.getDeclaringClass().getName(), method.getName())
                ? plugin
                : null;
    }

    /** It uses no regular expression, whose profile the program would share. */
    private boolean suits(String className, String name) {
        for (String start : LEFT_ALONE) {
            if (className.startsWith(start)) {
                return false;
            }
        }
        if (name.startsWith("getAnd") || name.contains("ompareAnd")) {
            for (String type : SMALL_OR_FLOATING) {
                if (name.contains(type)) {
                    return false;
                }
            }
        }
        return switch (name) {
            case "implMultiplyToLen", "implSquareToLen", "implMulAdd" -> false;
            case "equals", "reverse" -> !className.startsWith("Ljava/");
            case "bitCount", "numberOfLeadingZeros", "numberOfTrailingZeros", "reverseBytes" ->
                    cpu.has(Extension.ZBB);
            default -> cpu.fastMisaligned() || !name.endsWith("Unaligned");
        };
    }
}
