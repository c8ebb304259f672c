package org.riscv.intrinsics.graal.backend;

import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugin;
import jdk.graal.compiler.nodes.graphbuilderconf.InvocationPlugins;
import jdk.graal.compiler.options.OptionValues;
import jdk.vm.ci.hotspot.HotSpotJVMCIRuntime;
import jdk.vm.ci.meta.ResolvedJavaMethod;
import jdk.vm.ci.meta.ResolvedJavaType;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Extension;

import java.util.Set;
import java.util.regex.Pattern;

/** Graal's own invocation plugins, without those whose nodes this back end or this CPU lacks. */
final class StockPlugins extends InvocationPlugins {
    /** The classes whose loops Graal has as ops of other back ends, or that our hooks are in. */
    private static final Pattern LEFT_ALONE =
            Pattern.compile(
                    "L(com/sun/crypto/|sun/security/|java/util/zip/|java/math/|sun/nio/cs/).*"
                            + "|Ljava/lang/StringCoding;.*|Ljdk/internal/util/ArraysSupport;.*"
                            + "|Ljava/(util/Arrays|lang/String);equals"
                            + "|Ljava/lang/(Integer|Long);reverse"
                            + "|Ljdk/internal/misc/Unsafe;"
                            + "(getAnd|.*ompareAnd).*(Boolean|Byte|Char|Short|Float|Double).*");

    private static final Set<String> NEED_ZBB =
            Set.of("bitCount", "numberOfLeadingZeros", "numberOfTrailingZeros", "reverseBytes");

    private final Cpu cpu;

    StockPlugins(InvocationPlugins all, Cpu cpu) {
        super(null, all);
        this.cpu = cpu;
        all.registerIntrinsificationPredicate(StockPlugins::isTheCompilers);
    }

    /** HotSpot trusts only the JDK's own loaders with intrinsics, and snippets need Graal's. */
    private static boolean isTheCompilers(ResolvedJavaType type) {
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
        InvocationPlugin plugin =
                super.lookupInvocation(method, decorators, mayBeDisabled, options);
        return plugin != null && suits(method) ? plugin : null;
    }

    private boolean suits(ResolvedJavaMethod method) {
        String name = method.getName();
        return !LEFT_ALONE.matcher(method.getDeclaringClass().getName() + name).matches()
                && (cpu.has(Extension.ZBB) || !NEED_ZBB.contains(name))
                && (cpu.fastMisaligned() || !name.endsWith("Unaligned"));
    }
}
