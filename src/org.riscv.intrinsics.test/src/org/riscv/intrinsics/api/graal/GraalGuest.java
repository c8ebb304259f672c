package org.riscv.intrinsics.api.graal;

import org.riscv.intrinsics.algorithm.Catalog;
import org.riscv.intrinsics.api.Callers;
import org.riscv.intrinsics.api.Scenario;
import org.riscv.intrinsics.api.TlsEcho;
import org.riscv.intrinsics.binding.Intrinsic;
import org.riscv.intrinsics.binding.JdkMethod;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What {@code GraalModeTest} runs on the riscv64 JVM, whose start was eager. */
public final class GraalGuest {
    /**
     * The property that has the callers compiled. Else each hook is only its fast path at first.
     */
    public static final String INLINES = "inlines";

    public static final String STEADY_START = "the steady part begins";
    public static final String STEADY_END = "the steady part is over";
    public static final String DONE = "the kernels stayed in use";

    private GraalGuest() {}

    public static void main(String[] tls) throws Exception {
        Set<String> atFirst = TopTier.ids().keySet();
        for (Intrinsic intrinsic : Catalog.intrinsics()) {
            JdkMethod hook = intrinsic.binding().method();
            TopTier.require(
                    atFirst.contains(hook.toString())
                            || Modifier.isNative(hook.find().getModifiers()),
                    hook + " has no code");
        }
        System.out.println(Scenario.KNOWN_ANSWERS.transcript());

        boolean inlines = Boolean.getBoolean(INLINES);
        for (String name : inlines ? Callers.WITH_KERNELS : List.<String>of()) {
            for (Method method : TopTier.named(name)) {
                TopTier.compile(method, true);
            }
        }
        if (inlines) {
            // It may read a mapped file, and no guard stands round these kernels.
            String unsafe = "jdk.internal.misc.ScopedMemoryAccess::vectorizedMismatchInternal";
            TopTier.compile(TopTier.named(unsafe).getFirst(), false);
            // Its plugin has no requirement and no side effect.
            TopTier.compile(TopTier.named("java.util.zip.Adler32::update(I)").getFirst(), false);
        }
        Map<String, String> compiled = TopTier.ids();
        System.err.println(STEADY_START);
        for (Scenario scenario : Scenario.STEADY) {
            System.out.println(scenario.transcript());
        }
        if (tls.length > 0) {
            System.out.println(TlsEcho.exchange(tls));
        }
        System.err.println(STEADY_END);
        compiled.entrySet().removeAll(TopTier.ids().entrySet());
        TopTier.require(compiled.isEmpty() || !inlines, "code was invalidated: " + compiled);
        System.out.println(DONE);
        for (Scenario scenario : EnumSet.complementOf(EnumSet.copyOf(Scenario.STEADY))) {
            System.out.println(scenario.transcript());
        }
    }
}
