package org.riscv.intrinsics.tools.lab.check;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Which bytes of an address space are secret. At first none is. */
final class SecretBytes {
    private static final int PAGE = 1 << 12;

    private final Map<Long, BitSet> pages = new HashMap<>();

    void set(long address, int bytes, boolean secret) {
        for (long at = address; at < address + bytes; at = nextPage(at)) {
            page(at).set(offset(at), limit(at, address + bytes), secret);
        }
    }

    boolean any(long address, int bytes) {
        for (long at = address; at < address + bytes; at = nextPage(at)) {
            int first = page(at).nextSetBit(offset(at));
            if (first >= 0 && first < limit(at, address + bytes)) {
                return true;
            }
        }
        return false;
    }

    private BitSet page(long address) {
        return pages.computeIfAbsent(address / PAGE, unused -> new BitSet());
    }

    private static int offset(long address) {
        return (int) (address % PAGE);
    }

    private static long nextPage(long address) {
        return address - offset(address) + PAGE;
    }

    /** Where a range that ends at {@code end} leaves the page of {@code address}. */
    private static int limit(long address, long end) {
        return (int) Math.min(PAGE, offset(address) + end - address);
    }
}
