package org.riscv.intrinsics.c2;

import static org.riscv.intrinsics.hotspot.Native.UNSAFE;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Keeps the compilers off the agent's own work, which runs once. Compiling it would take more time
 * and memory than the work itself. Nothing that the agent installs depends on this.
 */
final class CompilerHold {
    /** The flags that say when a method is hot enough for C2. */
    static final List<String> C2_THRESHOLDS =
            List.of(
                    "Tier4InvocationThreshold",
                    "Tier4MinInvocationThreshold",
                    "Tier4CompileThreshold",
                    "Tier4BackEdgeThreshold");

    /** The same for C1, without the one for a single long loop. */
    static final List<String> C1_THRESHOLDS =
            List.of(
                    "Tier3InvocationThreshold",
                    "Tier3MinInvocationThreshold",
                    "Tier3CompileThreshold");

    private static final int C1_PATIENCE = 100;

    private final Symbols symbols;
    private final Map<String, Long> saved = new HashMap<>();

    /**
     * Holds C2. C1 is only made to wait longer, and only while no program runs beside the agent.
     */
    CompilerHold(Symbols symbols, boolean beforeMain) {
        this.symbols = symbols;
        for (String flag : C2_THRESHOLDS) {
            raise(flag, Integer.MAX_VALUE);
        }
        for (String flag : beforeMain ? C1_THRESHOLDS : List.<String>of()) {
            raise(flag, C1_PATIENCE);
        }
    }

    private void raise(String flag, long factor) {
        if (symbols.has(flag, Long.BYTES)) {
            long value = UNSAFE.getLong(symbols.address(flag));
            saved.put(flag, value);
            UNSAFE.putLongVolatile(
                    null, symbols.address(flag), Math.min(Integer.MAX_VALUE, factor * value));
        }
    }

    void release() {
        for (Map.Entry<String, Long> flag : saved.entrySet()) {
            UNSAFE.putLongVolatile(null, symbols.address(flag.getKey()), flag.getValue());
        }
    }
}
