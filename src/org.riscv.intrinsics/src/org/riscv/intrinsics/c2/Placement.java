package org.riscv.intrinsics.c2;

import org.jspecify.annotations.Nullable;
import org.riscv.intrinsics.binding.Declined;
import org.riscv.intrinsics.hotspot.CodeCache;
import org.riscv.intrinsics.hotspot.Native;
import org.riscv.intrinsics.hotspot.PerfMap;

/** Gives code its place for good: in the code cache, or without the symbols for that, beside it. */
final class Placement {
    private final @Nullable CodeCache cache;

    Placement(Symbols symbols) {
        cache = cacheOf(symbols);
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

    long place(String name, byte[] code, int frameBytes) throws Declined {
        long entry = cache == null ? Native.loadCode(code) : cache.place(name, code, frameBytes);
        PerfMap.append(PerfMap.line(entry, code.length, name));
        return entry;
    }
}
