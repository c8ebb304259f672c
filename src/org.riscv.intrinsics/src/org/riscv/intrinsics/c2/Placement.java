package org.riscv.intrinsics.c2;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.asm.Cpu;
import org.riscv.intrinsics.asm.Table;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.hotspot.CodeCache;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.hotspot.PerfMap;

/** Gives code its place for good: in the code cache, or without the symbols for that, beside it. */
final class Placement {
    private final @Nullable CodeCache cache;

    private final @Nullable ProfilerGate gate;

    Placement(Symbols symbols, Cpu cpu) {
        cache = cacheOf(symbols);
        gate = gateOf(symbols, cache, cpu);
    }

    private static @Nullable ProfilerGate gateOf(
            Symbols symbols, @Nullable CodeCache cache, Cpu cpu) {
        try {
            return cache == null ? null : new ProfilerGate(symbols, cache, cpu);
        } catch (Declined e) {
            return null;
        }
    }

    private static @Nullable CodeCache cacheOf(Symbols symbols) {
        try {
            return new CodeCache(symbols.all());
        } catch (Declined e) {
            return null;
        }
    }

    /** HotSpot can't walk a stack, or survive a fault, in code that C2 calls outside its cache. */
    boolean isInCodeCache() {
        return cache != null;
    }

    /** Gives the entry for callers from C. Compiled Java takes {@link #compiledEntry}. */
    long placeStub(String name, byte[] code, int frameBytes) throws Declined {
        if (cache == null || gate == null) {
            return place(name, code, frameBytes);
        }
        long entry = cache.place(name, gate.before(code), frameBytes) + Table.ALIGNMENT;
        PerfMap.append(PerfMap.line(entry, code.length, name));
        return entry;
    }

    long compiledEntry(long stub) {
        return gate == null ? stub : stub - ProfilerGate.BYTES;
    }

    long place(String name, byte[] code, int frameBytes) throws Declined {
        long entry = cache == null ? Native.loadCode(code) : cache.place(name, code, frameBytes);
        PerfMap.append(PerfMap.line(entry, code.length, name));
        return entry;
    }
}
